/* Flap levels for the solver's tests and benchmarks. */
#pragma once

#include "solver/solver.h"

/* Classic physics, and `count` evenly spaced pipes with openings `gap` px high, each of whose
 * middles is within 80 px of the last. The seed alone places the middles. */
HopLevel *flap_pipes_level(guint32 seed, guint count, int gap);

/* The same, with up to one object of any other kind after each pipe, some of them moving. */
HopLevel *flap_mixed_level(guint32 seed, guint count, int gap);

/* A short level of every kind of object, under physics coarse enough for an exhaustive search.
 * About half of them can be beaten. */
HopLevel *flap_small_level(guint32 seed);

/* Adds a pipe of the default width; all in pixels. */
HopObject *flap_add_pipe(HopLevel *level, int x, int y, int height);

/* No objects yet, under the classic rules. */
HopLevel *flap_empty_level(int finish);
