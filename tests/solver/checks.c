#include "solver/checks.h"

#include "engine/check.h"

void assert_replay_wins(const HopSolver *solver) {
  const HopReplay *replay = hop_solver_replay(solver);
  g_assert_nonnull(replay);
  g_auto(HopState) end = hop_replay_run(hop_solver_world(solver), replay);
  g_assert_cmpint(end.outcome, ==, HOP_WON);
  g_assert_cmpint(end.tick, ==, replay->ticks);
}

HopSolver *solve_checked(const HopLevel *level, HopVerdict *verdict) {
  HopSolver *solver = hop_solver_new();
  *verdict = hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr);
  if (*verdict == HOP_BEATABLE)
    assert_replay_wins(solver);
  else
    g_assert_null(hop_solver_replay(solver));
  return solver;
}

HopVerdict verdict_of(const HopLevel *level) {
  HopVerdict verdict;
  hop_solver_free(solve_checked(level, &verdict));
  return verdict;
}

HopSolver *solve_expecting(const HopLevel *level, HopVerdict expected) {
  HopVerdict verdict;
  HopSolver *solver = solve_checked(level, &verdict);
  g_assert_cmpint(verdict, ==, expected);
  return solver;
}

HopRating *rating_of(const HopLevel *level) {
  HopVerdict verdict;
  g_autoptr(HopSolver) solver = solve_checked(level, &verdict);
  return hop_solver_rate(solver);
}

GArray *errors_of(HopSolver *solver) {
  GArray *findings = hop_findings_new();
  hop_solver_explain(solver, findings);
  return findings;
}

GArray *warnings_of(HopSolver *solver) {
  GArray *findings = hop_findings_new();
  hop_solver_warn(solver, findings);
  return findings;
}

bool boxes_hold(const GArray *boxes, HopPoint point) {
  for (guint place = 0; place < boxes->len; place++) {
    if (hop_boxes_touch(g_array_index(boxes, HopBox, place), (HopBox){point.x, point.y}))
      return true;
  }
  return false;
}

void ask_everything(HopSolver *solver) {
  g_autoptr(GArray) errors = errors_of(solver);
  g_array_unref(warnings_of(solver));
  g_array_unref(hop_solver_corridor(solver, (HopSpan){0, HOP_PX(2000)}, HOP_PX(2)));
  g_array_unref(hop_solver_reach(solver, 0));
  HopRating *rating = hop_solver_rate(solver);
  g_clear_pointer(&rating, hop_rating_free);
  GArray *repairs = errors->len > 0 ? hop_solver_repair(solver, finding_at(errors, 0)) : nullptr;
  g_clear_pointer(&repairs, g_array_unref);
  g_auto(HopState) state = {};
  hop_solver_state_near(solver, (HopPoint){HOP_PX(500), HOP_PX(200)}, &state);
}

bool set_extreme_rules(GRand *random, HopLevel *level) {
  for (int count = 0; count < 2; count++) {
    HopRule rule = g_rand_int_range(random, 0, HOP_RULE_CEILING + 1);
    const HopField *field = &hop_rule_fields[rule];
    gint64 value = g_rand_boolean(random) ? field->min : field->max;
    if (level->game->rules & HOP_BIT(rule))
      hop_level_set_rule(level, rule, value);
  }
  g_autoptr(GArray) errors = hop_findings_new();
  hop_check_speeds(level, errors);
  return errors->len == 0;
}
