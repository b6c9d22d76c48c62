/* Time, input and replays as the window has them, without a window. */
#include "app/play/keys.h"
#include "app/play/run.h"
#include "support/physics.h"
#include "support/random-level.h"

#include <gdk/gdkkeysyms.h>

typedef struct {
  HopWorld *world;
  HopRun *run;
  HopHands hands;
  gint64 now_us;
} Player;

static void player_clear(Player *player) {
  hop_run_free(player->run);
  hop_world_free(player->world);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Player, player_clear)

static Player player_of(const HopLevel *level) {
  Player player = {.world = hop_world_new(level)};
  player.run = hop_run_new(player.world, nullptr);
  return player;
}

static Player player_in_empty(const HopGame *game) {
  g_autoptr(HopLevel) level = hop_level_new(game);
  return player_of(level);
}

static HopEvents frame(Player *player, gint64 after_us) {
  player->now_us += after_us;
  return hop_run_advance(player->run, &player->hands, player->now_us);
}

static void ticks(Player *player, int count) {
  while (count-- > 0)
    frame(player, player->world->rules.tick_ms);
}

static HopSource source_of(HopControl control) {
  return (HopSource){HOP_SOURCE_KEY, control};
}

static void press_at(Player *player, HopControl control, int x, int y) {
  hop_hands_press(&player->hands, source_of(control), control, (HopPoint){HOP_PX(x), HOP_PX(y)});
  if (hop_run_phase(player->run) == HOP_RUN_READY) {
    hop_run_start(player->run, &player->hands, control);
    frame(player, 0);
  }
}

static void press(Player *player, HopControl control) {
  press_at(player, control, 0, 0);
}

static void release(Player *player, HopControl control) {
  hop_hands_release(&player->hands, source_of(control));
}

static void tap(Player *player, HopControl control) {
  press(player, control);
  release(player, control);
}

static const HopState *state(const Player *player) {
  return hop_run_state(player->run);
}

static void assert_same_moment(const HopState *a, const HopState *b) {
  g_assert_cmpint(a->tick, ==, b->tick);
  g_assert_cmpint(a->x, ==, b->x);
  g_assert_cmpint(a->y, ==, b->y);
  g_assert_cmpint(a->coins, ==, b->coins);
  g_assert_cmpint(a->outcome, ==, b->outcome);
}

static void test_speed_is_the_same_at_any_rate(void) {
  static const int rates[] = {24, 30, 60, 75, 144, 240};
  for (gsize place = 0; place < G_N_ELEMENTS(rates); place++) {
    g_auto(Player) player = player_in_empty(&hop_jump);
    tap(&player, HOP_CONTROL_ACTION);
    for (gint64 count = 1; count <= 10L * rates[place]; count++)
      frame(&player, count * G_USEC_PER_SEC / rates[place] - player.now_us);
    g_assert_cmpint(state(&player)->tick, ==, 1000);
  }
}

static void test_blend_follows_the_time(void) {
  g_auto(Player) player = player_in_empty(&hop_jump);
  tap(&player, HOP_CONTROL_ACTION);
  frame(&player, 32500);
  HopMoment moment = hop_run_frame(player.run).player;
  g_assert_cmpint(moment.before->tick, ==, 2);
  g_assert_cmpint(moment.after->tick, ==, 3);
  g_assert_cmpfloat(moment.blend, ==, 0.25);
}

static void test_a_stall_does_not_kill(void) {
  g_auto(Player) player = player_in_empty(&hop_flap);
  tap(&player, HOP_CONTROL_ACTION);
  frame(&player, 5L * G_USEC_PER_SEC);
  g_assert_cmpint(state(&player)->tick, ==, 2);
  g_assert_cmpint(hop_run_phase(player.run), ==, HOP_RUN_PLAYING);
}

static void test_no_tap_is_lost(void) {
  g_auto(Player) player = player_in_empty(&hop_flap);
  for (int count = 0; count < 3; count++) {
    tap(&player, HOP_CONTROL_ACTION);
    frame(&player, 1000);
  }
  g_assert_cmpint(state(&player)->tick, ==, 0);
  ticks(&player, 10);
  g_assert_cmpint(state(&player)->flaps, ==, 3);
}

static void test_a_held_key_is_one_flap(void) {
  g_auto(Player) player = player_in_empty(&hop_flap);
  for (int repeat = 0; repeat < 20; repeat++) {
    press(&player, HOP_CONTROL_ACTION);
    ticks(&player, 1);
  }
  g_assert_cmpint(state(&player)->flaps, ==, 1);
}

static void test_steering_by_keys(void) {
  g_auto(Player) player = player_in_empty(&hop_jump);
  tap(&player, HOP_CONTROL_RIGHT);
  ticks(&player, 5);
  g_assert_cmpint(state(&player)->x, ==, 147500);

  press(&player, HOP_CONTROL_RIGHT);
  press(&player, HOP_CONTROL_LEFT);
  ticks(&player, 3);
  g_assert_cmpint(state(&player)->direction, ==, -1);
  release(&player, HOP_CONTROL_LEFT);
  ticks(&player, 1);
  g_assert_cmpint(state(&player)->direction, ==, 1);
  hop_hands_release_all(&player.hands);
  ticks(&player, 1);
  g_assert_cmpint(state(&player)->direction, ==, 0);
}

static void test_steering_by_pointer(void) {
  g_auto(Player) player = player_in_empty(&hop_jump);
  press_at(&player, HOP_CONTROL_POINT, 60, 100);
  ticks(&player, 80);
  g_assert_cmpint(ABS(state(&player)->x + HOP_PX(15) - HOP_PX(60)), <=, 2500);
  g_assert_cmpint(state(&player)->direction, ==, 0);
  g_assert_cmpuint(hop_run_replay(player.run)->inputs->len, ==, 2);

  hop_hands_move(&player.hands, source_of(HOP_CONTROL_POINT), (HopPoint){HOP_PX(-20), HOP_PX(400)});
  ticks(&player, 40);
  g_assert_cmpint(state(&player)->x, >, HOP_PX(250));
  g_assert_false(state(&player)->shot.flying);
}

static void test_shots(void) {
  static const struct {
    HopControl control;
    int x, drift;
  } shots[] = {
      {HOP_CONTROL_ACTION, 0, 0},  {HOP_CONTROL_UP_LEFT, 0, -4}, {HOP_CONTROL_UP_RIGHT, 0, 4},
      {HOP_CONTROL_POINT, 180, 0}, {HOP_CONTROL_POINT, 20, -4},  {HOP_CONTROL_POINT2, 300, 4},
  };
  for (gsize place = 0; place < G_N_ELEMENTS(shots); place++) {
    g_auto(Player) player = player_in_empty(&hop_jump);
    tap(&player, HOP_CONTROL_ACTION);
    ticks(&player, 1);
    g_assert_false(state(&player)->shot.flying);
    press_at(&player, shots[place].control, shots[place].x, 400);
    ticks(&player, 1);
    g_assert_true(state(&player)->shot.flying);
    g_assert_cmpint(state(&player)->shot.vx, ==, HOP_PX(shots[place].drift));
    g_assert_cmpint(state(&player)->direction, ==, 0);
  }
}

static void test_a_pause_holds_time_and_drops_presses(void) {
  g_auto(Player) player = player_in_empty(&hop_flap);
  tap(&player, HOP_CONTROL_ACTION);
  ticks(&player, 4);
  hop_run_pause(player.run);
  g_assert_false(hop_run_is_moving(player.run));
  tap(&player, HOP_CONTROL_ACTION);
  ticks(&player, 100);
  hop_run_resume(player.run, &player.hands);
  ticks(&player, 3);
  g_assert_cmpint(state(&player)->tick, ==, 6);
  g_assert_cmpint(state(&player)->flaps, ==, 1);
}

static void test_it_comes_to_rest(void) {
  g_auto(Player) player = player_in_empty(&hop_flap);
  ticks(&player, 120);
  g_assert_false(hop_run_is_moving(player.run));
  g_assert_cmpint(state(&player)->tick, ==, 0);
  tap(&player, HOP_CONTROL_ACTION);
  HopEvents events = 0;
  while (hop_run_is_moving(player.run))
    events |= frame(&player, 16000);
  g_assert_cmpuint(events, ==, HOP_EVENT_FLAP | HOP_EVENT_DIED);
  g_assert_cmpint(hop_run_phase(player.run), ==, HOP_RUN_OVER);
  g_assert_cmpfloat(hop_run_idle_ms(player.run), ==, HOP_ENDING_MS);
}

static void mash(Player *player, GRand *random) {
  tap(player, HOP_CONTROL_ACTION);
  for (int count = 0; count < 600; count++) {
    HopControl control = g_rand_int_range(random, HOP_CONTROL_LEFT, HOP_CONTROL_PAUSE);
    if (g_rand_int_range(random, 0, 8) == 0)
      press_at(player, control, g_rand_int_range(random, -50, 400),
               g_rand_int_range(random, 0, 480));
    else
      release(player, control);
    frame(player, g_rand_int_range(random, 0, 70000));
  }
}

static void test_every_try_replays_and_races_alike(void) {
  for (guint seed = 0; seed < 100; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopLevel) level = random_level(random, hop_games[seed % PHYSICS_GAME_COUNT], 12);
    g_auto(Player) player = player_of(level);
    g_autoptr(GRand) same = g_rand_copy(random);
    mash(&player, random);
    g_auto(HopState) replayed = hop_replay_run(player.world, hop_run_replay(player.run));
    assert_same_moment(&replayed, state(&player));

    g_auto(Player) rival = player_of(level);
    hop_run_race(rival.run, hop_run_replay(player.run));
    mash(&rival, same);
    assert_same_moment(hop_run_frame(rival.run).ghost.after, state(&rival));
  }
}

static void test_a_try_from_a_state(void) {
  g_auto(Player) first = player_in_empty(&hop_flap);
  tap(&first, HOP_CONTROL_ACTION);
  ticks(&first, 20);
  g_auto(Player) second = player_in_empty(&hop_flap);
  hop_run_free(second.run);
  second.run = hop_run_new(second.world, state(&first));
  tap(&first, HOP_CONTROL_ACTION);
  tap(&second, HOP_CONTROL_ACTION);
  ticks(&first, 10);
  ticks(&second, 10);
  assert_same_moment(state(&first), state(&second));
  g_assert_cmpint(g_array_index(hop_run_replay(second.run)->inputs, HopTimedInput, 0).tick, ==, 20);
}

static void test_seeking_matches_playing(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  g_autoptr(HopLevel) level = hop_level_new(&hop_jump);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_autoptr(HopReplay) replay = random_replay(random, level, 3L * 4096);
  replay->ticks = 3L * 4096;
  g_autoptr(HopTape) tape = hop_tape_new(world, replay);
  g_assert_cmpint(hop_tape_length(tape), ==, replay->ticks);
  static const gint64 places[] = {9000, 0, 4096, 12288, 4095, 1, 8193};
  for (gsize place = 0; place < G_N_ELEMENTS(places); place++) {
    replay->ticks = places[place];
    g_auto(HopState) expected = hop_replay_run(world, replay);
    hop_tape_seek(tape, places[place]);
    assert_same_moment(&tape->after, &expected);
  }
}

static void test_watching(void) {
  g_auto(Player) player = player_in_empty(&hop_jump);
  g_autoptr(HopReplay) replay = hop_replay_new(nullptr);
  replay->ticks = 100;
  hop_run_free(player.run);
  player.run = hop_run_new_watching(player.world, replay);
  hop_run_set_speed(player.run, 4);
  ticks(&player, 11);
  g_assert_cmpint(state(&player)->tick, ==, 40);
  ticks(&player, 50);
  g_assert_cmpint(state(&player)->tick, ==, 100);
  g_assert_cmpint(hop_run_phase(player.run), ==, HOP_RUN_OVER);
  hop_run_seek(player.run, -5);
  g_assert_cmpint(state(&player)->tick, ==, 0);
  g_assert_cmpint(hop_run_phase(player.run), ==, HOP_RUN_PAUSED);
}

static void test_keys_on_any_layout(void) {
  enum { AT_Q = 24, AT_W = 25, AT_R = 27, AT_P = 33, AT_A = 38, AT_D = 40, AT_O = 32 };
  g_assert_cmpint(hop_key_control(GDK_KEY_a, AT_A), ==, HOP_CONTROL_LEFT);
  g_assert_cmpint(hop_key_control(GDK_KEY_P, AT_P), ==, HOP_CONTROL_PAUSE);
  /* Russian. */
  g_assert_cmpint(hop_key_control(GDK_KEY_Cyrillic_ve, AT_D), ==, HOP_CONTROL_RIGHT);
  g_assert_cmpint(hop_key_control(GDK_KEY_Cyrillic_ka, AT_R), ==, HOP_CONTROL_RETRY);
  /* French. */
  g_assert_cmpint(hop_key_control(GDK_KEY_z, AT_W), ==, HOP_CONTROL_UP);
  g_assert_cmpint(hop_key_control(GDK_KEY_a, AT_Q), ==, HOP_CONTROL_UP_LEFT);
  /* Dvorak. */
  g_assert_cmpint(hop_key_control(GDK_KEY_p, AT_R), ==, HOP_CONTROL_PAUSE);
  g_assert_cmpint(hop_key_control(GDK_KEY_r, AT_O), ==, HOP_CONTROL_RETRY);
  g_assert_cmpint(hop_key_control(GDK_KEY_l, AT_P), ==, HOP_CONTROL_NONE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/run/speed-is-the-same-at-any-rate", test_speed_is_the_same_at_any_rate);
  g_test_add_func("/run/blend-follows-the-time", test_blend_follows_the_time);
  g_test_add_func("/run/a-stall-does-not-kill", test_a_stall_does_not_kill);
  g_test_add_func("/run/no-tap-is-lost", test_no_tap_is_lost);
  g_test_add_func("/run/a-held-key-is-one-flap", test_a_held_key_is_one_flap);
  g_test_add_func("/run/steering-by-keys", test_steering_by_keys);
  g_test_add_func("/run/steering-by-pointer", test_steering_by_pointer);
  g_test_add_func("/run/shots", test_shots);
  g_test_add_func("/run/a-pause-holds-time", test_a_pause_holds_time_and_drops_presses);
  g_test_add_func("/run/it-comes-to-rest", test_it_comes_to_rest);
  g_test_add_func("/run/every-try-replays-and-races", test_every_try_replays_and_races_alike);
  g_test_add_func("/run/a-try-from-a-state", test_a_try_from_a_state);
  g_test_add_func("/run/seeking-matches-playing", test_seeking_matches_playing);
  g_test_add_func("/run/watching", test_watching);
  g_test_add_func("/run/keys-on-any-layout", test_keys_on_any_layout);
  return g_test_run();
}
