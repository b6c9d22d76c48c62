#include "solver/maze/corridors.h"
#include "solver/maze/stroll.h"
#include "solver/solver.h"
#include "support/cases.h"
#include "support/random-maze.h"

constexpr int SEEDS = 1500;
/* The exhaustive search keeps a bit for each cell. */
constexpr int MOST_CELLS = 12;

static HopSolver *solve(const HopLevel *level) {
  HopSolver *solver = hop_solver_new();
  HopVerdict verdict = hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr);
  gint64 par = hop_solver_par(solver);
  bool suffices = par != HOP_NO_PAR && par <= level->rules.flips;
  g_assert_cmpint(verdict, ==, suffices ? HOP_BEATABLE : HOP_IMPOSSIBLE);
  return solver;
}

/* Returns the steps taken. */
static gint64 assert_wins_at_par(const HopSolver *solver) {
  g_autoptr(HopLevel) level = hop_level_copy(hop_solver_level(solver));
  hop_level_set_rule(level, HOP_RULE_FLIPS, HOP_MAX_FLIPS);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) end = hop_replay_run(world, hop_solver_best_route(solver));
  g_assert_cmpint(end.outcome, ==, HOP_WON);
  g_assert_cmpint(end.flips, ==, hop_solver_par(solver));
  return end.steps;
}

static void test_recorded_cases(void) {
  g_autoptr(GPtrArray) cases = case_lines("verdicts.jsonl");
  guint count = 0;
  for (guint place = 0; place < cases->len; place++) {
    json_object *one = cases->pdata[place];
    g_autoptr(HopLevel) level = case_level(one);
    if (level->game != &hop_maze)
      continue;
    g_autoptr(HopSolver) solver = solve(level);
    json_object *par = case_member(one, "par");
    g_assert_cmpint(hop_solver_par(solver), ==,
                    par != nullptr ? json_object_get_int(par) : HOP_NO_PAR);
    g_assert_cmpstr(case_string(one, "verdict"), ==,
                    hop_solver_replay(solver) != nullptr ? "beatable" : "impossible");
    if (par != nullptr)
      assert_wins_at_par(solver);
    count++;
  }
  g_assert_cmpuint(count, ==, 30);
}

/* What trying every step in the engine finds, with walls that stay turned. */
typedef struct {
  gint64 par, steps;
  guint64 reached; /* A bit for each site. */
  bool wins_with_coin;
} Truth;

static guint key_of(const HopState *state) {
  const HopWalls *board = state->board;
  guint key = (state->flips * 64 + hop_site_number(board->columns, hop_state_site(state))) * 2 +
              (state->coins > 0);
  for (int cell = 0; cell < board->columns * board->rows; cell++)
    key =
        2 * key + hop_walls_get(board, (HopCell){cell % board->columns, cell / board->columns}) % 2;
  return key;
}

static Truth search_all(const HopLevel *level, gint64 flips) {
  g_autoptr(HopWorld) world = hop_world_new(level);
  world->rules.flips = flips;
  g_autoptr(GHashTable) seen = g_hash_table_new(nullptr, nullptr);
  g_autoptr(GArray) states = g_array_new(FALSE, TRUE, sizeof(HopState));
  g_array_set_clear_func(states, (GDestroyNotify)hop_state_clear);
  HopState next = hop_state_begin(world);
  g_array_append_val(states, next);
  Truth truth = {HOP_NO_PAR};
  for (guint place = 0; place < states->len; place++) {
    const HopState state = g_array_index(states, HopState, place);
    truth.reached |= (guint64)1 << hop_site_number(state.board->columns, hop_state_site(&state));
    if (hop_sites_equal(hop_state_site(&state), hop_site_at(world->goal))) {
      truth.wins_with_coin |= state.coins > 0;
      if (truth.par == HOP_NO_PAR || state.flips < truth.par)
        truth = (Truth){state.flips, state.steps, truth.reached, truth.wins_with_coin};
    }
    for (HopWay way = 0; way < HOP_WAY_COUNT; way++) {
      next = (HopState){};
      hop_state_assign(&next, &state);
      hop_apply(world, &next, hop_way_input(way));
      if (g_hash_table_add(seen, GUINT_TO_POINTER(key_of(&next))))
        g_array_append_val(states, next);
      else
        hop_state_clear(&next);
    }
  }
  return truth;
}

/* With one coin at most. */
static HopLevel *small_maze(guint seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  int columns = 1 + (int)seed % 6;
  return random_maze(random, columns, g_rand_int_range(random, 1, MOST_CELLS / columns + 1),
                     seed % 7);
}

static void test_par_against_exhaustive_search(void) {
  guint shut = 0, dear = 0;
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(HopLevel) level = small_maze(seed);
    g_autoptr(HopSolver) solver = solve(level);
    /* With the flips claimed, a par that is too high or too low would show. */
    gint64 claimed = hop_solver_par(solver);
    Truth truth = search_all(level, claimed != HOP_NO_PAR ? claimed : MOST_CELLS);
    g_assert_cmpint(hop_solver_par(solver), ==, truth.par);
    if (truth.par != HOP_NO_PAR)
      g_assert_cmpint(assert_wins_at_par(solver), ==, truth.steps);
    shut += truth.par == HOP_NO_PAR;
    dear += truth.par >= 3;
  }
  g_assert_cmpuint(MIN(shut, dear), >, 20);
}

static void test_a_cell_crossed_twice(void) {
  for (guint ends = 0; ends < 32; ends++) {
    g_autoptr(HopLevel) level = maze_from_text(ends < 16 ? "/" : "\\", 1);
    level->start = hop_site_point(hop_site_of((HopCell){}, ends % 4));
    level->goal = hop_site_point(hop_site_of((HopCell){}, ends / 4 % 4));
    g_autoptr(HopSolver) solver = solve(level);
    g_assert_nonnull(hop_solver_replay(solver));
    assert_wins_at_par(solver);
  }
}

static void test_large_routes_win_at_par(void) {
  for (guint seed = 0; seed < 60; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopLevel) level = random_maze(random, 150, 90, seed * 40);
    g_autoptr(HopSolver) solver = solve(level);
    if (hop_solver_par(solver) != HOP_NO_PAR)
      assert_wins_at_par(solver);
  }
}

static void test_coin_warnings_are_true(void) {
  guint warned = 0, missed = 0;
  for (guint seed = 0; seed < 2 * SEEDS; seed++) {
    g_autoptr(HopLevel) level = small_maze(seed);
    g_autoptr(HopSolver) solver = solve(level);
    if (hop_solver_replay(solver) == nullptr || level->objects->len < 4)
      continue;
    g_autoptr(GArray) findings = hop_findings_new();
    hop_solver_warn(solver, findings);
    bool is_in_reach = search_all(level, level->rules.flips).wins_with_coin;
    g_assert_false(is_in_reach && findings->len > 0);
    warned += findings->len;
    missed += !is_in_reach && findings->len == 0;
  }
  g_assert_cmpuint(warned, >, (guint64)3 * missed);
}

static void test_corridors(void) {
  for (guint seed = 0; seed < SEEDS / 3; seed++) {
    g_autoptr(HopLevel) level = small_maze(seed);
    level->goal = (HopPoint){}; /* No site, so that nothing ends a walk. */
    g_autoptr(HopWorld) world = hop_world_new(level);
    g_autoptr(HopCorridors) corridors = hop_corridors_new(world);
    guint64 reached = search_all(level, level->rules.flips).reached,
            joined = search_all(level, 0).reached;
    guint own = hop_corridors_label(corridors, hop_site_at(level->start));
    for (guint number = 0; number < hop_site_count(corridors->columns, corridors->rows); number++) {
      HopSite site = hop_site_numbered(corridors->columns, number);
      g_assert_cmpint(hop_corridors_reaches(corridors, site), ==, reached >> number & 1);
      g_assert_cmpint(hop_corridors_label(corridors, site) == own, ==, joined >> number & 1);
    }
    g_auto(HopState) first = hop_state_begin(world);
    g_autoptr(GArray) stroll = hop_stroll_new(world, &first);
    g_assert_cmpuint(stroll->len, ==, __builtin_popcountll(joined));
  }
}

static void test_every_repair_mends(void) {
  guint removed = 0, raised = 0;
  for (guint seed = 0; seed < 300; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopLevel) level = random_maze(random, 12, 8, seed);
    g_autoptr(HopSolver) solver = solve(level);
    g_autoptr(GArray) errors = hop_findings_new();
    hop_solver_explain(solver, errors);
    g_assert_cmpuint(errors->len, ==, hop_solver_replay(solver) == nullptr);
    if (errors->len == 0)
      continue;
    const HopFinding *error = &g_array_index(errors, HopFinding, 0);
    g_assert_true(hop_walls_contain(level->walls, hop_cell_at(error->at)));
    g_autoptr(GArray) repairs = hop_solver_repair(solver, error);
    for (guint place = 0; place < repairs->len; place++) {
      const HopRepair *repair = &g_array_index(repairs, HopRepair, place);
      hop_repair_apply(repair, level);
      removed += repair->target == HOP_REPAIR_REMOVE;
      raised += repair->target == HOP_REPAIR_RULE;
    }
    g_assert_cmpint(hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr), ==, HOP_BEATABLE);
  }
  g_assert_cmpuint(MIN(removed, raised), >, 50);
}

static void test_spare_flips_make_it_easier(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(HopLevel) loose = random_maze(random, 40, 24, 0);
  g_autoptr(HopLevel) level = hop_maze_new(loose->walls);
  g_autoptr(HopSolver) solver = solve(level);
  gint64 par = hop_solver_par(solver);
  double rates[3];
  for (gint64 step = 0; step < 3; step++) {
    hop_level_set_rule(level, HOP_RULE_FLIPS, par + 4 * step * step);
    hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr);
    g_autoptr(HopRating) rating = hop_solver_rate(solver);
    rates[step] = rating->clear_rate;
  }
  g_assert_cmpfloat(rates[0], <, rates[1]);
  g_assert_cmpfloat(rates[1], <, rates[2]);
}

static void test_budget_and_state_near(void) {
  g_autoptr(HopLevel) level = maze_from_text("////", 4);
  g_autoptr(HopSolver) solver = hop_solver_new();
  g_assert_cmpint(hop_solver_solve(solver, level, 3, nullptr), ==, HOP_UNDECIDED);
  g_assert_cmpint(hop_solver_par(solver), ==, HOP_NO_PAR);
  hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr);
  g_auto(HopState) state = {};
  g_assert_true(hop_solver_state_near(solver, hop_site_point((HopSite){4, 1}), &state));
  g_assert_cmpint(hop_state_site(&state).across, ==, 4);
  g_assert_cmpint(state.flips, ==, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/maze/recorded-cases", test_recorded_cases);
  g_test_add_func("/maze/par-against-exhaustive-search", test_par_against_exhaustive_search);
  g_test_add_func("/maze/a-cell-crossed-twice", test_a_cell_crossed_twice);
  g_test_add_func("/maze/large-routes-win-at-par", test_large_routes_win_at_par);
  g_test_add_func("/maze/coin-warnings-are-true", test_coin_warnings_are_true);
  g_test_add_func("/maze/corridors", test_corridors);
  g_test_add_func("/maze/every-repair-mends", test_every_repair_mends);
  g_test_add_func("/maze/spare-flips-make-it-easier", test_spare_flips_make_it_easier);
  g_test_add_func("/maze/budget-and-state-near", test_budget_and_state_near);
  return g_test_run();
}
