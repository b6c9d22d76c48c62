/* The bar under a maze: flips against par, coins, what to do next, and buttons for undo and a hint.
 *
 * Signals:
 *   pressed (HopControl) */
#pragma once

#include "app/play/run.h"

#include <adwaita.h>

#define HOP_TYPE_TURN_BAR (hop_turn_bar_get_type())
G_DECLARE_FINAL_TYPE(HopTurnBar, hop_turn_bar, HOP, TURN_BAR, AdwBin)

/* For a new level, whose objects are in `world`. */
void hop_turn_bar_show(HopTurnBar *self, const HopLevel *level, const HopWorld *world);
void hop_turn_bar_update(HopTurnBar *self, const HopRun *run);
