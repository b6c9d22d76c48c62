/* What the solver's tests ask of every game. */
#pragma once

#include "solver/solver.h"

/* A solver that has judged `level` from cold. A win is checked from tick 0 in the engine. */
HopSolver *solve_checked(const HopLevel *level, HopVerdict *verdict);
HopVerdict verdict_of(const HopLevel *level);

/* The same as solve_checked(), for a level whose verdict is known. */
HopSolver *solve_expecting(const HopLevel *level, HopVerdict expected);

void assert_replay_wins(const HopSolver *solver);

/* nullptr unless the level is beatable. */
HopRating *rating_of(const HopLevel *level);

/* Arrays of HopFinding. */
GArray *errors_of(HopSolver *solver);
GArray *warnings_of(HopSolver *solver);

static inline const HopFinding *finding_at(const GArray *findings, guint place) {
  g_assert_cmpuint(place, <, findings->len);
  return &g_array_index(findings, HopFinding, place);
}

bool boxes_hold(const GArray *boxes, HopPoint point);

/* For the sanitizers: makes every call about the level last solved, and drops the answers. */
void ask_everything(HopSolver *solver);

/* Sets two rules to an end of their ranges. Returns whether the level is still valid. */
bool set_extreme_rules(GRand *random, HopLevel *level);
