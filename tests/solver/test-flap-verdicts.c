/* The flap verdict, against recorded cases, an exhaustive search, and itself. */
#include "solver/checks.h"
#include "solver/exhaustive.h"
#include "solver/flap-levels.h"
#include "solver/properties.h"
#include "support/random-level.h"

static void test_recorded_cases(void) {
  check_recorded_cases(&hop_flap, 90);
}

static void test_against_exhaustive_search(void) {
  check_against_exhaustive_search(flap_small_level, g_test_slow() ? 5000 : 400);
}

/* Narrows a pipe to the last thousandth of a pixel that the solver allows, where its sets shatter.
 */
static void test_at_the_very_limit(void) {
  for (guint32 seed = 0; seed < (g_test_slow() ? 2000 : 100); seed++) {
    g_autoptr(HopLevel) level = flap_small_level(seed);
    HopMilli *height = &hop_level_object(level, 0)->box.height;
    HopMilli shut = 0, open = *height;
    if (verdict_of(level) != HOP_BEATABLE)
      continue;
    while (open - shut > 1) {
      *height = (open + shut) / 2;
      *(verdict_of(level) == HOP_BEATABLE ? &open : &shut) = *height;
    }
    if (shut == 0)
      continue;
    *height = shut;
    g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
    g_assert_cmpint(exhaustive_verdict(level, HOP_NO_OBJECT, EXHAUSTIVE_STATES), ==,
                    HOP_IMPOSSIBLE);
  }
}

/* In the climb no flap wins, and that must not be taken for a place that nobody passes. */
static void test_only_a_spring_climbs_so_fast(void) {
  g_autoptr(HopLevel) level = flap_empty_level(600);
  flap_add_pipe(level, 300, 20, 160);
  flap_add_pipe(level, 400, 210, 300);
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
  hop_level_add(level, HOP_KIND_SPRING, HOP_PX(320), HOP_PX(20))->power = HOP_PX(14);
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
}

/* More die at one stamp than the solver keeps track of. */
static void test_heap_of_monsters(void) {
  g_autoptr(HopLevel) level = flap_empty_level(240);
  hop_level_set_rule(level, HOP_RULE_FLAP, 1);
  for (int count = 0; count < 8; count++)
    hop_level_add(level, HOP_KIND_MONSTER, HOP_PX(110), HOP_PX(20));
  g_assert_cmpint(exhaustive_verdict(level, HOP_NO_OBJECT, EXHAUSTIVE_STATES), ==, HOP_BEATABLE);
  g_assert_cmpint(verdict_of(level), !=, HOP_IMPOSSIBLE);
}

/* The budget is too small to time every shield, so only the one before the wall may be. */
static void test_one_shield_of_many_is_timed(void) {
  g_autoptr(HopLevel) level = flap_empty_level(14000);
  for (int count = 0; count < 12; count++)
    hop_level_add(level, HOP_KIND_SHIELD, HOP_PX(300 + 1100 * count), HOP_PX(200));
  HopObject *wall = flap_add_pipe(level, 0, 150, 1);
  /* Taken on its last tick, the sixth shield holds until x is 6,481.8. */
  const HopMilli too_far = HOP_PX(6484 - 52),
                 margins[] = {1, 0, HOP_PX(20), HOP_PX(90), HOP_PX(45)};
  g_autoptr(HopSolver) warm = hop_solver_new();
  for (gsize place = 0; place < G_N_ELEMENTS(margins); place++) {
    wall->box.x = too_far - margins[place];
    HopVerdict expected = margins[place] > 0 ? HOP_BEATABLE : HOP_IMPOSSIBLE;
    g_assert_cmpint(hop_solver_solve(warm, level, 500000, nullptr), ==, expected);
    g_autoptr(HopSolver) cold = solve_expecting(level, expected);
    assert_same_answers(warm, cold);
  }
}

static bool has_shield(const HopLevel *level) {
  for (guint index = 0; index < level->objects->len; index++) {
    if (hop_level_object(level, index)->kind == HOP_KIND_SHIELD)
      return true;
  }
  return false;
}

static void test_bonus_warnings_against_exhaustive_search(void) {
  guint warned = 0, taken = 0;
  for (guint32 seed = 0; seed < (g_test_slow() ? 5000 : 300); seed++) {
    g_autoptr(HopLevel) level = flap_small_level(seed);
    HopVerdict verdict;
    g_autoptr(HopSolver) solver = solve_checked(level, &verdict);
    g_autoptr(GArray) warnings = warnings_of(solver);
    for (guint index = 0; verdict == HOP_BEATABLE && index < level->objects->len; index++) {
      if (!hop_kind_is_bonus(hop_level_object(level, index)->kind))
        continue;
      bool is_warned = false;
      for (guint place = 0; place < warnings->len; place++)
        is_warned |= finding_at(warnings, place)->object == (gint)index;
      if (exhaustive_verdict(level, (gint)index, EXHAUSTIVE_STATES) == HOP_BEATABLE) {
        g_assert_false(is_warned);
        taken++;
      } else {
        /* Only a shield leaves room for doubt. */
        g_assert_true(is_warned || has_shield(level));
        warned += is_warned;
      }
    }
  }
  g_assert_cmpuint(MIN(warned, taken), >, 20);
}

static HopLevel *long_level(guint32 seed) {
  HopLevel *level = (seed % 2 ? flap_mixed_level : flap_pipes_level)(seed, 60, 95);
  hop_level_set_preset(level, &hop_flap.presets[seed / 2 % 2]);
  hop_level_set_rule(level, HOP_RULE_CEILING, seed % 3);
  return level;
}

static void test_edits_match_cold(void) {
  check_edits_match_cold(long_level, g_test_slow() ? 60 : 4);
}

static void test_presets_are_decided(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  for (int round = 0; round < (g_test_slow() ? 2000 : 60); round++) {
    g_autoptr(HopLevel) level = random_level(random, &hop_flap, 1 + round % 24);
    g_assert_cmpint(verdict_of(level), !=, HOP_UNDECIDED);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/flap/recorded-cases", test_recorded_cases);
  g_test_add_func("/flap/against-exhaustive-search", test_against_exhaustive_search);
  g_test_add_func("/flap/at-the-very-limit", test_at_the_very_limit);
  g_test_add_func("/flap/only-a-spring-climbs-so-fast", test_only_a_spring_climbs_so_fast);
  g_test_add_func("/flap/heap-of-monsters", test_heap_of_monsters);
  g_test_add_func("/flap/one-shield-of-many-is-timed", test_one_shield_of_many_is_timed);
  g_test_add_func("/flap/bonus-warnings", test_bonus_warnings_against_exhaustive_search);
  g_test_add_func("/flap/edits-match-cold", test_edits_match_cold);
  g_test_add_func("/flap/presets-are-decided", test_presets_are_decided);
  return g_test_run();
}
