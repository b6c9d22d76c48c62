/* Each object, in each game. The player drops from (100, 200) onto what lies beneath. */
#include "run.h"

constexpr guint LANDS = HOP_EVENT_BOUNCE | HOP_EVENT_SPRING;

static Run drop(const HopGame *game) {
  return run_new(game, 100, 200);
}

/* Wide enough to be beneath a flap player for a whole test. */
static HopObject *add_floor(Run *run, HopKind kind, int top) {
  return run_add_sized(run, kind, 0, top - 10, 5000, 10);
}

static void assert_launched(const Run *run, int y, HopMilli vy) {
  g_assert_cmpint(run->state.outcome, ==, HOP_PLAYING);
  g_assert_cmpint(run->state.y, ==, HOP_PX(y));
  g_assert_cmpint(run->state.vy, ==, vy);
}

static void test_default_sizes(gconstpointer data) {
  const HopGame *game = data;
  const HopPoint pipe = game == &hop_flap ? (HopPoint){52, 110} : (HopPoint){110, 32};
  const HopPoint flight = game == &hop_flap ? (HopPoint){0, 0} : (HopPoint){24, 24};
  const HopPoint sizes[] = {pipe,     {65, 16}, {65, 16}, {65, 16}, {18, 12}, {65, 60},
                            {65, 60}, {24, 24}, {24, 24}, flight,   flight};
  for (HopKind kind = 0; kind < (HopKind)G_N_ELEMENTS(sizes); kind++) {
    HopBox box = hop_object_make(game, kind, 0, 0).box;
    g_assert_cmpint(box.width, ==, HOP_PX(sizes[kind].x));
    g_assert_cmpint(box.height, ==, HOP_PX(sizes[kind].y));
  }
}

static void test_platform(gconstpointer game) {
  g_auto(Run) run = drop(game);
  add_floor(&run, HOP_KIND_PLATFORM, 150);
  for (int bounce = 0; bounce < 3; bounce++) {
    run_until(&run, HOP_EVENT_BOUNCE);
    assert_launched(&run, 150, run.level->rules.bounce);
  }
}

static void test_platform_from_below(gconstpointer game) {
  g_auto(Run) run = drop(game);
  add_floor(&run, HOP_KIND_PLATFORM, 190);
  add_floor(&run, HOP_KIND_PLATFORM, 230);
  run_until(&run, LANDS);
  g_assert_cmpint(run.state.y, ==, HOP_PX(190));
  run_until(&run, LANDS);
  g_assert_cmpint(run.state.y, ==, HOP_PX(230));
}

static void test_vanishing_and_breaking(gconstpointer game) {
  g_auto(Run) run = drop(game);
  add_floor(&run, HOP_KIND_BREAKING, 180);
  add_floor(&run, HOP_KIND_VANISHING, 150);
  add_floor(&run, HOP_KIND_PLATFORM, 100);
  g_assert_cmpuint(run_until(&run, HOP_EVENT_BREAK | LANDS), ==, HOP_EVENT_BREAK);
  g_assert_cmpint(run.state.vy, <, 0);
  run_until(&run, HOP_EVENT_VANISH);
  assert_launched(&run, 150, run.level->rules.bounce);
  g_assert_cmpuint(run_until(&run, HOP_EVENT_BREAK | LANDS), ==, HOP_EVENT_BOUNCE);
  assert_launched(&run, 100, run.level->rules.bounce);
}

static void test_spring(gconstpointer game) {
  for (HopMilli power = 0; power <= 7500; power += 7500) {
    g_auto(Run) run = drop(game);
    add_floor(&run, HOP_KIND_SPRING, 150)->power = power;
    run_until(&run, HOP_EVENT_SPRING);
    assert_launched(&run, 150, power != 0 ? power : run.level->rules.spring);
  }
}

static void test_which_holds(gconstpointer game) {
  g_auto(Run) run = drop(game);
  add_floor(&run, HOP_KIND_SPRING, 150)->box.y -= 1;
  add_floor(&run, HOP_KIND_SPRING, 150)->power = HOP_PX(1);
  add_floor(&run, HOP_KIND_VANISHING, 150);
  add_floor(&run, HOP_KIND_PLATFORM, 150)->box.x -= 1;
  run_until(&run, LANDS);
  g_assert_cmpint(run.state.launched_by, ==, 2);
}

static void test_rising_platform(gconstpointer game) {
  g_auto(Run) run = drop(game);
  add_floor(&run, HOP_KIND_PLATFORM, 170)->move = (HopMove){0, HOP_PX(200), 20, 0};
  run_until(&run, LANDS);
  g_assert_cmpint(run.state.tick, ==, 2);
  assert_launched(&run, 210, run.level->rules.bounce);
}

static void test_stomp(gconstpointer game) {
  g_auto(Run) run = drop(game);
  add_floor(&run, HOP_KIND_MONSTER, 150);
  add_floor(&run, HOP_KIND_MONSTER, 150);
  add_floor(&run, HOP_KIND_PLATFORM, 140);
  run_until(&run, LANDS);
  assert_launched(&run, 150, run.level->rules.spring);
  g_assert_cmpint(run.state.monsters, ==, 2);
}

/* An object whose bottom is `gap` thousandths above the head after the first tick. */
static HopOutcome meet_overhead(const HopGame *game, HopKind kind, HopMilli gap) {
  g_auto(Run) run = drop(game);
  const HopRules *rules = &run.level->rules;
  run_add(&run, kind, 100, 200)->box.y += rules->player_height - rules->gravity + gap;
  run_ticks(&run, 1);
  return run.state.outcome;
}

static void test_hazards(gconstpointer game) {
  for (HopKind kind = HOP_KIND_MONSTER; kind <= HOP_KIND_HOLE; kind++) {
    g_assert_cmpint(meet_overhead(game, kind, 0), ==, HOP_DEAD);
    g_assert_cmpint(meet_overhead(game, kind, 1), ==, HOP_PLAYING);
  }
  g_auto(Run) run = drop(game);
  add_floor(&run, HOP_KIND_HOLE, 150);
  run_until(&run, HOP_EVENT_DIED);
  g_assert_cmpint(run.state.killed_by, ==, 0);
}

/* A pipe whose opening leaves the player these margins after the first tick. */
static HopOutcome meet_pipe(const HopGame *game, HopMilli before, HopMilli after) {
  g_auto(Run) run = drop(game);
  HopRules rules = run.level->rules;
  HopBox *box = &run_add(&run, HOP_KIND_PIPE, 100, 200)->box;
  if (game == &hop_flap)
    *box = (HopBox){box->x, box->y - rules.gravity - before, 9000,
                    before + rules.player_height + after};
  else
    *box = (HopBox){box->x - before, box->y, before + rules.player_width + after, 9000};
  run_ticks(&run, 1);
  return run.state.outcome;
}

static void test_pipe(gconstpointer game) {
  g_assert_cmpint(meet_pipe(game, 1, 1), ==, HOP_PLAYING);
  g_assert_cmpint(meet_pipe(game, 0, 1), ==, HOP_DEAD);
  g_assert_cmpint(meet_pipe(game, 1, 0), ==, HOP_DEAD);
  g_assert_cmpint(meet_pipe(game, HOP_PX(90), HOP_PX(-80)), ==, HOP_DEAD);
}

static void test_coin(gconstpointer game) {
  g_auto(Run) run = drop(game);
  add_floor(&run, HOP_KIND_COIN, 170);
  add_floor(&run, HOP_KIND_PLATFORM, 150);
  run_until(&run, HOP_EVENT_COIN);
  g_assert_cmpint(run_score(&run), ==, game == &hop_flap ? 1 : 200 + 100);
  g_assert_false(run_ticks(&run, 300) & HOP_EVENT_COIN);
}

static void test_shield(gconstpointer game) {
  g_auto(Run) run = drop(game);
  run_add_sized(&run, HOP_KIND_HOLE, 0, 0, 5000, 900);
  run_add_sized(&run, HOP_KIND_PIPE, 100, 100, game == &hop_flap ? 5000 : 1, 1);
  run_add(&run, HOP_KIND_MONSTER, 100, 200);
  run_add(&run, HOP_KIND_SHIELD, 100, 200);
  add_floor(&run, HOP_KIND_PLATFORM, 90);
  g_assert_cmpuint(run_ticks(&run, 1), ==, HOP_EVENT_SHIELD | HOP_EVENT_MONSTER_KILLED);
  run_until(&run, HOP_EVENT_DIED);
  g_assert_cmpint(run.state.tick, ==, 1 + (game == &hop_flap ? 300 : 500));
}

static void test_second_shield(gconstpointer game) {
  g_auto(Run) run = drop(game);
  hop_level_set_rule(run.level, HOP_RULE_TICK_MS, 30000);
  run_add_sized(&run, HOP_KIND_HOLE, 0, 0, 5000, 900);
  run_add(&run, HOP_KIND_SHIELD, 100, 200);
  add_floor(&run, HOP_KIND_SHIELD, 110);
  add_floor(&run, HOP_KIND_PLATFORM, 90);
  run_ticks(&run, 1);
  run_until(&run, HOP_EVENT_SHIELD);
  gint64 taken = run.state.tick;
  run_until(&run, HOP_EVENT_DIED);
  g_assert_cmpint(run.state.tick, ==, taken + 167);
}

static void test_movement(void) {
  const HopMove move = {1000, -1000, 7, -1};
  static const HopMilli offsets[] = {285, 0, 285, 571, 857, 857, 571, 285, 0};
  for (gsize tick = 0; tick < G_N_ELEMENTS(offsets); tick++) {
    HopBox box = hop_box_at_tick((HopBox){}, &move, (gint64)tick);
    g_assert_cmpint(box.x, ==, offsets[tick]);
    g_assert_cmpint(box.y, ==, -offsets[tick]);
  }
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
      {"default-sizes", test_default_sizes},
      {"platform", test_platform},
      {"platform-from-below", test_platform_from_below},
      {"vanishing-and-breaking", test_vanishing_and_breaking},
      {"spring", test_spring},
      {"which-holds", test_which_holds},
      {"rising-platform", test_rising_platform},
      {"stomp", test_stomp},
      {"hazards", test_hazards},
      {"pipe", test_pipe},
      {"coin", test_coin},
      {"shield", test_shield},
      {"second-shield", test_second_shield},
  };
  const HopGame *games[] = {&hop_flap, &hop_jump};
  g_test_init(&argc, &argv, nullptr);
  for (gsize game = 0; game < G_N_ELEMENTS(games); game++) {
    for (gsize test = 0; test < G_N_ELEMENTS(tests); test++) {
      g_autofree char *path = g_strdup_printf("/objects/%s/%s", games[game]->key, tests[test].name);
      g_test_add_data_func(path, games[game], tests[test].run);
    }
  }
  g_test_add_func("/objects/movement", test_movement);
  return g_test_run();
}
