/* Picks, of all the winning runs in a table, one that a person could fly. */
#pragma once

#include "solver/flap/table.h"

typedef struct {
  gint32 tick;
  gint32 seen; /* The last tick that had a part in choosing this flap or an earlier one. */
  gint32 y;
  bool is_plain; /* Whether the mode was. */
} HopFlap;

/* The flaps, as an array of HopFlap, that take a winning `flyer` to tick `until` or to the goal.
 * `earlier` may be nullptr, or the route from the same flyer before the table changed at the ticks
 * `changes`: what still holds of it is used again. nullptr if the budget runs out. */
GArray *hop_route_find(HopTable *table, HopCourse *course, HopFlyer flyer, gint64 until,
                       const GArray *earlier, HopSpan changes);

/* Appends the route to an array of HopTimedInput. */
void hop_route_to_inputs(const GArray *route, GArray *inputs);

/* How many of the route's flaps come before `tick`. */
guint hop_route_count_before(const GArray *route, gint64 tick);

/* The flyer just after a flap in the plain mode. */
HopFlyer hop_flyer_after(const HopFlap *flap, const HopCourse *course);

/* The engine's state for a flyer that has used nothing up. */
HopState hop_flyer_to_state(const HopFlyer *flyer, const HopCourse *course);
