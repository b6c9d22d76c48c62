/* A run, kept as its inputs alone. */
#pragma once

#include "engine/state.h"

typedef struct {
  gint32 tick;
  HopInput input;
} HopTimedInput;

constexpr int HOP_DEFAULT_TICKS = -1;

typedef struct {
  char *level;    /* The level's fingerprint, or nullptr. */
  gint64 ticks;   /* Or HOP_DEFAULT_TICKS: to a minute of game time after the last input. */
  GArray *inputs; /* Of HopTimedInput, in tick order. */
  HopUnknown *unknown;
} HopReplay;

/* Shares `inputs`, or starts with none if that is nullptr. */
HopReplay *hop_replay_new(GArray *inputs);
void hop_replay_free(HopReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopReplay, hop_replay_free)

void hop_replay_add(HopReplay *replay, gint64 tick, HopInput input);

/* Feeds a replay to a state, a tick at a time. */
typedef struct {
  const HopWorld *world;
  const GArray *inputs;
  guint next;
  gint64 end;
} HopPlayback;

/* For a state that stands at `tick`: earlier inputs are passed over. */
HopPlayback hop_playback(const HopWorld *world, const HopReplay *replay, gint64 tick);
/* Applies the inputs of the state's tick, and steps. */
HopEvents hop_playback_step(HopPlayback *playback, HopState *state);

static inline bool hop_playback_is_over(const HopPlayback *playback, const HopState *state) {
  return state->outcome != HOP_PLAYING || state->tick >= playback->end;
}

/* The state in which the replay ends. */
HopState hop_replay_run(const HopWorld *world, const HopReplay *replay);
