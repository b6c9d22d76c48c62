/* Sets of sideways positions.
 *
 * x moves by `speed` modulo `width`, so it only ever takes the values start + k × speed. These are
 * the cells of a ring, numbered by k: a tick's move is to the next cell, though the ring may wind
 * round the field many times before it closes. A set is a sorted list of runs of cells. Sets never
 * change, and live in the pool that made them. */
#pragma once

#include "engine/world.h"
#include "solver/jump/pool.h"

typedef struct {
  HopMilli width;
  HopMilli origin, pitch; /* Cell k is at origin + k × pitch, modulo width. */
  gint64 cells;
  gint64 stride; /* The most cells that a tick crosses. */
} JumpRing;

typedef struct {
  gint32 first, last;
} JumpRun;

typedef struct {
  const JumpRun *runs;
  guint count;
} JumpPlaces;

/* The x from `low` to `low + length`, round the field. Empty if `length` is negative. */
typedef struct {
  HopMilli low, length;
} JumpArc;

/* The ring on which the player moves. */
JumpRing jump_ring_exact(const HopWorld *world);
/* The same positions in order of x, for a player who may also move at less than full speed. */
JumpRing jump_ring_smooth(const HopWorld *world);

static inline HopMilli jump_ring_x(const JumpRing *ring, gint64 cell) {
  return hop_mod(ring->origin + cell * ring->pitch, ring->width);
}

/* The cell of an exact ring that is nearest to `x`. */
gint64 jump_ring_cell(const JumpRing *ring, HopMilli x);

gint64 jump_gcd(gint64 a, gint64 b);

/* Where the left of something `width` wide touches `box`. */
static inline JumpArc jump_arc_touching(HopBox box, HopMilli width) {
  return (JumpArc){box.x - width, box.width + width};
}

JumpPlaces jump_places_run(JumpPool *pool, gint64 first, gint64 last);
JumpPlaces jump_places_copy(JumpPool *pool, JumpPlaces places);

static inline bool jump_places_is_full(const JumpRing *ring, JumpPlaces places) {
  return places.count == 1 && places.runs[0].last - places.runs[0].first == ring->cells - 1;
}

/* All that is within `ticks` ticks of `places`. */
JumpPlaces jump_places_widen(JumpPool *pool, const JumpRing *ring, JumpPlaces places, gint64 ticks);
JumpPlaces jump_places_within(JumpPool *pool, const JumpRing *ring, JumpPlaces places, JumpArc arc);
JumpPlaces jump_places_without(JumpPool *pool, const JumpRing *ring, JumpPlaces places,
                               JumpArc arc);
JumpPlaces jump_places_union(JumpPool *pool, JumpPlaces a, JumpPlaces b);
JumpPlaces jump_places_common(JumpPool *pool, JumpPlaces a, JumpPlaces b);
bool jump_places_contain(JumpPlaces whole, JumpPlaces part);

/* The `most` longest runs. */
JumpPlaces jump_places_thin(JumpPool *pool, JumpPlaces places, guint most);

/* Run `index`, except that one which goes on past the last cell to cell 0 is given whole, by
 * either of its indices, with cell numbers that count on. */
HopSpan jump_places_stretch(const JumpRing *ring, JumpPlaces places, guint index);
/* The number of cells in the longest such stretch. */
gint64 jump_places_room(const JumpRing *ring, JumpPlaces places);
