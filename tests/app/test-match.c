/* What each press means on the play page. */
#include "app/play/match.h"

static HopHands hands;
static gint64 now_us;

static HopWish tap(HopMatch *match, HopControl control) {
  HopSource source = {HOP_SOURCE_KEY, 0};
  hop_hands_press(&hands, source, control, (HopPoint){});
  hop_hands_release(&hands, source);
  return hop_match_press(match, &hands, control);
}

static void pass_ms(HopMatch *match, int ms) {
  for (; ms > 0; ms -= 10)
    hop_run_advance(match->run, &hands, now_us += 10000);
}

static HopMatch *begun(HopMatch *match) {
  hop_hands_release_all(&hands);
  hop_match_begin(match);
  return match;
}

static void assert_phase(const HopMatch *match, HopRunPhase phase) {
  g_assert_cmpint(hop_run_phase(match->run), ==, phase);
}

static void test_only_the_games_controls_start_it(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  g_autoptr(HopMatch) match = begun(hop_match_new(level, nullptr));
  tap(match, HOP_CONTROL_LEFT);
  tap(match, HOP_CONTROL_PAUSE);
  pass_ms(match, 100);
  assert_phase(match, HOP_RUN_READY);
  g_assert_false(hop_match_take_try(match));
  tap(match, HOP_CONTROL_POINT);
  pass_ms(match, 100);
  assert_phase(match, HOP_RUN_PLAYING);
  g_assert_true(hop_match_take_try(match));
  g_assert_false(hop_match_take_try(match));
}

static void test_going_back_pauses_first(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_jump);
  g_autoptr(HopMatch) match = begun(hop_match_new(level, nullptr));
  tap(match, HOP_CONTROL_LEFT);
  g_assert_cmpint(tap(match, HOP_CONTROL_BACK), ==, HOP_WISH_NOTHING);
  assert_phase(match, HOP_RUN_PAUSED);
  g_assert_cmpint(tap(match, HOP_CONTROL_BACK), ==, HOP_WISH_LEAVE);
  tap(match, HOP_CONTROL_PAUSE);
  assert_phase(match, HOP_RUN_PLAYING);
  match->leaves_at_once = true;
  g_assert_cmpint(tap(match, HOP_CONTROL_BACK), ==, HOP_WISH_LEAVE);
}

static void test_a_late_flap_does_not_retry(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  g_autoptr(HopMatch) match = begun(hop_match_new(level, nullptr));
  tap(match, HOP_CONTROL_ACTION);
  while (hop_run_phase(match->run) != HOP_RUN_OVER)
    pass_ms(match, 10);
  pass_ms(match, 200);
  g_assert_cmpint(tap(match, HOP_CONTROL_ACTION), ==, HOP_WISH_NOTHING);
  g_assert_cmpint(tap(match, HOP_CONTROL_RETRY), ==, HOP_WISH_RETRY);
  pass_ms(match, 300);
  g_assert_cmpint(tap(match, HOP_CONTROL_ACTION), ==, HOP_WISH_RETRY);
}

static void test_a_showing(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_jump);
  g_autoptr(HopReplay) replay = hop_replay_new(nullptr);
  replay->ticks = 300;
  g_autoptr(HopMatch) match = begun(hop_match_new_watching(level, replay));
  tap(match, HOP_CONTROL_ACTION);
  assert_phase(match, HOP_RUN_PAUSED);
  tap(match, HOP_CONTROL_RIGHT);
  g_assert_cmpint(hop_run_state(match->run)->tick, ==, 200);
  tap(match, HOP_CONTROL_RIGHT);
  g_assert_cmpint(tap(match, HOP_CONTROL_ACTION), ==, HOP_WISH_RETRY);
  g_assert_false(hop_match_take_try(match));
}

/* Keeps to the height of the next opening, well enough to outlast the first deal. */
static bool should_flap(const HopMatch *match) {
  const HopState *state = hop_run_state(match->run);
  HopBookmark bookmark = {};
  HopSpan ahead = {state->x, state->x + HOP_PX(700)};
  HopNear near = hop_near(hop_run_frame(match->run).world, ahead, &bookmark);
  for (const HopBody *body; (body = hop_near_next(&near));)
    if (body->kind == HOP_KIND_PIPE)
      return state->y + 2 * state->vy < hop_body_at(body, state->tick).y + HOP_PX(10);
  return state->y < HOP_PX(200);
}

static void test_an_endless_try_replays_on_what_was_dealt(void) {
  g_autoptr(HopLevel) sample = hop_level_new(&hop_flap);
  g_autoptr(HopMatch) match = hop_match_new_endless(sample);
  g_random_set_seed(1);
  gint64 best = 0;
  for (int try = 0; try < 10; try++) {
    tap(begun(match), HOP_CONTROL_ACTION);
    for (int step = 0; step < 6000 && hop_run_phase(match->run) != HOP_RUN_OVER; step++) {
      if (should_flap(match) && hands.latched_count == 0)
        tap(match, HOP_CONTROL_ACTION);
      pass_ms(match, 10);
    }
    g_autoptr(HopLevel) dealt = hop_match_dealt(match);
    g_autoptr(HopWorld) world = hop_world_new(dealt);
    g_auto(HopState) replayed = hop_replay_run(world, hop_run_replay(match->run));
    g_assert_cmpint(replayed.y, ==, hop_run_state(match->run)->y);
    g_assert_cmpint(hop_score(world, &replayed), ==, hop_match_score(match));
    best = MAX(best, replayed.pipes);
  }
  g_assert_cmpint(best, >, 15);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/match/only-the-games-controls-start-it", test_only_the_games_controls_start_it);
  g_test_add_func("/match/going-back-pauses-first", test_going_back_pauses_first);
  g_test_add_func("/match/a-late-flap-does-not-retry", test_a_late_flap_does_not_retry);
  g_test_add_func("/match/a-showing", test_a_showing);
  g_test_add_func("/match/endless", test_an_endless_try_replays_on_what_was_dealt);
  return g_test_run();
}
