/* The search for the smallest change that opens a place. Private to src/solver. */
#pragma once

#include "solver/strategy.h"

/* Adds to an array of HopNudge, unless the target is an object and there is none. */
void hop_nudges_add(GArray *nudges, HopRepairTarget target, gint object, HopBox step, gint64 most);

typedef bool (*HopTrial)(gpointer data, const HopLevel *trial);

/* The fewest steps of `nudge` after which `trial` accepts the level, or 0 if none was found. The
 * level is changed meanwhile, and then put back. */
gint64 hop_nudge_search(const HopNudge *nudge, HopLevel *level, HopTrial trial, gpointer data);
