/* Seeded levels and inputs for property tests and benchmarks. */
#pragma once

#include "engine/replay.h"

/* A valid level under any preset, of every kind that the game has, some of them moving. It need
 * not be beatable. Its length grows with `count`, and its objects are in no order. */
HopLevel *random_level(GRand *random, const HopGame *game, guint count);

/* Aimless presses over `ticks` ticks. */
HopReplay *random_replay(GRand *random, const HopLevel *level, gint64 ticks);
