/* What the jump solver tells a designer: errors, repairs, warnings, corridor, reach and states. */
#include "solver/checks.h"
#include "solver/exhaustive.h"
#include "solver/jump-levels.h"
#include "support/cases.h"

#include <string.h>

static void assert_error(const GArray *errors, guint place, gint object, const char *message) {
  g_assert_cmpstr(finding_at(errors, place)->message, ==, message);
  g_assert_cmpint(finding_at(errors, place)->object, ==, object);
}

/* Returns whether there was a repair. */
static bool repair_first_place(HopLevel *level) {
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_IMPOSSIBLE);
  g_autoptr(GArray) errors = errors_of(solver);
  g_autoptr(GArray) repairs = hop_solver_repair(solver, finding_at(errors, 0));
  for (guint place = 0; repairs != nullptr && place < repairs->len; place++)
    hop_repair_apply(&g_array_index(repairs, HopRepair, place), level);
  return repairs != nullptr;
}

static HopLevel *level_of_four_faults(void) {
  HopLevel *level = jump_empty_level(1100);
  hop_level_set_rule(level, HOP_RULE_SPEED, HOP_PX(1));
  jump_add(level, HOP_KIND_PLATFORM, 100, 100, 65);
  jump_add(level, HOP_KIND_PLATFORM, 100, 300, 65);
  jump_add(level, HOP_KIND_PLATFORM, 100, 400, 10);
  jump_add(level, HOP_KIND_PLATFORM, 260, 540, 10);
  jump_add(level, HOP_KIND_PLATFORM, 240, 640, 65);
  jump_add(level, HOP_KIND_PLATFORM, 240, 780, 65);
  jump_add(level, HOP_KIND_PLATFORM, 240, 920, 65);
  jump_add(level, HOP_KIND_PIPE, 250, 900, 30);
  return level;
}

static void test_every_place_is_named(void) {
  g_autoptr(HopLevel) level = level_of_four_faults();
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_IMPOSSIBLE);
  g_autoptr(GArray) errors = errors_of(solver);
  assert_error(
      errors, 0, 1,
      "no platform in reach above y = 100: the next way up, at y = 284, is 46.24 px too high");
  assert_error(
      errors, 1, 3,
      "no platform in reach above y = 400: the next way up, at y = 524, is too far to the side");
  assert_error(errors, 2, 7, "no way up gets past the pipe at y = 868");
  assert_error(errors, 3, HOP_NO_OBJECT,
               "no platform in reach above y = 920: the finish is 26.24 px too high");
  g_assert_cmpstr(finding_at(errors, 3)->pointer, ==, "/finish");
  g_assert_cmpuint(errors->len, ==, 4);
}

/* Each repair, taken alone, removes its own error and no other. */
static void test_each_place_is_repaired(void) {
  g_autoptr(HopLevel) level = level_of_four_faults();
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_IMPOSSIBLE);
  g_autoptr(GArray) errors = errors_of(solver);
  for (guint place = 0; place < errors->len; place++) {
    g_autoptr(GArray) repairs = hop_solver_repair(solver, finding_at(errors, place));
    g_assert_nonnull(repairs);
    g_autoptr(HopLevel) mended = hop_level_copy(level);
    for (guint index = 0; index < repairs->len; index++)
      hop_repair_apply(&g_array_index(repairs, HopRepair, index), mended);
    g_autoptr(HopSolver) after = solve_expecting(mended, HOP_IMPOSSIBLE);
    g_autoptr(GArray) left = errors_of(after);
    g_assert_cmpuint(left->len, ==, errors->len - 1);
    for (guint index = 0; index < left->len; index++)
      g_assert_cmpint(finding_at(left, index)->object, !=, finding_at(errors, place)->object);
  }
}

static void test_repair_is_smallest(void) {
  for (int drag = -40; drag <= 40; drag += 80) {
    g_autoptr(HopLevel) level = jump_ladder_level(1, 8, 65, 140);
    HopBox *box = &hop_level_object(level, 4)->box;
    HopMilli y = box->y;
    box->y += HOP_PX(drag);
    g_assert_true(repair_first_place(level));
    g_assert_cmpint(box->y - y, ==, HOP_PX(drag > 0 ? 13 : -13));
    g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
  }
}

static void test_bad_starts(void) {
  g_autoptr(HopLevel) level = jump_ladder_level(1, 8, 65, 140);
  level->start.y = HOP_PX(-10);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_IMPOSSIBLE);
  g_autoptr(GArray) errors = errors_of(solver);
  g_assert_cmpstr(finding_at(errors, 0)->pointer, ==, "/start");
  g_assert_true(repair_first_place(level));
  g_assert_cmpint(level->start.y, ==, 0);

  jump_add(level, HOP_KIND_MONSTER, 130, 60, 65);
  hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr);
  g_autoptr(GArray) in_monster = errors_of(solver);
  g_assert_cmpint(finding_at(in_monster, 0)->object, ==, 8);
  g_assert_true(repair_first_place(level));
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
}

static void test_recorded_cases_are_repaired(void) {
  g_autoptr(GPtrArray) cases = case_lines("verdicts.jsonl");
  for (guint place = 0; place < cases->len; place++) {
    g_autoptr(HopLevel) level = case_level(cases->pdata[place]);
    if (level == nullptr || level->game != &hop_jump)
      continue;
    for (int repairs = 0; verdict_of(level) != HOP_BEATABLE; repairs++) {
      if (repairs == 6 || !repair_first_place(level))
        g_error("case %u is still impossible after %d repairs", place + 1, repairs);
    }
  }
}

static bool warns_of(const GArray *warnings, gint object) {
  for (guint place = 0; place < warnings->len; place++) {
    const HopFinding *warning = finding_at(warnings, place);
    if (warning->object == object && strcmp(warning->code, "bonus-out-of-reach") == 0)
      return true;
  }
  return false;
}

static void test_bonus_warnings(void) {
  g_autoptr(HopLevel) level = jump_empty_level(700);
  hop_level_set_rule(level, HOP_RULE_SPEED, 500);
  for (int top = 140; top < 700; top += 140)
    jump_add(level, HOP_KIND_PLATFORM, 140, top, 20);
  jump_add(level, HOP_KIND_COIN, 20, 60, 24);  /* A walk along the ground. */
  jump_add(level, HOP_KIND_COIN, 300, 640, 4); /* Too far to the side. */
  jump_add(level, HOP_KIND_COIN, 60, 640, 4);  /* Only on the way to a fall. */
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  g_autoptr(GArray) warnings = warnings_of(solver);
  g_assert_false(warns_of(warnings, 4));
  g_assert_true(warns_of(warnings, 5));
  g_assert_true(warns_of(warnings, 6));
}

static void test_bonus_warnings_against_exhaustive_search(void) {
  guint out_of_reach = 0, warned = 0;
  for (guint32 seed = 0; seed < (g_test_slow() ? 3000 : 150); seed++) {
    g_autoptr(HopLevel) level = jump_small_level(seed);
    for (guint index = 0; index < level->objects->len; index++) {
      HopKind *kind = &hop_level_object(level, index)->kind;
      /* Shots are what makes the search slow. */
      *kind = *kind == HOP_KIND_MONSTER ? HOP_KIND_SPRING : *kind;
    }
    gint coin = (gint)level->objects->len;
    hop_level_add(level, HOP_KIND_COIN, 0, 0)->box =
        (HopBox){HOP_PX(seed % 40), level->finish + HOP_PX(25) - HOP_PX(seed % 41), 1, 1};
    HopVerdict verdict;
    g_autoptr(HopSolver) solver = solve_checked(level, &verdict);
    if (verdict != HOP_BEATABLE)
      continue;
    g_autoptr(GArray) warnings = warnings_of(solver);
    bool is_out = exhaustive_verdict(level, coin, EXHAUSTIVE_STATES) == HOP_IMPOSSIBLE;
    g_assert_true(is_out || !warns_of(warnings, coin));
    out_of_reach += is_out;
    warned += warns_of(warnings, coin);
  }
  g_assert_cmpuint(warned, >, 5);
  g_assert_cmpuint(warned, >=, out_of_reach * 9 / 10);
}

static HopPoint middle_of(const HopWorld *world, const HopState *state) {
  return (HopPoint){hop_mod(state->x + world->rules.player_width / 2, world->rules.width),
                    state->y + world->rules.player_height / 2};
}

static void test_corridor_holds_the_route(void) {
  for (guint32 seed = 0; seed < 12; seed++) {
    g_autoptr(HopLevel) level = jump_platforms_level(seed, seed % 2 ? 20 : 120);
    jump_add(level, HOP_KIND_HOLE, 100, 700, 65);
    hop_level_set_rule(level, HOP_RULE_SPEED, seed % 3 ? 2500 : 2300);
    g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
    const HopWorld *world = hop_solver_world(solver);
    g_autoptr(GArray) boxes = hop_solver_corridor(solver, (HopSpan){0, G_MAXINT32}, HOP_PX(4));
    g_auto(HopState) state = hop_state_begin(world);
    HopPlayback playback = hop_playback(world, hop_solver_replay(solver), 0);
    while (!hop_playback_is_over(&playback, &state)) {
      hop_playback_step(&playback, &state);
      g_assert_true(boxes_hold(boxes, middle_of(world, &state)));
    }
    g_assert_false(boxes_hold(boxes, (HopPoint){HOP_PX(130), HOP_PX(670)}));
  }
}

/* Two towers lead to the finish, and a third platform, between them, to nothing. */
static void test_corridor_shows_other_ways(void) {
  g_autoptr(HopLevel) level = jump_empty_level(840);
  hop_level_set_rule(level, HOP_RULE_WIDTH, HOP_PX(1500));
  jump_add(level, HOP_KIND_PLATFORM, 600, 140, 40);
  jump_add(level, HOP_KIND_PLATFORM, 600, 280, 40);
  for (int top = 140; top < 840; top += 140) {
    jump_add(level, HOP_KIND_PLATFORM, 100, top, 40);
    jump_add(level, HOP_KIND_PLATFORM, 1100, top, 40);
  }
  hop_level_set_rule(level, HOP_RULE_HEIGHT, HOP_PX(320));
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  g_autoptr(GArray) boxes = hop_solver_corridor(solver, (HopSpan){0, HOP_PX(900)}, HOP_PX(2));
  g_assert_true(boxes_hold(boxes, (HopPoint){HOP_PX(120), HOP_PX(500)}));
  g_assert_true(boxes_hold(boxes, (HopPoint){HOP_PX(1120), HOP_PX(500)}));
  g_assert_false(boxes_hold(boxes, (HopPoint){HOP_PX(620), HOP_PX(440)}));
}

static void test_reach(void) {
  g_autoptr(HopLevel) level = jump_empty_level(900);
  hop_level_set_rule(level, HOP_RULE_SPEED, HOP_PX(1));
  jump_add(level, HOP_KIND_PLATFORM, 150, 100, 20);
  jump_add(level, HOP_KIND_SPRING, 20, 1000, 18);
  jump_add(level, HOP_KIND_BREAKING, 20, 50, 65);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_IMPOSSIBLE);
  g_autoptr(GArray) hop = hop_solver_reach(solver, 0);
  /* The feet's middle leaves at 185 at most, and is last at y = 250 some 72 ticks later. */
  g_assert_true(boxes_hold(hop, (HopPoint){HOP_PX(252), HOP_PX(250)}));
  g_assert_false(boxes_hold(hop, (HopPoint){HOP_PX(266), HOP_PX(250)}));
  g_assert_false(boxes_hold(hop, (HopPoint){HOP_PX(160), HOP_PX(258)}));
  g_autoptr(GArray) spring = hop_solver_reach(solver, 1);
  g_assert_true(boxes_hold(spring, (HopPoint){HOP_PX(300), HOP_PX(1618)}));
  g_assert_false(boxes_hold(spring, (HopPoint){HOP_PX(30), HOP_PX(1626)}));
  g_autoptr(GArray) breaking = hop_solver_reach(solver, 2);
  g_assert_cmpuint(breaking->len, ==, 0);
}

/* Among still platforms, a state at rest or at a bounce is as good as a start there. Returns
 * whether it was one of those, and so could be checked. */
static bool check_can_be_won_from(const HopLevel *level, const HopState *state) {
  if (state->vy != 0 && state->vy != level->rules.bounce)
    return false;
  g_autoptr(HopLevel) rest = hop_level_copy(level);
  rest->start = (HopPoint){state->x, state->y};
  g_assert_cmpint(verdict_of(rest), ==, HOP_BEATABLE);
  return true;
}

static void test_state_near(void) {
  g_autoptr(HopLevel) level = jump_ladder_level(3, 20, 40, 120);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  g_auto(HopState) state = {};
  guint checked = 0;
  for (int y = 30; y < 2400; y += 170) {
    HopPoint point = {HOP_PX(y % 320), HOP_PX(y)};
    g_assert_true(hop_solver_state_near(solver, point, &state));
    g_assert_cmpint(ABS(middle_of(hop_solver_world(solver), &state).y - point.y), <, HOP_PX(120));
    checked += check_can_be_won_from(level, &state);
  }
  g_assert_cmpuint(checked, >, 10);

  jump_level_stretch(level, HOP_PX(1500), HOP_PX(120));
  g_assert_cmpint(hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr), ==, HOP_IMPOSSIBLE);
  g_assert_true(hop_solver_state_near(solver, (HopPoint){0, HOP_PX(200)}, &state));
  g_assert_cmpint(state.y, ==, HOP_PX(1680));
  level->finish += HOP_PX(200);
  hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr);
  g_assert_false(hop_solver_state_near(solver, (HopPoint){0, HOP_PX(200)}, &state));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/jump/every-place-is-named", test_every_place_is_named);
  g_test_add_func("/jump/each-place-is-repaired", test_each_place_is_repaired);
  g_test_add_func("/jump/repair-is-smallest", test_repair_is_smallest);
  g_test_add_func("/jump/bad-starts", test_bad_starts);
  g_test_add_func("/jump/recorded-cases-are-repaired", test_recorded_cases_are_repaired);
  g_test_add_func("/jump/bonus-warnings", test_bonus_warnings);
  g_test_add_func("/jump/bonus-warnings-against-exhaustive-search",
                  test_bonus_warnings_against_exhaustive_search);
  g_test_add_func("/jump/corridor-holds-the-route", test_corridor_holds_the_route);
  g_test_add_func("/jump/corridor-shows-other-ways", test_corridor_shows_other_ways);
  g_test_add_func("/jump/reach", test_reach);
  g_test_add_func("/jump/state-near", test_state_near);
  return g_test_run();
}
