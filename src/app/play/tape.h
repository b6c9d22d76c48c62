/* A replay that can be played and wound to any tick: what is watched, or raced as a ghost. */
#pragma once

#include "engine/replay.h"

/* A longer replay is shown up to here: at least a day of play, under every preset. */
constexpr int HOP_LONGEST_TAPE = 10000000;

typedef struct {
  HopState before, after; /* The last tick played. */
  HopPlayback playback;
  HopReplay *replay;
  GArray *marks; /* Of HopState, at even steps, so that winding is quick. */
} HopTape;

/* At tick 0. The world must outlast the tape, and hold all that the replay meets. */
HopTape *hop_tape_new(const HopWorld *world, const HopReplay *replay);
void hop_tape_free(HopTape *tape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopTape, hop_tape_free)

/* The tick at which it ends. */
static inline gint64 hop_tape_length(const HopTape *tape) {
  return tape->playback.end;
}

static inline bool hop_tape_is_over(const HopTape *tape) {
  return tape->after.tick >= hop_tape_length(tape);
}

HopEvents hop_tape_step(HopTape *tape);
void hop_tape_seek(HopTape *tape, gint64 tick);
