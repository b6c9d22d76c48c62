#include "engine/check.h"
#include "engine/replay.h"
#include "support/random-maze.h"

/* One input a tick, from words such as "ne se". */
static HopReplay *replay_of(const char *steps) {
  HopReplay *replay = hop_replay_new(nullptr);
  g_auto(GStrv) words = g_strsplit(steps, " ", -1);
  for (guint tick = 0; words[tick] != nullptr; tick++) {
    HopInput input = 0;
    while (!g_str_equal(hop_input_keys[input], words[tick]))
      input++;
    hop_replay_add(replay, tick, input);
  }
  return replay;
}

static HopState walk(const HopLevel *level, const char *steps) {
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_autoptr(HopReplay) replay = replay_of(steps);
  return hop_replay_run(world, replay);
}

static void assert_walk(const HopLevel *level, const char *steps, int across, int down, int flips) {
  g_auto(HopState) end = walk(level, steps);
  g_assert_cmpint(hop_state_site(&end).across, ==, across);
  g_assert_cmpint(hop_state_site(&end).down, ==, down);
  g_assert_cmpint(end.flips, ==, flips);
}

static void add(HopLevel *level, HopObject object) {
  g_array_append_val(level->objects, object);
}

static void test_steps(void) {
  g_autoptr(HopLevel) level = maze_from_text("/\\/\n\\ /", 1);
  assert_walk(level, "ne", 1, 0, 0);
  assert_walk(level, "nw sw", 0, 1, 0);
  assert_walk(level, "ne ne nw", 1, 0, 0);
  assert_walk(level, "se", 1, 2, 1);
  assert_walk(level, "se se ne se", 4, 3, 1);
  /* The wall stays turned, and no flip is left to turn it back. */
  assert_walk(level, "se nw ne", 0, 1, 1);
  hop_level_set_rule(level, HOP_RULE_FLIPS, 2);
  assert_walk(level, "se nw ne", 1, 0, 2);
  add(level, hop_maze_pin((HopCell){0, 0}));
  assert_walk(level, "se", 0, 1, 0);
  assert_walk(level, "ne", 1, 0, 0);
  g_assert_cmpint(hop_walls_get(level->walls, (HopCell){0, 0}), ==, HOP_WALL_RISING);
}

static void test_score(void) {
  g_autoptr(HopLevel) level = maze_from_text("/", 3);
  add(level, hop_maze_coin((HopSite){0, 1}));
  add(level, hop_maze_coin((HopSite){1, 0}));
  add(level, hop_maze_coin((HopSite){1, 0}));
  add(level, hop_maze_coin((HopSite){1, 2}));
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) short_of = walk(level, "ne sw ne");
  g_assert_cmpint(short_of.coins, ==, 3);
  g_assert_cmpint(hop_score(world, &short_of), ==, 0);
  g_auto(HopState) won = walk(level, "nw ne sw ne se sw");
  g_assert_cmpint(won.outcome, ==, HOP_WON);
  g_assert_cmpint(won.tick, ==, 5);
  g_assert_cmpint(hop_maze.effort(&won), ==, 4);
  g_assert_cmpint(hop_score(world, &won), ==, 1000 + 200 + 300);
}

static void test_one_input_is_one_tick(void) {
  g_autoptr(HopLevel) level = maze_from_text("    ", 0);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_autoptr(HopReplay) replay = replay_of("ne se ne");
  g_array_index(replay->inputs, HopTimedInput, 1).tick = 0;
  g_array_index(replay->inputs, HopTimedInput, 2).tick = 4;
  static const int across[] = {0, 1, 2, 2, 2, 3};
  g_auto(HopState) state = hop_state_begin(world);
  for (guint tick = 0; tick < G_N_ELEMENTS(across); tick++) {
    HopPlayback resumed = hop_playback(world, replay, state.tick);
    g_assert_cmpint(hop_trace_point(world, &state).x, ==, HOP_PX(across[tick]));
    g_assert_cmpint(hop_playback_is_over(&resumed, &state), ==, tick == 5);
    hop_playback_step(&resumed, &state);
  }
}

static void test_walls_are_shared_until_changed(void) {
  g_autoptr(HopWalls) first = hop_walls_new(3, 2);
  g_autoptr(HopWalls) second = hop_walls_ref(first);
  hop_walls_set(&second, (HopCell){2, 1}, HOP_WALL_FALLING);
  g_assert_cmpint(hop_walls_get(first, (HopCell){2, 1}), ==, HOP_WALL_NONE);
  g_assert_true(first->row[0] == second->row[0]);
  g_assert_false(hop_walls_equal(first, second));
  g_autoptr(HopWalls) cut = hop_walls_resized(second, 2, 2);
  g_autoptr(HopWalls) grown = hop_walls_resized(cut, 3, 2);
  g_assert_true(hop_walls_equal(first, grown));
}

static void test_sites(void) {
  g_autoptr(HopWalls) walls = hop_walls_new(5, 3);
  g_assert_cmpuint(hop_site_count(5, 3), ==, 6 * 3 + 5 * 4);
  for (guint number = 0; number < hop_site_count(5, 3); number++) {
    HopSite site = hop_site_numbered(5, number);
    HopSide side;
    HopCell cell = hop_site_name(walls, site, &side);
    g_assert_true(hop_walls_contain(walls, cell));
    g_assert_cmpuint(hop_site_number(5, hop_site_of(cell, side)), ==, number);
    HopPoint near = {hop_site_point(site).x + HOP_PX(9), hop_site_point(site).y - HOP_PX(9)};
    g_assert_true(hop_sites_equal(hop_site_near(walls, near), site));
  }
}

static void test_design_faults(void) {
  g_autoptr(HopLevel) level = maze_from_text("//", 0);
  level->goal = level->start;
  add(level, hop_maze_pin((HopCell){2, 0}));
  add(level, hop_maze_coin((HopSite){4, 1}));
  add(level, hop_maze_coin((HopSite){4, 1}));
  g_autoptr(GArray) findings = hop_findings_new();
  hop_check_design(level, findings);
  static const char *const codes[] = {"past-finish", "outside-field", "stacked-twins"};
  g_assert_cmpuint(findings->len, ==, G_N_ELEMENTS(codes));
  for (guint place = 0; place < findings->len; place++)
    g_assert_cmpstr(g_array_index(findings, HopFinding, place).code, ==, codes[place]);
  g_auto(HopState) end = walk(level, "ne");
  g_assert_cmpint(end.outcome, ==, HOP_WON);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/maze/steps", test_steps);
  g_test_add_func("/maze/score", test_score);
  g_test_add_func("/maze/one-input-is-one-tick", test_one_input_is_one_tick);
  g_test_add_func("/maze/walls-are-shared-until-changed", test_walls_are_shared_until_changed);
  g_test_add_func("/maze/sites", test_sites);
  g_test_add_func("/maze/design-faults", test_design_faults);
  return g_test_run();
}
