/* A plain, unhurried flap player, who flaps just before dropping below the next opening. A pipe is
 * dealt only once the pilot has flown through it. */
#pragma once

#include "engine/level.h"

typedef struct {
  gint64 tick, rested_at;
  HopMilli x, y, vy;
} HopPilot;

/* Flies on until `pipe` is behind; false if it was hit. `trail` becomes the pilot's box at each
 * tick on the way. */
bool hop_pilot_fly(HopPilot *pilot, const HopLevel *level, const HopObject *pipe, GArray *trail);

/* The heights that the pilot's body covers while it touches `across` in x. */
HopSpan hop_trail_heights(const GArray *trail, HopSpan across);
