/* What the files of the maze's strategy share. */
#pragma once

#include "solver/maze/route.h"
#include "solver/strategy.h"

typedef struct {
  HopPuzzle *puzzle;
  HopMazeGraph graph;
  guint start, goal;
  HopMazeRoute route;
  HopReplay *best; /* The route's inputs. */
} HopMazeSolver;

void hop_maze_explain(gpointer self, GArray *findings);
GArray *hop_maze_repair(gpointer self, const HopFinding *place);
void hop_maze_warn(gpointer self, GArray *findings);
void hop_maze_rate(gpointer self, HopRating *rating);
