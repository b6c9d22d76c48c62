/* The best way across a board: fewest flips, then fewest steps. */
#pragma once

#include "solver/maze/graph.h"
#include "solver/work.h"

typedef struct {
  gint64 cost;
  GByteArray *ways; /* A HopWay for each step; nullptr if there is no route, or the work ran out. */
} HopMazeRoute;

HopMazeRoute hop_maze_search(const HopMazeGraph *graph, guint from, guint to, HopWork *work);

/* From where a player stands to the finish, on the board as it is now, whatever flips are left. */
HopMazeRoute hop_maze_route(const HopWorld *world, const HopState *state);

void hop_maze_route_clear(HopMazeRoute *route);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HopMazeRoute, hop_maze_route_clear)
