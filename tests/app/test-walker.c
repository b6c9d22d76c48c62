/* A maze as hands play it, without a window. */
#include "app/play/run.h"
#include "support/random-maze.h"

constexpr int FRAME_US = 16000;

typedef struct {
  HopWorld *world;
  HopRun *run;
  HopHands hands;
  gint64 now_us;
} Table;

static Table sit_at(const HopLevel *level) {
  Table table = {hop_world_new(level)};
  table.run = hop_run_new(table.world, nullptr);
  hop_run_start(table.run, &table.hands, HOP_CONTROL_NONE);
  return table;
}

static void leave(Table *table) {
  hop_run_free(table->run);
  hop_world_free(table->world);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, leave)

static void pass_frames(Table *table, int count) {
  while (count-- > 0)
    hop_run_advance(table->run, &table->hands, table->now_us += FRAME_US);
}

static void hold(Table *table, HopControl control, HopPoint at, int frames) {
  HopSource source = {HOP_SOURCE_KEY, control};
  hop_hands_press(&table->hands, source, control, at);
  pass_frames(table, frames);
  hop_hands_release(&table->hands, source);
}

static void tap_and_wait(Table *table, HopControl control) {
  hold(table, control, (HopPoint){}, 1);
  while (hop_run_is_moving(table->run))
    pass_frames(table, 1);
}

static HopPoint anywhere(GRand *random) {
  HopMilli x = HOP_PX(g_rand_int_range(random, -40, 400));
  return (HopPoint){x, -HOP_PX(g_rand_int_range(random, -40, 280))};
}

static void test_walking_and_dragging_never_flip(void) {
  gint64 steps = 0;
  for (guint seed = 0; seed < 60; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopLevel) level = random_maze(random, 9, 6, 8);
    hop_level_set_rule(level, HOP_RULE_FLIPS, 9);
    g_auto(Table) table = sit_at(level);
    HopSource finger = {HOP_SOURCE_FINGER};
    hop_hands_press(&table.hands, finger, HOP_CONTROL_POINT, anywhere(random));
    for (int move = 0; move < 100; move++) {
      hop_hands_move(&table.hands, finger, anywhere(random));
      HopControl arrow = g_rand_int_range(random, HOP_CONTROL_LEFT, HOP_CONTROL_DOWN + 1);
      hold(&table, arrow, (HopPoint){}, g_rand_int_range(random, 0, 30));
    }
    g_assert_cmpint(hop_run_state(table.run)->flips, ==, 0);
    steps += hop_run_state(table.run)->steps;
  }
  g_assert_cmpint(steps, >, 1000);
}

static void test_every_try_replays(void) {
  gint64 flips = 0;
  for (guint seed = 0; seed < 200; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopLevel) level = random_maze(random, 9, 6, 8);
    g_auto(Table) table = sit_at(level);
    for (int move = 0; move < 80; move++) {
      HopControl control = g_rand_int_range(random, HOP_CONTROL_LEFT, HOP_CONTROL_POINT + 1);
      HopPoint at = anywhere(random);
      hold(&table, move % 2 ? HOP_CONTROL_ACTION : control, at, g_rand_int_range(random, 0, 20));
    }
    const HopState *played = hop_run_state(table.run);
    g_auto(HopState) replayed = hop_replay_run(table.world, hop_run_replay(table.run));
    g_assert_true(hop_walls_equal(replayed.board, played->board));
    g_assert_cmpint(replayed.tick, ==, played->tick);
    flips += played->flips;
  }
  g_assert_cmpint(flips, >, 50);
}

static void test_hints_lead_to_a_win_at_par(void) {
  g_autoptr(HopLevel) level = maze_from_text("////\n////", 4);
  g_auto(Table) table = sit_at(level);
  tap_and_wait(&table, HOP_CONTROL_HINT);
  g_assert_cmpint(hop_walker_remark(hop_run_walker(table.run)), ==, HOP_REMARK_HINT_HOPELESS);

  hop_level_set_rule(level, HOP_RULE_FLIPS, 5);
  g_auto(Table) richer = sit_at(level);
  for (int flips = 1; flips <= 5; flips++) {
    tap_and_wait(&richer, HOP_CONTROL_HINT);
    tap_and_wait(&richer, HOP_CONTROL_ACTION);
    g_assert_cmpint(hop_run_state(richer.run)->flips, ==, flips);
  }
  hold(&richer, HOP_CONTROL_POINT, level->goal, 60);
  g_assert_cmpint(hop_run_phase(richer.run), ==, HOP_RUN_OVER);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/walker/walking-and-dragging-never-flip", test_walking_and_dragging_never_flip);
  g_test_add_func("/walker/every-try-replays", test_every_try_replays);
  g_test_add_func("/walker/hints-lead-to-a-win-at-par", test_hints_lead_to_a_win_at_par);
  return g_test_run();
}
