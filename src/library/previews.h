/* Thumbnails, verdicts and stars, worked out on worker threads and kept on disk by fingerprint.
 * Ask when a card comes into view, and cancel when it leaves. Requests are served in order, and a
 * slow verdict holds up neither a thumbnail nor a verdict that is already known. */
#pragma once

#include "library/entry.h"
#include "solver/solver.h"

typedef struct HopPreviews HopPreviews;

/* nullptr is the user's own cache folder. Freeing cancels what is still to do. */
HopPreviews *hop_previews_new(const char *cache_folder);
void hop_previews_free(HopPreviews *previews);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopPreviews, hop_previews_free)

/* Both take a level's entry, which is the callback's source object. */

/* The size is in device pixels. The result is an image surface that the caller destroys. */
void hop_previews_draw(HopPreviews *previews, HopEntry *entry, int width, int height,
                       GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
cairo_surface_t *hop_previews_draw_finish(GAsyncResult *result, GError **error);

typedef struct {
  HopVerdict verdict;
  int stars; /* 0 unless beatable. */
} HopJudgement;

void hop_previews_judge(HopPreviews *previews, HopEntry *entry, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data);
bool hop_previews_judge_finish(GAsyncResult *result, HopJudgement *judgement, GError **error);
