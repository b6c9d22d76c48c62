#include "run.h"

static void test_preset(void) {
  static const HopRules expected = {10000, 320000, 480000, 30000, 59000, 2500,
                                    80,    80,     12000,  0,     5000,  10000};
  g_autoptr(HopLevel) level = hop_level_new(&hop_jump);
  g_assert_true(hop_rules_equal(&level->rules, &expected));
  g_assert_true(level->start.x == HOP_PX(145) && level->start.y == 0);
}

static void test_ground_and_finish(void) {
  g_auto(Run) run = run_new(&hop_jump, 145, 0);
  run.level->finish = 9760;
  g_assert_cmpuint(run_ticks(&run, 1), ==, HOP_EVENT_BOUNCE);
  g_assert_true(run.state.y == 0 && run.state.vy == 5000);
  g_assert_cmpuint(run_ticks(&run, 9), ==, HOP_EVENT_WON);
  g_assert_cmpint(hop_jump.effort(&run.state), ==, 3);
  g_assert_cmpint(run_score(&run), ==, 9);
}

static void test_steering_round_the_ring(void) {
  g_auto(Run) run = run_new(&hop_jump, 1, 0);
  run_press(&run, HOP_INPUT_LEFT);
  run_ticks(&run, 2);
  g_assert_cmpint(run.state.x, ==, HOP_PX(316));
  run_press(&run, HOP_INPUT_RIGHT);
  run_press(&run, HOP_INPUT_STOP);
  run_ticks(&run, 2);
  g_assert_cmpint(run.state.x, ==, HOP_PX(316));
  run_press(&run, HOP_INPUT_RIGHT);
  run_ticks(&run, 4);
  g_assert_cmpint(run.state.x, ==, HOP_PX(6));
}

static bool survives(int player_x, HopKind kind, int x, int width) {
  g_auto(Run) run = run_new(&hop_jump, player_x, 100);
  run_add_sized(&run, kind, x, 100, width, 20);
  return !(run_ticks(&run, 1) & HOP_EVENT_DIED);
}

static void test_seam(void) {
  g_assert_false(survives(300, HOP_KIND_HOLE, 10, 5));
  g_assert_true(survives(300, HOP_KIND_HOLE, 11, 5));
  g_assert_false(survives(5, HOP_KIND_HOLE, 315, 10));
  g_assert_true(survives(6, HOP_KIND_HOLE, 315, 10));
  g_assert_false(survives(100, HOP_KIND_HOLE, 100 - 640, 5));

  g_assert_true(survives(305, HOP_KIND_PIPE, 300, 80));
  g_assert_true(survives(29, HOP_KIND_PIPE, 300, 80));
  g_assert_false(survives(30, HOP_KIND_PIPE, 300, 80));
  g_assert_true(survives(0, HOP_KIND_PIPE, 0, 320));
  g_assert_false(survives(0, HOP_KIND_PIPE, 0, 319));
}

static void test_camera(void) {
  g_auto(Run) run = run_new(&hop_jump, 100, 1000);
  run_add(&run, HOP_KIND_PLATFORM, 100, 759 - 16);
  run_add(&run, HOP_KIND_HOLE, 100, 759 - 60);
  run_add_sized(&run, HOP_KIND_PIPE, 0, 749, 1, 10);
  run_ticks(&run, 1);
  g_assert_cmpint(run.state.camera, ==, HOP_PX(760) - 80);
  /* Nothing below the camera holds or harms, and it never comes down. */
  g_assert_cmpuint(run_until(&run, ~0U), ==, HOP_EVENT_DIED);
  g_assert_cmpint(run.state.killed_by, ==, HOP_NO_OBJECT);
  g_assert_cmpint(run.state.camera, ==, HOP_PX(760) - 80);
  g_assert_cmpint(run.state.y + HOP_PX(59), <, run.state.camera);
  g_assert_cmpint(run.state.y - run.state.vy + HOP_PX(59), >=, run.state.camera);
  g_assert_cmpint(run_score(&run), ==, 1000);
}

static void check_flight(HopKind kind, HopMilli power, HopMilli speed, HopMilli gravity) {
  g_auto(Run) run = run_new(&hop_jump, 100, 100);
  run_add(&run, kind, 100, 100)->power = power;
  run_add(&run, HOP_KIND_MONSTER, 100, 200);
  run_add(&run, HOP_KIND_HOLE, 100, 200);
  run_add(&run, HOP_KIND_PIPE, 200, 200);
  /* It overtakes the feet, which would otherwise be a landing. */
  run_add(&run, HOP_KIND_PLATFORM, 100, 0)->move = (HopMove){0, HOP_PX(500), 20, 0};
  run_ticks(&run, 1);
  for (; speed >= 2000; speed -= gravity) {
    g_assert_cmpint(run.state.vy, ==, speed);
    g_assert_true(hop_state_is_protected(&run.state));
    run_ticks(&run, 1);
  }
  g_assert_cmpint(run.state.vy, ==, 0);
  g_assert_false(hop_state_is_protected(&run.state));
  g_assert_cmpint(run_score(&run), ==, run.state.y / 1000 + 100);
}

static void test_flights(void) {
  check_flight(HOP_KIND_PROPELLER, 0, 10000, 10);
  check_flight(HOP_KIND_JETPACK, 0, 15000, 8);
  check_flight(HOP_KIND_JETPACK, 6000, 6000, 8);
}

static void test_new_flight_replaces_old(void) {
  g_auto(Run) run = run_new(&hop_jump, 100, 100);
  run_add(&run, HOP_KIND_JETPACK, 100, 100);
  run_add(&run, HOP_KIND_PROPELLER, 100, 400);
  run_ticks(&run, 1);
  run_until(&run, HOP_EVENT_FLIGHT);
  run_ticks(&run, 1);
  g_assert_cmpint(run.state.vy, ==, 9990);
}

static void test_shot_path(void) {
  static const HopMilli ends[] = {HOP_PX(11), HOP_PX(311), HOP_PX(31)};
  for (int way = 0; way < 3; way++) {
    g_auto(Run) run = run_new(&hop_jump, 0, 0);
    g_assert_cmpuint(run_press(&run, HOP_INPUT_SHOOT + way), ==, HOP_EVENT_SHOT);
    run_ticks(&run, 5);
    g_assert_cmpuint(run_press(&run, HOP_INPUT_SHOOT), ==, 0);
    g_assert_cmpint(run.state.shot.x, ==, ends[way]);
    g_assert_cmpint(run.state.shot.y, ==, HOP_PX(59 + 5 * 12));
    run_ticks(&run, 29);
    g_assert_true(run.state.shot.flying);
    run_ticks(&run, 1);
    g_assert_cmpuint(run_press(&run, HOP_INPUT_SHOOT), ==, HOP_EVENT_SHOT);
  }
}

static void test_shot_kills_one_monster(void) {
  g_auto(Run) run = run_new(&hop_jump, 100, 0);
  run_add(&run, HOP_KIND_HOLE, 100, 240);
  run_add(&run, HOP_KIND_MONSTER, 100, 401);
  run_add(&run, HOP_KIND_MONSTER, 100, 400);
  run_add(&run, HOP_KIND_MONSTER, 100, 500);
  for (int victim = 2; victim >= 1; victim--) {
    run_press(&run, HOP_INPUT_SHOOT);
    run_until(&run, HOP_EVENT_MONSTER_KILLED);
    g_assert_false(run.state.shot.flying);
    g_assert_nonnull(hop_state_find_used(&run.state, victim));
    g_assert_cmpint(run.state.monsters, ==, 3 - victim);
  }
  run_press(&run, HOP_INPUT_SHOOT);
  g_assert_false(run_ticks(&run, 100) & HOP_EVENT_MONSTER_KILLED);
  g_assert_null(hop_state_find_used(&run.state, 0));
  g_assert_cmpint(run_score(&run), ==, 153 + 200);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/jump/preset", test_preset);
  g_test_add_func("/jump/ground-and-finish", test_ground_and_finish);
  g_test_add_func("/jump/steering", test_steering_round_the_ring);
  g_test_add_func("/jump/seam", test_seam);
  g_test_add_func("/jump/camera", test_camera);
  g_test_add_func("/jump/flights", test_flights);
  g_test_add_func("/jump/new-flight", test_new_flight_replaces_old);
  g_test_add_func("/jump/shot-path", test_shot_path);
  g_test_add_func("/jump/shot-kills-one-monster", test_shot_kills_one_monster);
  return g_test_run();
}
