/* What a play page puts on: a level or an endless mode to try again and again, or a replay to
 * watch. It holds the run of the moment, and knows what each press means to it. */
#pragma once

#include "app/play/run.h"

typedef struct {
  HopLevel *level;     /* Without its objects: for the game, the title, the hint and the theme. */
  HopWorld *world;     /* nullptr if endless. */
  HopRun *run;         /* nullptr until the first hop_match_begin(). */
  char *caption;       /* Goes under the title. */
  bool leaves_at_once; /* Whether going back does not pause first. */
  guint64 seed;        /* Of an endless try. */

  /* Private. */
  HopEndless *endless;
  HopState *from;
  HopReplay *watched, *ghost;
  bool is_try_taken;
} HopMatch;

/* These copy what they are given. */

/* Each try begins at `from`, or at the start if that is nullptr. */
HopMatch *hop_match_new(const HopLevel *level, const HopState *from);
HopMatch *hop_match_new_racing(const HopLevel *level, const HopReplay *ghost);
HopMatch *hop_match_new_watching(const HopLevel *level, const HopReplay *replay);
/* Each try is dealt afresh, in the game and preset of `sample`. */
HopMatch *hop_match_new_endless(const HopLevel *sample);
void hop_match_free(HopMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopMatch, hop_match_free)

void hop_match_set_caption(HopMatch *match, const char *caption);

/* Replaces the run with a fresh one. */
void hop_match_begin(HopMatch *match);

static inline bool hop_match_is_watched(const HopMatch *match) {
  return match->watched != nullptr;
}

static inline bool hop_match_is_endless(const HopMatch *match) {
  return match->world == nullptr;
}

/* What a press asks of the page. */
typedef enum { HOP_WISH_NOTHING, HOP_WISH_RETRY, HOP_WISH_LEAVE, HOP_WISH_SPEED } HopWish;

/* Starts, pauses, resumes or winds the run, as a fresh press that `hands` has latched asks. */
HopWish hop_match_press(HopMatch *match, HopHands *hands, HopControl control);

/* True once for each try of at least one tick, so that it is reported once. */
bool hop_match_take_try(HopMatch *match);

/* What an endless try has been dealt, as a level. */
HopLevel *hop_match_dealt(const HopMatch *match);

gint64 hop_match_score(const HopMatch *match);
/* How much of the way to the finish the run has come, from 0 to 1. */
double hop_match_progress(const HopMatch *match);
