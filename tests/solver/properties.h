/* What must hold of the verdicts of every game. */
#pragma once

#include "solver/solver.h"

typedef HopLevel *(*LevelMaker)(guint32 seed);

/* Every case of the game in verdicts.jsonl is decided, and rightly. */
void check_recorded_cases(const HopGame *game, guint expected_count);

/* No disagreement, under 1% undecided, and at least a third of each verdict. */
void check_against_exhaustive_search(LevelMaker make, guint count);

/* The two solvers, which hold the same level, give the same replay and errors. */
void assert_same_answers(HopSolver *warm, HopSolver *cold);

/* One solver, through random edits of beatable levels, gives the verdicts, replays and errors that
 * a new one does. Some of the edits must make a level impossible. */
void check_edits_match_cold(LevelMaker make, guint count);
