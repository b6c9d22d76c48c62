#include "solver/properties.h"

#include "solver/checks.h"
#include "solver/exhaustive.h"
#include "support/cases.h"

#include <string.h>

void check_recorded_cases(const HopGame *game, guint expected_count) {
  g_autoptr(GPtrArray) cases = case_lines("verdicts.jsonl");
  guint count = 0;
  for (guint place = 0; place < cases->len; place++) {
    g_autoptr(HopLevel) level = case_level(cases->pdata[place]);
    if (level == nullptr || level->game != game)
      continue;
    bool is_beatable = strcmp(case_string(cases->pdata[place], "verdict"), "beatable") == 0;
    g_autoptr(HopSolver) solver =
        solve_expecting(level, is_beatable ? HOP_BEATABLE : HOP_IMPOSSIBLE);
    g_autoptr(GArray) errors = errors_of(solver);
    g_assert_cmpint(errors->len == 0, ==, is_beatable);
    count++;
  }
  g_assert_cmpuint(count, ==, expected_count);
}

void check_against_exhaustive_search(LevelMaker make, guint count) {
  guint tally[HOP_IMPOSSIBLE + 1] = {};
  for (guint32 seed = 0; seed < count; seed++) {
    g_autoptr(HopLevel) level = make(seed);
    HopVerdict truth = exhaustive_verdict(level, HOP_NO_OBJECT, EXHAUSTIVE_STATES);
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

void assert_same_answers(HopSolver *warm, HopSolver *cold) {
  const HopReplay *a = hop_solver_replay(warm), *b = hop_solver_replay(cold);
  if (b != nullptr) {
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

void check_edits_match_cold(LevelMaker make, guint count) {
  guint tally[HOP_IMPOSSIBLE + 1] = {};
  g_autoptr(HopSolver) warm = hop_solver_new();
  for (guint32 seed = 0; seed < count; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopLevel) level = make(seed);
    for (int edit = 0; edit < 30; edit++) {
      g_autoptr(HopLevel) edited = hop_level_copy(level);
      edit_at_random(random, edited);
      if (edit % 7 == 3) /* Breaks off in the middle of its work. */
        hop_solver_solve(warm, edited, g_rand_int_range(random, 0, 60000), nullptr);
      HopVerdict verdict = hop_solver_solve(warm, edited, HOP_DEFAULT_BUDGET, nullptr);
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
