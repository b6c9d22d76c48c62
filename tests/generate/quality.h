/* What is asked of generated and built-in levels. */
#pragma once

#include "solver/solver.h"

/* A solver that has found `level` valid and beatable, with nothing to warn of. */
HopSolver *solve_without_warnings(const HopLevel *level);

/* Pipes in flap, platforms in jump. */
guint count_obstacles(const HopLevel *level);
