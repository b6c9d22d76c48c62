/* The parts of a tick that flap and jump share. Each runs once the player has moved and `tick`
 * has advanced. Nothing whose top is below `lowest` holds or harms. */
#pragma once

#include "engine/state.h"

/* Lands the player, whose feet were at `feet_before` a tick ago. `ground_holds` adds a normal
 * platform of endless width at y = 0. */
HopEvents hop_contact_land(const HopWorld *world, HopState *state, HopMilli feet_before,
                           HopMilli lowest, bool ground_holds);

/* Takes bonuses, then meets hazards. */
HopEvents hop_contact_touch(const HopWorld *world, HopState *state, HopMilli lowest);

HopEvents hop_contact_kill_monster(HopState *state, const HopBody *monster);

/* Ends the tick: a player who is neither dead nor `out_of_field` may have won. */
HopEvents hop_contact_judge(const HopWorld *world, HopState *state, bool out_of_field);
