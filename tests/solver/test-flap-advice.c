/* What the solver tells a designer about a flap level, beyond the verdict. */
#include "solver/checks.h"
#include "solver/flap-levels.h"
#include "support/cases.h"

#include <string.h>

/* The second pipe follows so closely on the first that it must be at about the same height. */
static HopLevel *step_level(int second_y) {
  HopLevel *level = flap_empty_level(900);
  flap_add_pipe(level, 400, 150, 90);
  flap_add_pipe(level, 500, second_y, 90);
  return level;
}

static void apply_all(const GArray *repairs, HopLevel *level) {
  g_assert_nonnull(repairs);
  for (guint place = 0; place < repairs->len; place++)
    hop_repair_apply(&g_array_index(repairs, HopRepair, place), level);
}

static void assert_one_error(const HopLevel *level, gint object, const char *message) {
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_IMPOSSIBLE);
  g_autoptr(GArray) errors = errors_of(solver);
  g_assert_cmpstr(finding_at(errors, 0)->message, ==, message);
  g_assert_cmpint(finding_at(errors, 0)->object, ==, object);
  g_assert_cmpint(finding_at(errors, 0)->severity, ==, HOP_SEVERITY_ERROR);
  g_assert_cmpuint(errors->len, ==, 1);
}

static void test_measures_are_true(void) {
  int highest = 150;
  for (;; highest++) {
    g_autoptr(HopLevel) level = step_level(highest + 1);
    if (verdict_of(level) != HOP_BEATABLE)
      break;
  }
  g_autoptr(HopLevel) high = step_level(highest + 46);
  assert_one_error(high, 1,
                   "the pipe at x = 500 is 46 px too high to reach from the one before it");

  g_autoptr(HopLevel) narrow = flap_empty_level(900);
  HopObject *pipe = flap_add_pipe(narrow, 400, 150, 40);
  while (verdict_of(narrow) != HOP_BEATABLE)
    pipe->box.height += HOP_PX(1);
  pipe->box.height -= HOP_PX(9);
  assert_one_error(narrow, 0,
                   "the opening of the pipe at x = 400 is 9 px too narrow to fly through");
}

static void test_reasons(void) {
  g_autoptr(HopLevel) shut = flap_empty_level(900);
  flap_add_pipe(shut, 400, 150, 20);
  assert_one_error(
      shut, 0,
      "the opening of the pipe at x = 400 is 20 px high, too narrow for a player of 24 px");

  g_autoptr(HopLevel) low = flap_empty_level(900);
  flap_add_pipe(low, 110, 20, 100);
  /* Eight ticks of falling from 200 leave the head at 215, which must be below the top. */
  assert_one_error(low, 0, "the pipe at x = 110 is 96 px too low to reach from the start");

  g_autoptr(HopLevel) wall = flap_empty_level(900);
  flap_add_pipe(wall, 200, 150, 110);
  hop_level_add(wall, HOP_KIND_HOLE, HOP_PX(500), 0)->box.height = HOP_PX(420);
  assert_one_error(wall, 1, "there is no way past the hole at x = 500, y = 0");

  g_autoptr(HopLevel) weak = flap_empty_level(900);
  hop_level_set_rule(weak, HOP_RULE_FLAP, 200);
  hop_level_set_rule(weak, HOP_RULE_GRAVITY, HOP_PX(1));
  assert_one_error(weak, HOP_NO_OBJECT,
                   "a flap is too weak against gravity to keep the player off the ground");

  g_autoptr(HopLevel) buried = flap_empty_level(900);
  buried->start.y = HOP_PX(-50);
  assert_one_error(buried, HOP_NO_OBJECT,
                   "from the start, every run hits the ground or the ceiling by x = 62.2");
}

static void test_every_place_is_reported(void) {
  const gint shut[] = {3, 4, 17, 29};
  g_autoptr(HopLevel) level = flap_pipes_level(1, 30, 110);
  for (gsize place = 0; place < G_N_ELEMENTS(shut); place++)
    hop_level_object(level, shut[place])->box.height = HOP_PX(place % 2 ? 45 : 10);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_IMPOSSIBLE);
  g_autoptr(GArray) errors = errors_of(solver);
  g_assert_cmpuint(errors->len, ==, G_N_ELEMENTS(shut));
  for (gsize place = 0; place < G_N_ELEMENTS(shut); place++) {
    g_assert_cmpint(finding_at(errors, place)->object, ==, shut[place]);
    g_autoptr(GArray) repairs = hop_solver_repair(solver, finding_at(errors, place));
    apply_all(repairs, level);
  }
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
}

static void test_shield_opens_a_wall(void) {
  g_autoptr(HopLevel) level = flap_empty_level(1600);
  hop_level_add(level, HOP_KIND_SHIELD, HOP_PX(300), HOP_PX(200));
  HopObject *wall = flap_add_pipe(level, 0, 150, 1);
  /* Taken on its last tick, 120, the shield holds through tick 419, when x is 981.8. */
  wall->box.x = HOP_PX(984 - 52) - 1;
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
  wall->box.x += 1;
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
}

static void test_repair_is_smallest(void) {
  g_autoptr(HopLevel) level = step_level(300);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_IMPOSSIBLE);
  g_autoptr(GArray) errors = errors_of(solver);
  g_autoptr(GArray) repairs = hop_solver_repair(solver, finding_at(errors, 0));
  apply_all(repairs, level);
  g_assert_cmpuint(repairs->len, ==, 1);
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);

  HopRepair repair = g_array_index(repairs, HopRepair, 0);
  HopBox was = hop_level_object(hop_solver_level(solver), repair.object)->box;
  HopBox *box = &hop_level_object(level, repair.object)->box;
  box->x -= CLAMP(box->x - was.x, HOP_PX(-1), HOP_PX(1));
  box->y -= CLAMP(box->y - was.y, HOP_PX(-1), HOP_PX(1));
  box->height -= CLAMP(box->height - was.height, HOP_PX(-1), HOP_PX(1));
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
}

/* Mends the first place until there is none. False if some place has no repair. */
static bool mend(HopLevel *level) {
  for (int round = 0; round < 12; round++) {
    HopVerdict verdict;
    g_autoptr(HopSolver) solver = solve_checked(level, &verdict);
    if (verdict == HOP_BEATABLE)
      return true;
    g_autoptr(GArray) errors = errors_of(solver);
    g_autoptr(GArray) repairs = hop_solver_repair(solver, finding_at(errors, 0));
    if (repairs == nullptr)
      return false;
    apply_all(repairs, level);
  }
  return false;
}

static void test_repairs_lead_to_a_win(void) {
  g_autoptr(GPtrArray) cases = case_lines("verdicts.jsonl");
  for (guint place = 0; place < cases->len; place++) {
    g_autoptr(HopLevel) level = case_level(cases->pdata[place]);
    if (level != nullptr && level->game == &hop_flap)
      g_assert_true(mend(level));
  }
  guint unmended = 0;
  for (guint32 seed = 0; seed < 200; seed++) {
    g_autoptr(HopLevel) level = flap_small_level(seed);
    unmended += !mend(level);
  }
  /* These are heaps of objects, where two may have to go before either change helps. */
  g_test_message("%u not mended", unmended);
  g_assert_cmpuint(unmended, <=, 15);
}

static char *codes_warned(const HopLevel *level) {
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  g_autoptr(GArray) warnings = warnings_of(solver);
  GString *codes = g_string_new(nullptr);
  for (guint place = 0; place < warnings->len; place++) {
    const HopFinding *warning = finding_at(warnings, place);
    g_string_append_printf(codes, "%s %d%s;", warning->code, warning->object,
                           strstr(warning->message, "presses") != nullptr ? " presses" : "");
  }
  return g_string_free(codes, FALSE);
}

static void assert_warned(const HopLevel *level, const char *expected) {
  g_autofree char *codes = codes_warned(level);
  g_assert_cmpstr(codes, ==, expected);
}

static void test_warnings(void) {
  g_autoptr(HopLevel) coins = flap_pipes_level(1, 5, 110);
  assert_warned(coins, "");
  hop_level_add(coins, HOP_KIND_COIN, HOP_PX(250), HOP_PX(390));
  hop_level_add(coins, HOP_KIND_COIN, HOP_PX(614), HOP_PX(2));
  assert_warned(coins, "bonus-out-of-reach 6;");
  coins->allow = g_strsplit("bonus-out-of-reach", " ", -1);
  assert_warned(coins, "");

  g_autoptr(HopLevel) hasty = flap_empty_level(2000);
  hop_level_set_rule(hasty, HOP_RULE_FLAP, 800);
  assert_warned(hasty, "machine-only -1 presses;");

  g_autoptr(HopLevel) tight = flap_empty_level(900);
  HopObject *pipe = flap_add_pipe(tight, 400, 150, 40);
  while (verdict_of(tight) != HOP_BEATABLE)
    pipe->box.height += 250;
  assert_warned(tight, "machine-only -1;");
  g_autoptr(HopSolver) solver = solve_expecting(tight, HOP_BEATABLE);
  g_autoptr(HopRating) rating = hop_solver_rate(solver);
  g_assert_cmpint(rating->stars, ==, HOP_MAX_STARS);
}

static void test_route_is_calm(void) {
  g_autoptr(HopLevel) level = flap_pipes_level(2, 30, 130);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  const HopReplay *replay = hop_solver_replay(solver);
  g_assert_cmpint(replay->inputs->len * 28L, <, replay->ticks); /* Level flight takes one in 36. */

  const HopWorld *world = hop_solver_world(solver);
  g_auto(HopState) state = hop_state_begin(world);
  for (HopPlayback run = hop_playback(world, replay, 0); !hop_playback_is_over(&run, &state);) {
    hop_playback_step(&run, &state);
    HopBox roomy = hop_player_box(world, &state);
    roomy.y -= HOP_PX(10);
    roomy.height += HOP_PX(20);
    for (guint index = 0; index < level->objects->len; index++)
      g_assert_false(
          hop_world_harms(world, HOP_KIND_PIPE, hop_level_object(level, index)->box, roomy));
  }
}

static void assert_corridor_holds_route(HopSolver *solver, HopSpan range, HopMilli grain) {
  g_autoptr(GArray) boxes = hop_solver_corridor(solver, range, grain);
  const HopWorld *world = hop_solver_world(solver);
  g_auto(HopState) state = hop_state_begin(world);
  HopPlayback run = hop_playback(world, hop_solver_replay(solver), 0);
  for (; !hop_playback_is_over(&run, &state); hop_playback_step(&run, &state)) {
    HopPoint middle = hop_box_middle(hop_player_box(world, &state));
    if (middle.x >= range.low && middle.x <= range.high)
      g_assert_true(boxes_hold(boxes, middle));
  }
}

static void test_corridor(void) {
  for (guint32 seed = 0; seed < 150; seed++) {
    g_autoptr(HopLevel) level = seed < 4 ? flap_mixed_level(seed, 20, 90) : flap_small_level(seed);
    HopVerdict verdict;
    g_autoptr(HopSolver) solver = solve_checked(level, &verdict);
    if (verdict == HOP_BEATABLE)
      assert_corridor_holds_route(solver, (HopSpan){level->finish / 2, level->finish}, HOP_PX(6));
  }
  g_autoptr(HopLevel) level = flap_pipes_level(5, 100, 110);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  assert_corridor_holds_route(solver, (HopSpan){0, level->finish}, HOP_PX(15));

  g_autoptr(GArray) boxes = hop_solver_corridor(solver, (HopSpan){0, HOP_PX(900)}, 1);
  HopBox pipe = hop_level_object(level, 0)->box;
  HopPoint middle = hop_box_middle(pipe);
  g_assert_true(boxes_hold(boxes, middle));
  g_assert_false(boxes_hold(boxes, (HopPoint){middle.x, pipe.y + HOP_PX(11)}));
  /* Doomed, though not yet dead; and out of reach, though it would win. */
  g_assert_false(boxes_hold(boxes, (HopPoint){pipe.x - HOP_PX(25), pipe.y - HOP_PX(40)}));
  g_assert_false(boxes_hold(boxes, (HopPoint){HOP_PX(90), HOP_PX(350)}));
}

static void test_reach(void) {
  g_autoptr(HopLevel) level = flap_empty_level(900);
  hop_level_add(level, HOP_KIND_SPRING, HOP_PX(300), HOP_PX(38));
  hop_level_add(level, HOP_KIND_COIN, HOP_PX(200), HOP_PX(38));
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  g_autoptr(GArray) boxes = hop_solver_reach(solver, 0);
  /* A launch at 9 from y = 50 rises 157.5 px in 36 ticks, which are 79 px. */
  g_assert_true(boxes_hold(boxes, (HopPoint){HOP_PX(388), HOP_PX(207)}));
  g_assert_false(boxes_hold(boxes, (HopPoint){HOP_PX(388), HOP_PX(210)}));
  g_assert_false(boxes_hold(boxes, (HopPoint){HOP_PX(388), HOP_PX(100)}));
  g_autoptr(GArray) none = hop_solver_reach(solver, 1);
  g_assert_cmpuint(none->len, ==, 0);
}

static void test_state_near(void) {
  g_autoptr(HopLevel) level = flap_pipes_level(6, 10, 100);
  hop_level_object(level, 2)->box.height = HOP_PX(10);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_IMPOSSIBLE);
  g_auto(HopState) state = {};
  HopBox pipe = hop_level_object(level, 5)->box;
  g_assert_true(hop_solver_state_near(solver, (HopPoint){pipe.x + HOP_PX(26), HOP_PX(5)}, &state));
  g_assert_cmpint(ABS(state.x - pipe.x), <, HOP_PX(150));
  /* A flap from there is the first move of a level that starts there. */
  level->start = (HopPoint){state.x, state.y};
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);

  g_assert_true(hop_solver_state_near(solver, (HopPoint){0, HOP_PX(200)}, &state));
  g_assert_cmpint(state.x, >, hop_level_object(level, 2)->box.x + HOP_PX(52));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/flap/measures-are-true", test_measures_are_true);
  g_test_add_func("/flap/reasons", test_reasons);
  g_test_add_func("/flap/every-place-is-reported", test_every_place_is_reported);
  g_test_add_func("/flap/shield-opens-a-wall", test_shield_opens_a_wall);
  g_test_add_func("/flap/repair-is-smallest", test_repair_is_smallest);
  g_test_add_func("/flap/repairs-lead-to-a-win", test_repairs_lead_to_a_win);
  g_test_add_func("/flap/warnings", test_warnings);
  g_test_add_func("/flap/route-is-calm", test_route_is_calm);
  g_test_add_func("/flap/corridor", test_corridor);
  g_test_add_func("/flap/reach", test_reach);
  g_test_add_func("/flap/state-near", test_state_near);
  return g_test_run();
}
