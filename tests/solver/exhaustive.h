/* The solver's yardstick: tries every input at every tick in the real engine. */
#pragma once

#include "solver/solver.h"

/* As many as fit in a few gigabytes. */
constexpr int EXHAUSTIVE_STATES = 20000000;

/* HOP_UNDECIDED once it has met more than `most_states`. Unless `bonus` is HOP_NO_OBJECT, only a
 * run that takes that object counts as a win. */
HopVerdict exhaustive_verdict(const HopLevel *level, gint bonus, guint most_states);
