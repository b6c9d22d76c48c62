/* Jump levels at the ends of every range, and the budget. */
#include "solver/checks.h"
#include "solver/jump-levels.h"

static void test_budget(void) {
  for (HopVerdict truth = HOP_BEATABLE; truth <= HOP_IMPOSSIBLE; truth++) {
    g_autoptr(HopLevel) level = jump_platforms_level(1, 200);
    jump_level_stretch(level, HOP_PX(9000), truth == HOP_IMPOSSIBLE ? HOP_PX(700) : 0);
    g_autoptr(HopSolver) warm = hop_solver_new();
    HopVerdict last = HOP_UNDECIDED;
    for (gint64 budget = 0; budget < 100000; budget += budget / 8 + 100) {
      g_autoptr(HopSolver) cold = hop_solver_new();
      HopVerdict verdict = hop_solver_solve(cold, level, budget, nullptr);
      g_assert_true(verdict == (budget == 0 ? HOP_UNDECIDED : last) ||
                    (budget > 0 && verdict == truth));
      hop_solver_solve(warm, level, HOP_DEFAULT_BUDGET, nullptr);
      g_assert_cmpint(hop_solver_solve(warm, level, budget, nullptr), ==, verdict);
      last = verdict;
    }
    g_assert_cmpint(last, ==, truth);
  }
}

static void test_cancelled(void) {
  g_autoptr(HopLevel) level = jump_platforms_level(2, 200);
  g_autoptr(HopSolver) solver = hop_solver_new();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_assert_cmpint(hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, cancellable), ==,
                  HOP_UNDECIDED);
  ask_everything(solver);
  g_assert_cmpint(hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr), ==, HOP_BEATABLE);
  assert_replay_wins(solver);
}

static void test_extreme_rules(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  guint decided = 0, count = g_test_slow() ? 300 : 24;
  for (guint32 seed = 0; seed < count; seed++) {
    g_autoptr(HopLevel) level = jump_mixed_level(seed, 12);
    if (!set_extreme_rules(random, level))
      continue;
    g_autoptr(HopSolver) solver = hop_solver_new();
    HopVerdict verdict = hop_solver_solve(solver, level, 2000000, nullptr);
    if (verdict == HOP_BEATABLE)
      assert_replay_wins(solver);
    decided += verdict != HOP_UNDECIDED;
    ask_everything(solver);
  }
  g_assert_cmpuint(decided, >, count / 4);
}

static void test_very_high_level(void) {
  g_autoptr(HopLevel) level = jump_empty_level(100000000);
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
  hop_level_set_rule(level, HOP_RULE_GRAVITY, 1);
  hop_level_set_rule(level, HOP_RULE_PLAYER_HEIGHT, HOP_PX(500));
  hop_level_set_rule(level, HOP_RULE_BOUNCE, HOP_PX(500));
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
}

static void test_order_of_objects(void) {
  g_autoptr(HopLevel) level = jump_platforms_level(4, 5000);
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  for (guint index = level->objects->len; index-- > 1;) {
    HopObject *other = hop_level_object(level, g_rand_int_range(random, 0, (gint32)index + 1));
    HopObject object = *hop_level_object(level, index);
    *hop_level_object(level, index) = *other;
    *other = object;
  }
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
  for (int gap = 1; gap <= 20; gap++)
    jump_level_stretch(level, HOP_PX(15000) * gap, HOP_PX(700));
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_IMPOSSIBLE);
  g_autoptr(GArray) errors = errors_of(solver);
  g_assert_cmpuint(errors->len, ==, 20);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/jump/budget", test_budget);
  g_test_add_func("/jump/cancelled", test_cancelled);
  g_test_add_func("/jump/extreme-rules", test_extreme_rules);
  g_test_add_func("/jump/very-high-level", test_very_high_level);
  g_test_add_func("/jump/order-of-objects", test_order_of_objects);
  return g_test_run();
}
