#include "run.h"

static void test_presets(void) {
  static const HopRules expected[] = {
      {16667, 720000, 420000, 34000, 24000, 2200, 250, 250, 10000, 4600, 6000, 9000,
       HOP_CEILING_SOLID},
      {30000, 480000, 420000, 34000, 24000, 3000, 1000, 800, 8000, 8000, 10000, 14000,
       HOP_CEILING_DEADLY},
      {9000, 150000, 150000, 9000, 9000, 1000, 40, 40, 9000, 1000, 1500, 2500, HOP_CEILING_OPEN},
  };
  static const HopPoint starts[] = {{60000, 200000}, {60000, 200000}, {37000, 51000}};
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  for (gsize preset = 0; preset < G_N_ELEMENTS(expected); preset++) {
    hop_level_set_preset(level, &hop_flap.presets[preset]);
    g_assert_true(hop_rules_equal(&level->rules, &expected[preset]));
    g_assert_cmpmem(&level->preset->start, sizeof(HopPoint), &starts[preset], sizeof(HopPoint));
  }
}

static void test_rise_gravity(void) {
  g_auto(Run) run = run_new(&hop_flap, 0, 200);
  hop_level_set_rule(run.level, HOP_RULE_GRAVITY, 3000);
  g_assert_cmpint(run.level->rules.rise_gravity, ==, 3000);
  hop_level_set_rule(run.level, HOP_RULE_RISE_GRAVITY, 2300);
  run_press(&run, HOP_INPUT_FLAP);
  static const HopMilli speeds[] = {2300, 0, -3000, -6000, -9000, -10000, -10000};
  for (gsize tick = 0; tick < G_N_ELEMENTS(speeds); tick++) {
    HopMilli before = run.state.y;
    run_ticks(&run, 1);
    g_assert_cmpint(run.state.y - before, ==, speeds[tick]);
    g_assert_cmpint(run.state.x, ==, 2200 * run.state.tick);
  }
}

static void test_flap_never_lowers(void) {
  g_auto(Run) run = run_new(&hop_flap, 0, 12);
  run_add(&run, HOP_KIND_SPRING, 10, 0);
  run_until(&run, HOP_EVENT_SPRING);
  run_press(&run, HOP_INPUT_FLAP);
  g_assert_cmpint(run.state.vy, ==, 9000);
  g_assert_cmpuint(run_press(&run, HOP_INPUT_SHOOT), ==, 0);
  g_assert_cmpint(hop_flap.effort(&run.state), ==, 1);
}

/* The state after one flap that takes the head `excess` thousandths above the view. */
static HopState flap_to_ceiling(HopCeiling ceiling, HopMilli excess) {
  g_auto(Run) run = run_new(&hop_flap, 0, 420 - 24);
  run.level->start.y += excess - 4350;
  hop_level_set_rule(run.level, HOP_RULE_CEILING, ceiling);
  run_press(&run, HOP_INPUT_FLAP);
  run_ticks(&run, 1);
  return run.state;
}

static void test_ceilings(void) {
  g_assert_cmpint(flap_to_ceiling(HOP_CEILING_SOLID, 0).vy, ==, 4350);
  g_assert_cmpint(flap_to_ceiling(HOP_CEILING_SOLID, 1).vy, ==, 0);
  g_assert_cmpint(flap_to_ceiling(HOP_CEILING_SOLID, 1).y, ==, HOP_PX(396));
  g_assert_cmpint(flap_to_ceiling(HOP_CEILING_DEADLY, -1).outcome, ==, HOP_PLAYING);
  g_assert_cmpint(flap_to_ceiling(HOP_CEILING_DEADLY, 0).outcome, ==, HOP_DEAD);
  g_assert_cmpint(flap_to_ceiling(HOP_CEILING_OPEN, 900).y, ==, HOP_PX(396) + 900);
}

static HopOutcome first_tick(HopMilli start_y, HopMilli finish) {
  g_auto(Run) run = run_new(&hop_flap, 0, 0);
  run.level->start.y = start_y;
  run.level->finish = finish;
  run_add(&run, HOP_KIND_SHIELD, 0, 0);
  run_ticks(&run, 1);
  return run.state.outcome;
}

static void test_ground_and_finish(void) {
  g_assert_cmpint(first_tick(251, 2201), ==, HOP_PLAYING);
  g_assert_cmpint(first_tick(251, 2200), ==, HOP_WON);
  /* Neither the finish nor a shield saves from the ground. */
  g_assert_cmpint(first_tick(250, 2200), ==, HOP_DEAD);
}

static void test_no_flying_over_a_pipe(void) {
  g_auto(Run) run = run_new(&hop_flap, 0, 90000);
  hop_level_set_rule(run.level, HOP_RULE_CEILING, HOP_CEILING_OPEN);
  run_add(&run, HOP_KIND_PIPE, 100, 100);
  run_until(&run, HOP_EVENT_DIED);
  g_assert_cmpint(run.state.tick, ==, 30);
  g_assert_cmpint(run_score(&run), ==, 0);
}

static void test_pipes_score_once(void) {
  g_auto(Run) run = run_new(&hop_flap, 0, 400);
  hop_level_set_rule(run.level, HOP_RULE_SPEED, HOP_PX(30));
  hop_level_set_rule(run.level, HOP_RULE_GRAVITY, 1);
  run_add_sized(&run, HOP_KIND_PIPE, 50, 0, 10, 500);
  run_add_sized(&run, HOP_KIND_PIPE, 61, 0, 1, 500);
  /* This one falls behind, and overtakes the player again. */
  run_add_sized(&run, HOP_KIND_PIPE, 100, 0, 1, 500)->move = (HopMove){HOP_PX(340), 0, 20, 16};
  run_ticks(&run, 2);
  g_assert_cmpint(run_score(&run), ==, 0);
  run_ticks(&run, 1);
  g_assert_cmpint(run_score(&run), ==, 2);
  run_ticks(&run, 100);
  g_assert_cmpint(run_score(&run), ==, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/flap/presets", test_presets);
  g_test_add_func("/flap/rise-gravity", test_rise_gravity);
  g_test_add_func("/flap/flap-never-lowers", test_flap_never_lowers);
  g_test_add_func("/flap/ceilings", test_ceilings);
  g_test_add_func("/flap/ground-and-finish", test_ground_and_finish);
  g_test_add_func("/flap/no-flying-over-a-pipe", test_no_flying_over_a_pipe);
  g_test_add_func("/flap/pipes-score-once", test_pipes_score_once);
  return g_test_run();
}
