/* A quick way to show that a level is within a hand's limits, as most are with room to spare.
 *
 * It is the pass of a table, with one band a row, for a player who is given much less: one who
 * keeps to a lane clear of the ceiling and of all that can be landed on, and ignores shields. */
#pragma once

#include "solver/flap/table.h"

/* The earliest of the terms' ticks from which somebody is shown to win with their `window` and
 * `rest`; at tick 0, the player at the start. Nothing follows about the ticks before it. Unless it
 * is the first, the work is not charged, so that a table is left all of its budget. */
gint64 hop_lane_wins_from(HopCourse *course, HopTerms terms);
