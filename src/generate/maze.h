#pragma once

#include "engine/level.h"

/* Each cell holds either diagonal, as the toss of a coin has it. */
HopWalls *hop_walls_from_seed(int columns, int rows, guint64 seed);

/* See hop_generate(). */
HopLevel *hop_maze_generate(const HopGame *game, guint64 seed, guint length, int stars);
