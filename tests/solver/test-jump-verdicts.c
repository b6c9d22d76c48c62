/* The jump verdict, against recorded cases, an exhaustive search, and levels that each turn on one
 * rule. Under the classic rules a hop rises 153.76 px, and takes 124 ticks. */
#include "solver/checks.h"
#include "solver/jump-levels.h"
#include "solver/properties.h"

static void test_recorded_cases(void) {
  check_recorded_cases(&hop_jump, 90);
}

static void test_against_exhaustive_search(void) {
  check_against_exhaustive_search(jump_small_level, g_test_slow() ? 5000 : 100);
}

static HopLevel *level_to_edit(guint32 seed) {
  return jump_platforms_level(seed, 250);
}

static void test_edits_match_cold(void) {
  check_edits_match_cold(level_to_edit, g_test_slow() ? 40 : 4);
}

static void test_real_sized_levels_are_decided(void) {
  guint tally[HOP_IMPOSSIBLE + 1] = {};
  for (guint32 seed = 0; seed < (g_test_slow() ? 1000 : 60); seed++) {
    g_autoptr(HopLevel) level = jump_mixed_level(seed, 60);
    jump_level_stretch(level, level->finish / 2, HOP_PX(seed % 140));
    tally[verdict_of(level)]++;
  }
  g_assert_cmpuint(tally[HOP_UNDECIDED], <=, g_test_slow() ? 5 : 0);
  g_assert_cmpuint(MIN(tally[HOP_BEATABLE], tally[HOP_IMPOSSIBLE]), >, 5);
}

static void test_height_to_the_thousandth(void) {
  g_autoptr(HopLevel) level = jump_empty_level(300);
  HopObject *platform = jump_add(level, HOP_KIND_PLATFORM, 0, 153, 65);
  platform->box.y += 760;
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
  platform->box.y++;
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
}

/* The opening leaves room for one x only, 100.1, which not every speed ever gets to from 145. */
static void test_lattice(void) {
  g_autoptr(HopLevel) level = jump_empty_level(150);
  HopObject *pipe = jump_add(level, HOP_KIND_PIPE, 100, 230, 30);
  pipe->box.x += 99;
  pipe->box.width += 2;
  level->start.y = HOP_PX(1);
  hop_level_set_rule(level, HOP_RULE_BOUNCE, HOP_PX(4));
  jump_add(level, HOP_KIND_PLATFORM, 100, 90, 30);
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
  hop_level_set_rule(level, HOP_RULE_SPEED, 2300);
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
}

static void test_ring(void) {
  g_autoptr(HopLevel) level = jump_empty_level(430);
  hop_level_set_rule(level, HOP_RULE_SPEED, 500);
  jump_add(level, HOP_KIND_PLATFORM, 10, 140, 10);
  HopObject *across_the_seam = jump_add(level, HOP_KIND_PLATFORM, 280, 280, 10);
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
  across_the_seam->box.x = HOP_PX(160);
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
}

/* In a short view the only platform is below the camera from the start. */
static void test_camera(void) {
  g_autoptr(HopLevel) level = jump_empty_level(255);
  level->start.y = HOP_PX(250);
  jump_add(level, HOP_KIND_PLATFORM, 145, 140, 65);
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
  hop_level_set_rule(level, HOP_RULE_HEIGHT, HOP_PX(200));
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
}

/* Crossing the middle platform takes several bounces. */
static void test_vanishing(void) {
  g_autoptr(HopLevel) level = jump_empty_level(570);
  hop_level_set_rule(level, HOP_RULE_SPEED, 250);
  jump_add(level, HOP_KIND_PLATFORM, 100, 140, 10);
  jump_add(level, HOP_KIND_PLATFORM, 220, 420, 10);
  HopObject *middle = jump_add(level, HOP_KIND_PLATFORM, 120, 280, 70);
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
  middle->kind = HOP_KIND_VANISHING;
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
}

/* The lift is low enough for a few ticks of its period. A period of one hop is never waited out. */
static void test_waiting(void) {
  g_autoptr(HopLevel) level = jump_empty_level(300);
  HopObject *lift = jump_add(level, HOP_KIND_PLATFORM, 0, 152, 320);
  lift->move = (HopMove){.dy = HOP_PX(120), .period = 125, .phase = 5};
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
  lift->move.period = 124;
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
}

static void test_unrelated_periods(void) {
  g_autoptr(HopLevel) level = jump_empty_level(140 * 31);
  for (int index = 1; index <= 30; index++) {
    jump_add(level, HOP_KIND_PLATFORM, 0, 140 * index, 20)->move =
        (HopMove){.dx = HOP_PX(300), .period = 200 + 7 * index};
  }
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
  jump_level_stretch(level, HOP_PX(3000), HOP_PX(14));
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
}

static bool replay_shoots(const HopSolver *solver) {
  const GArray *inputs = hop_solver_replay(solver)->inputs;
  for (guint place = 0; place < inputs->len; place++) {
    if (g_array_index(inputs, HopTimedInput, place).input >= HOP_INPUT_SHOOT)
      return true;
  }
  return false;
}

static void test_wall_of_monsters(void) {
  g_autoptr(HopLevel) level = jump_empty_level(150);
  HopObject *wall = jump_add(level, HOP_KIND_MONSTER, 0, 200, 320);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  g_assert_true(replay_shoots(solver));
  wall->kind = HOP_KIND_HOLE;
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
  jump_add(level, HOP_KIND_SHIELD, 150, 100, 24);
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
}

/* Only its spring gets high enough, so it must be left alive until then. */
static void test_monster_as_foothold(void) {
  g_autoptr(HopLevel) level = jump_empty_level(700);
  HopObject *monster = jump_add(level, HOP_KIND_MONSTER, 0, 140, 65);
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
  monster->box.width = HOP_PX(320);
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
}

static void test_shield_runs_out(void) {
  g_autoptr(HopLevel) level = jump_ladder_level(1, 10, 320, 150);
  jump_add(level, HOP_KIND_SHIELD, 150, 100, 24);
  HopObject *wall = jump_add(level, HOP_KIND_HOLE, 0, 800, 320);
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
  wall->box.y = HOP_PX(1400);
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
}

static void test_flight(void) {
  g_autoptr(HopLevel) level = jump_empty_level(4800);
  jump_add(level, HOP_KIND_HOLE, 0, 2000, 320);
  HopObject *propeller = jump_add(level, HOP_KIND_PROPELLER, 20, 200, 24);
  g_assert_cmpint(verdict_of(level), ==, HOP_BEATABLE);
  propeller->power = HOP_PX(9);
  g_assert_cmpint(verdict_of(level), ==, HOP_IMPOSSIBLE);
}

static void test_route_is_easy_to_play(void) {
  g_autoptr(HopLevel) level = jump_ladder_level(2, 30, 65, 120);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  const HopWorld *world = hop_solver_world(solver);
  g_assert_cmpuint(hop_solver_replay(solver)->inputs->len, <=, 62);
  g_auto(HopState) state = hop_state_begin(world);
  HopPlayback playback = hop_playback(world, hop_solver_replay(solver), 0);
  guint landings = 0;
  while (!hop_playback_is_over(&playback, &state)) {
    if (!(hop_playback_step(&playback, &state) & HOP_EVENT_BOUNCE) || state.launched_by < 0)
      continue;
    HopBox box = hop_level_object(level, state.launched_by)->box;
    HopMilli off_middle = state.x + world->rules.player_width / 2 - (box.x + box.width / 2);
    g_assert_cmpint(ABS(off_middle), <=, HOP_PX(15));
    landings++;
  }
  g_assert_cmpuint(landings, ==, 30);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/jump/recorded-cases", test_recorded_cases);
  g_test_add_func("/jump/edits-match-cold", test_edits_match_cold);
  g_test_add_func("/jump/real-sized-levels-are-decided", test_real_sized_levels_are_decided);
  g_test_add_func("/jump/height-to-the-thousandth", test_height_to_the_thousandth);
  g_test_add_func("/jump/lattice", test_lattice);
  g_test_add_func("/jump/ring", test_ring);
  g_test_add_func("/jump/camera", test_camera);
  g_test_add_func("/jump/vanishing", test_vanishing);
  g_test_add_func("/jump/waiting", test_waiting);
  g_test_add_func("/jump/unrelated-periods", test_unrelated_periods);
  g_test_add_func("/jump/wall-of-monsters", test_wall_of_monsters);
  g_test_add_func("/jump/monster-as-foothold", test_monster_as_foothold);
  g_test_add_func("/jump/shield-runs-out", test_shield_runs_out);
  g_test_add_func("/jump/flight", test_flight);
  g_test_add_func("/jump/route-is-easy-to-play", test_route_is_easy_to_play);
  g_test_add_func("/jump/against-exhaustive-search", test_against_exhaustive_search);
  return g_test_run();
}
