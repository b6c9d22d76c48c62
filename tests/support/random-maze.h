/* Seeded mazes for property tests and benchmarks. */
#pragma once

#include "engine/maze.h"

/* A valid maze with a few open cells and `count` pins and coins. It need not be beatable. */
HopLevel *random_maze(GRand *random, int columns, int rows, guint count);

/* From lines of maze text, corner to corner. */
HopLevel *maze_from_text(const char *text, gint64 flips);
