/* A copy of unsaved work, kept apart from the user's file. Each draft is a folder that its
 * process holds a lock on, so one with no lock was left by a crash.
 *
 * Signals:
 *   "failed" (const char *reason): drafts can no longer be written */
#pragma once

#include "edit/origin.h"

#define HOP_TYPE_DRAFT hop_draft_get_type()
G_DECLARE_FINAL_TYPE(HopDraft, hop_draft, HOP, DRAFT, GObject)

/* A draft that nobody is working on. Holding it keeps other processes from offering it. */
typedef struct {
  char *folder;
  int lock;
  HopLevel *level;
  char *path; /* Of the user's file, or nullptr. */
  HopStamp stamp;
  GVariant *slot; /* If that file is a pack. */
  GDateTime *written;
} HopStray;

/* An array of HopStray, the newest first. */
GPtrArray *hop_strays_find(void);
/* Leaves the draft to be found again. */
void hop_stray_free(HopStray *stray);
void hop_stray_discard(const HopStray *stray);

/* Follows the document. It carries on in the folder of `stray`, if that is not nullptr. Unless the
 * draft is discarded, unsaved work is written once more when the last reference goes. */
HopDraft *hop_draft_new(HopDocument *document, HopOrigin *origin, HopStray *stray);
void hop_draft_discard(HopDraft *self);
