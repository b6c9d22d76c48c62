/* What a finished run amounts to. */
#pragma once

#include "app/arcade/catalog.h"

typedef struct {
  HopResult result;
  gint64 best;   /* The table's best score, this run included. */
  guint coins;   /* In the level; 0 if it is endless. */
  gint64 record; /* Its id, or 0 if it earned no place. */
  int place;
  bool is_new_best;
  char *feats; /* What was achieved, for the player to read. May be empty. */
  char *goal;  /* What the next medal takes, or nullptr. */
} HopSummary;

void hop_summary_free(HopSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopSummary, hop_summary_free)

/* Enters a run of `level` in the contest's table. There is a summary even after trouble. */
HopSummary *hop_enter_run(HopCatalog *catalog, HopContest *contest, const HopLevel *level,
                          const HopReplay *replay, const char *nickname);
