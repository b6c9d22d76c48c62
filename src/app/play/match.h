/* What a play page is asked to put on, from which each of its runs is made. */
#pragma once

#include "app/play/run.h"

typedef struct {
  HopLevel *level; /* Without its objects: for the game, the title, the hint and the theme. */
  HopWorld *world;
  HopState *from;     /* Where each try begins; NULL for the start. */
  HopReplay *watched; /* NULL for a match that is played. */
} HopMatch;

/* Each copies what it is given. */
HopMatch *hop_match_new(const HopLevel *level, const HopState *from);
HopMatch *hop_match_new_watching(const HopLevel *level, const HopReplay *replay);
void hop_match_free(HopMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopMatch, hop_match_free)

/* The next run. Free the last one first, and this one before the match. */
HopRun *hop_match_begin(HopMatch *match);

/* How much of the way to the finish `state` has come, from 0 to 1. */
double hop_match_progress(const HopMatch *match, const HopState *state);
