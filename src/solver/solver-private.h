/* What the files that make up HopSolver share. */
#pragma once

#include "solver/referee.h"
#include "solver/strategy.h"

struct HopSolver {
  HopLevel *level;
  HopWorld *world;
  HopReplay *replay;
  HopVerdict verdict;
  gint64 budget;
  GCancellable *cancellable;

  HopReferee *referee;
  HopPuzzle puzzle;
  const HopStrategy *strategy;
  gpointer self; /* The strategy's. */
};

/* Refills the budget for a question about the level last solved. That has at least the default
 * budget, as a small one is meant to limit the verdict. False if cancelled. */
bool hop_solver_begin_work(HopSolver *solver);
