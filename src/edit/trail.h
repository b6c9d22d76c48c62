/* The line that the middle of the player draws in a run. */
#pragma once

#include "engine/replay.h"

/* Plays on from `state` until the replay is over or `last_tick` is reached, and returns an array
 * of HopPoint. A long run is thinned to a few thousand of them. */
GArray *hop_trail_new(const HopWorld *world, const HopReplay *replay, HopState *state,
                      gint64 last_tick);
