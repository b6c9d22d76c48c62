/* Seeded jump levels for the solver's tests and benchmark. */
#pragma once

#include "engine/level.h"

/* Of every kind of object, under physics coarse enough for an exhaustive search. About half can be
 * beaten. */
HopLevel *jump_small_level(guint32 seed);

/* `count` still platforms, `width` px wide and `gap` px apart, from side to side. */
HopLevel *jump_ladder_level(guint32 seed, guint count, int width, int gap);

/* `count` platforms of every kind, a third of them moving with unrelated periods, and some springs.
 * The platforms come first in the file, from the bottom up. */
HopLevel *jump_platforms_level(guint32 seed, guint count);

/* The same with monsters, holes, pipes and bonuses among them: `count` objects in all. */
HopLevel *jump_mixed_level(guint32 seed, guint count);

/* No objects yet, under the classic rules. */
HopLevel *jump_empty_level(int finish);

/* Adds an object `width` px wide whose top is at `top`. The pointer lasts until the next. */
HopObject *jump_add(HopLevel *level, HopKind kind, int x, int top, int width);

/* Raises all from `height` up, and the finish. */
void jump_level_stretch(HopLevel *level, HopMilli height, HopMilli by);
