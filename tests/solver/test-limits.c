/* The budget, cancellation, a level's own proof, and the engine's last word. */
#include "solver/checks.h"
#include "solver/flap-levels.h"
#include "solver/referee.h"

static void test_budget(void) {
  g_autoptr(HopLevel) level = flap_pipes_level(1, 20, 110);
  g_autoptr(HopSolver) warm = solve_expecting(level, HOP_BEATABLE);
  HopVerdict last = HOP_UNDECIDED;
  for (gint64 budget = 0; budget < 100000; budget += budget / 8 + 500) {
    g_autoptr(HopSolver) cold = hop_solver_new();
    HopVerdict verdict = hop_solver_solve(cold, level, budget, nullptr);
    g_assert_cmpint(verdict, ==, budget == 0 ? HOP_UNDECIDED : MAX(verdict, last));
    g_assert_cmpint(verdict, !=, HOP_IMPOSSIBLE);
    hop_solver_solve(warm, level, HOP_DEFAULT_BUDGET, nullptr);
    g_assert_cmpint(hop_solver_solve(warm, level, budget, nullptr), ==, verdict);
    last = verdict;
  }
  g_assert_cmpint(last, ==, HOP_BEATABLE);
}

static void test_proof(void) {
  g_autoptr(HopLevel) level = flap_pipes_level(2, 10, 110);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  level->proof = g_array_copy(hop_solver_replay(solver)->inputs);
  g_assert_cmpint(hop_solver_solve(solver, level, 0, nullptr), ==, HOP_BEATABLE);
  assert_replay_wins(solver);
  g_autoptr(HopRating) rating = hop_solver_rate(solver);
  g_assert_cmpint(rating->stars, ==, 2);
  g_assert_cmpfloat(rating->window_ms, >, 100);

  hop_level_object(level, 6)->box.y += HOP_PX(70);
  g_assert_cmpint(hop_solver_solve(solver, level, 0, nullptr), ==, HOP_UNDECIDED);
  g_assert_null(hop_solver_replay(solver));
  ask_everything(solver);
}

static void test_proof_of_a_crowded_level(void) {
  g_autoptr(HopLevel) level = flap_pipes_level(2, 3, 150);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  g_autoptr(GArray) proof = g_array_copy(hop_solver_replay(solver)->inputs);
  for (int count = 0; count < 600; count++)
    hop_level_add(level, HOP_KIND_HOLE, 0, HOP_PX(-60 - count))->box.width = level->finish;
  g_assert_cmpint(verdict_of(level), ==, HOP_UNDECIDED);
  level->proof = g_array_ref(proof);
  g_assert_cmpint(hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr), ==, HOP_BEATABLE);
  g_autoptr(GArray) warnings = warnings_of(solver);
  g_assert_cmpuint(warnings->len, ==, 0);
  g_autoptr(HopRating) rating = hop_solver_rate(solver);
  g_assert_cmpfloat(rating->clear_rate, >, 0.1);
  g_assert_cmpfloat(rating->clear_rate, <, 1);
}

static gpointer cancel_soon(gpointer cancellable) {
  g_usleep(g_test_rand_int_range(0, 30000));
  g_cancellable_cancel(cancellable);
  return nullptr;
}

static void test_cancellation(void) {
  g_autoptr(HopLevel) level = flap_mixed_level(3, 200, 110);
  g_autoptr(HopSolver) solver = hop_solver_new();
  for (guint round = 0; round < 12; round++) {
    hop_level_object(level, round / 2 * 30)->box.height = HOP_PX(round % 2 ? 120 : 40);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GThread *thread = g_thread_new("cancel", cancel_soon, cancellable);
    hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, cancellable);
    ask_everything(solver);
    g_thread_join(thread);
    g_assert_cmpint(hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, cancellable), ==,
                    HOP_UNDECIDED);

    HopVerdict verdict = hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr);
    g_assert_cmpint(verdict, ==, verdict_of(level));
    if (verdict == HOP_BEATABLE)
      assert_replay_wins(solver);
  }
}

/* The referee skips what it has seen win, and must notice when that no longer does. */
static void test_referee_sees_every_edit(void) {
  g_autoptr(HopLevel) level = flap_mixed_level(4, 120, 120);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  const HopReplay *replay = hop_solver_replay(solver);
  HopReferee *referee = hop_referee_new();
  g_autoptr(HopLevel) last = nullptr;
  guint wins = 0;
  for (int round = 0; round < 300; round++) {
    HopLevel *edited = hop_level_copy(level);
    guint index = g_rand_int_range(random, 0, (gint32)level->objects->len);
    if (round % 3 == 1)
      hop_level_object(edited, index)->box.y += HOP_PX(g_rand_int_range(random, -70, 71));
    else if (round % 6 == 2)
      g_array_remove_index(edited->objects, index);
    HopChange change = hop_change_between(last, edited);
    g_clear_pointer(&last, hop_level_free);
    last = edited;

    hop_referee_note_change(referee, &change);
    g_autoptr(HopWorld) world = hop_world_new(edited);
    g_auto(HopState) end = hop_replay_run(world, replay);
    g_assert_cmpint(hop_referee_judge(referee, world, replay, nullptr), ==,
                    end.outcome == HOP_WON ? end.tick : 0);
    wins += end.outcome == HOP_WON;
  }
  hop_referee_free(referee);
  g_assert_cmpuint(wins, <, 290);
}

static void test_extreme_rules(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  for (guint32 seed = 0; seed < (g_test_slow() ? 300 : 30); seed++) {
    g_autoptr(HopLevel) level = flap_mixed_level(seed, 2, 110);
    if (!set_extreme_rules(random, level))
      continue;
    g_autoptr(HopSolver) solver = hop_solver_new();
    if (hop_solver_solve(solver, level, 1000000, nullptr) == HOP_BEATABLE)
      assert_replay_wins(solver);
  }
}

static void test_long_empty_stretch(void) {
  g_autoptr(HopLevel) level = flap_pipes_level(6, 5, 110);
  level->finish = HOP_PX(2000000);
  g_autoptr(HopSolver) solver = hop_solver_new();
  /* Far less than a unit a tick. */
  g_assert_cmpint(hop_solver_solve(solver, level, 100000, nullptr), ==, HOP_BEATABLE);
  assert_replay_wins(solver);
  flap_add_pipe(level, 1000000, 100, 30);
  g_assert_cmpint(hop_solver_solve(solver, level, 100000, nullptr), ==, HOP_IMPOSSIBLE);
  g_autoptr(GArray) errors = errors_of(solver);
  g_assert_cmpint(finding_at(errors, 0)->object, ==, 5);

  level->finish = HOP_MAX_COORDINATE;
  hop_level_set_rule(level, HOP_RULE_SPEED, 1);
  g_assert_cmpint(hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr), ==, HOP_UNDECIDED);
  ask_everything(solver);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/solver/budget", test_budget);
  g_test_add_func("/solver/proof", test_proof);
  g_test_add_func("/solver/proof-of-a-crowded-level", test_proof_of_a_crowded_level);
  g_test_add_func("/solver/cancellation", test_cancellation);
  g_test_add_func("/solver/referee-sees-every-edit", test_referee_sees_every_edit);
  g_test_add_func("/solver/extreme-rules", test_extreme_rules);
  g_test_add_func("/solver/long-empty-stretch", test_long_empty_stretch);
  return g_test_run();
}
