/* The flap verdict, against recorded cases, an exhaustive search, and itself. */
#include "solver/checks.h"
#include "solver/exhaustive.h"
#include "solver/flap-levels.h"
#include "support/cases.h"
#include "support/random-level.h"

#include <string.h>

#define MOST_STATES 20000000

static void test_recorded_cases(void) {
  g_autoptr(GPtrArray) cases = case_lines("verdicts.jsonl");
  guint count = 0;
  for (guint place = 0; place < cases->len; place++) {
    g_autoptr(HopLevel) level = case_level(cases->pdata[place]);
    if (level == NULL || level->game != &hop_flap)
      continue;
    bool is_beatable = strcmp(case_string(cases->pdata[place], "verdict"), "beatable") == 0;
    g_autoptr(HopSolver) solver =
        solve_expecting(level, is_beatable ? HOP_BEATABLE : HOP_IMPOSSIBLE);
    g_autoptr(GArray) errors = errors_of(solver);
    g_assert_cmpint(errors->len == 0, ==, is_beatable);
    count++;
  }
  g_assert_cmpuint(count, ==, 90);
}

static void test_against_exhaustive_search(void) {
  guint count = g_test_slow() ? 5000 : 400, tally[HOP_IMPOSSIBLE + 1] = {0};
  for (guint32 seed = 0; seed < count; seed++) {
    g_autoptr(HopLevel) level = flap_small_level(seed);
    HopVerdict truth = exhaustive_verdict(level, HOP_NO_OBJECT, MOST_STATES);
    HopVerdict verdict = verdict_of(level);
    g_assert_cmpint(truth, !=, HOP_UNDECIDED);
    if (verdict != truth && verdict != HOP_UNDECIDED)
      g_error("seed %u: the verdict is %d, and should be %d", seed, verdict, truth);
    tally[verdict]++;
  }
  g_test_message("%u beatable, %u impossible, %u undecided", tally[HOP_BEATABLE],
                 tally[HOP_IMPOSSIBLE], tally[HOP_UNDECIDED]);
  g_assert_cmpuint(tally[HOP_UNDECIDED], <, count / 100);
  g_assert_cmpuint(MIN(tally[HOP_BEATABLE], tally[HOP_IMPOSSIBLE]), >, count / 3);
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
      if (exhaustive_verdict(level, (gint)index, MOST_STATES) == HOP_BEATABLE) {
        g_assert_false(is_warned);
        taken++;
      } else {
        /* Only a shield leaves room for doubt. */
        bool has_shield = false;
        for (guint other = 0; other < level->objects->len; other++)
          has_shield |= hop_level_object(level, other)->kind == HOP_KIND_SHIELD;
        g_assert_true(is_warned || has_shield);
        warned += is_warned;
      }
    }
  }
  g_assert_cmpuint(MIN(warned, taken), >, 20);
}

static void edit_at_random(GRand *random, HopLevel *level) {
  guint index = g_rand_int_range(random, 0, (gint32)level->objects->len);
  HopObject *object = hop_level_object(level, index);
  HopMilli by = HOP_PX(g_rand_int_range(random, -90, 91));
  HopObject twin = hop_object_make(level->game, object->kind, object->box.x + by, object->box.y);
  switch (g_rand_int_range(random, 0, 12)) {
  case 0:
    g_array_remove_index(level->objects, index);
    break;
  case 1:
    g_array_insert_val(level->objects, index / 2, twin);
    break;
  case 2:
    level->finish += 4 * by;
    break;
  case 3:
    object->box.x += by;
    break;
  case 4:
    object->box.y += 3 * by;
    break;
  case 5:
  case 6:
    object->box.height = HOP_PX(g_rand_int_range(random, 20, 70));
    break;
  default:
    object->box.y += by;
  }
}

static void assert_same_answers(HopSolver *warm, HopSolver *cold) {
  const HopReplay *a = hop_solver_replay(warm), *b = hop_solver_replay(cold);
  if (b != NULL) {
    g_assert_cmpint(a->ticks, ==, b->ticks);
    g_assert_cmpmem(a->inputs->data, a->inputs->len * sizeof(HopTimedInput), b->inputs->data,
                    b->inputs->len * sizeof(HopTimedInput));
  }
  g_autoptr(GArray) warm_errors = errors_of(warm);
  g_autoptr(GArray) cold_errors = errors_of(cold);
  g_assert_cmpuint(warm_errors->len, ==, cold_errors->len);
  for (guint place = 0; place < cold_errors->len; place++) {
    g_assert_cmpint(finding_at(warm_errors, place)->object, ==,
                    finding_at(cold_errors, place)->object);
    g_assert_cmpstr(finding_at(warm_errors, place)->message, ==,
                    finding_at(cold_errors, place)->message);
  }
}

static void test_edits_match_cold(void) {
  guint tally[HOP_IMPOSSIBLE + 1] = {0};
  g_autoptr(HopSolver) warm = hop_solver_new();
  for (guint32 seed = 0; seed < (g_test_slow() ? 60 : 4); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopLevel) level = (seed % 2 ? flap_mixed_level : flap_pipes_level)(seed, 60, 95);
    for (int edit = 0; edit < 30; edit++) {
      g_autoptr(HopLevel) edited = hop_level_copy(level);
      edit_at_random(random, edited);
      if (edit % 7 == 3) /* Breaks off in the middle of its work. */
        hop_solver_solve(warm, edited, g_rand_int_range(random, 0, 60000), NULL);
      HopVerdict verdict = hop_solver_solve(warm, edited, HOP_DEFAULT_BUDGET, NULL);
      g_autoptr(HopSolver) cold = solve_expecting(edited, verdict);
      assert_same_answers(warm, cold);
      tally[verdict]++;
      if (verdict == HOP_BEATABLE) {
        hop_level_free(level);
        level = g_steal_pointer(&edited);
      }
    }
  }
  g_assert_cmpuint(tally[HOP_UNDECIDED], ==, 0);
  g_assert_cmpuint(MIN(tally[HOP_BEATABLE], tally[HOP_IMPOSSIBLE]), >, 3);
}

static void test_presets_are_decided(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  for (int round = 0; round < (g_test_slow() ? 2000 : 60); round++) {
    g_autoptr(HopLevel) level = random_level(random, &hop_flap, 1 + round % 24);
    g_assert_cmpint(verdict_of(level), !=, HOP_UNDECIDED);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/flap/recorded-cases", test_recorded_cases);
  g_test_add_func("/flap/against-exhaustive-search", test_against_exhaustive_search);
  g_test_add_func("/flap/bonus-warnings", test_bonus_warnings_against_exhaustive_search);
  g_test_add_func("/flap/edits-match-cold", test_edits_match_cold);
  g_test_add_func("/flap/presets-are-decided", test_presets_are_decided);
  return g_test_run();
}
