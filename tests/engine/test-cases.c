/* Recorded runs, which the engine must reproduce to the thousandth. */
#include "support/cases.h"

#include <math.h>

constexpr int RUN_SAMPLE_TICKS = 20;
constexpr int RUN_TICKS = 1500;
constexpr int TWEET_SAMPLE_TICKS = 25;
constexpr int TWEET_TICKS = 3000;

static HopMilli thousandths(json_object *list, size_t place) {
  g_assert_cmpuint(place, <, json_object_array_length(list));
  return llround(json_object_get_double(json_object_array_get_idx(list, place)) * 1000);
}

static void assert_stands_at(const HopState *state, json_object *point) {
  g_assert_nonnull(point);
  g_assert_cmpint(state->x, ==, thousandths(point, 0));
  g_assert_cmpint(state->y, ==, thousandths(point, 1));
}

static void check_run(json_object *run) {
  g_test_message("%s", case_string(run, "rule"));
  g_autoptr(HopLevel) level = case_level(run);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_autofree char *text = g_strdup_printf(
      "{\"format\": \"hopwright-replay\", \"version\": 1, \"ticks\": %d, \"inputs\": %s}",
      RUN_TICKS, case_string(run, "inputs"));
  g_autoptr(HopFile) file = file_from_text(text);
  json_object *samples = case_member(run, "every_20_ticks");

  g_auto(HopState) state = hop_state_begin(world);
  HopPlayback playback = hop_playback(world, file->replay, 0);
  for (;; hop_playback_step(&playback, &state)) {
    if (state.tick % RUN_SAMPLE_TICKS == 0 && !hop_playback_is_over(&playback, &state))
      assert_stands_at(&state, json_object_array_get_idx(samples, state.tick / RUN_SAMPLE_TICKS));
    if (hop_playback_is_over(&playback, &state))
      break;
  }
  g_assert_cmpstr(hop_outcome_keys[state.outcome], ==, case_string(run, "outcome"));
  g_assert_cmpint(state.tick, ==, json_object_get_int(case_member(run, "tick")));
  assert_stands_at(&state, case_member(run, "end"));
}

static void test_runs(void) {
  g_autoptr(GPtrArray) runs = case_lines("runs.jsonl");
  g_assert_cmpuint(runs->len, ==, 51);
  for (guint index = 0; index < runs->len; index++)
    check_run(g_ptr_array_index(runs, index));
}

static void check_tweet_run(const HopWorld *world, json_object *run) {
  json_object *flaps = case_member(run, "flaps"), *heights = case_member(run, "y_every_25_ticks");
  g_autoptr(HopReplay) replay = hop_replay_new(nullptr);
  replay->ticks = TWEET_TICKS;
  for (size_t place = 0; place < json_object_array_length(flaps); place++)
    hop_replay_add(replay, thousandths(flaps, place) / 1000, HOP_INPUT_FLAP);

  g_auto(HopState) state = hop_state_begin(world);
  HopPlayback playback = hop_playback(world, replay, 0);
  size_t seen = 0;
  for (;; hop_playback_step(&playback, &state)) {
    if (state.tick % TWEET_SAMPLE_TICKS == 0 && seen < json_object_array_length(heights))
      g_assert_cmpint(state.y, ==, thousandths(heights, seen++));
    if (hop_playback_is_over(&playback, &state))
      break;
  }
  json_object *death = case_member(run, "death_tick");
  g_assert_cmpuint(seen, ==, json_object_array_length(heights));
  g_assert_cmpint(state.outcome, ==, death != nullptr ? HOP_DEAD : HOP_PLAYING);
  g_assert_cmpint(state.tick, ==, death != nullptr ? json_object_get_int(death) : TWEET_TICKS);
}

static void test_tweet_runs(void) {
  g_autofree char *level_text = case_text("tweet-level.json");
  g_autofree char *runs_text = case_text("tweet-runs.json");
  g_autoptr(HopLevel) level = level_from_text(level_text);
  g_autoptr(HopWorld) world = hop_world_new(level);
  json_object *runs = json_tokener_parse(runs_text);
  g_assert_cmpuint(json_object_array_length(runs), ==, 40);
  for (size_t index = 0; index < json_object_array_length(runs); index++)
    check_tweet_run(world, json_object_array_get_idx(runs, index));
  json_object_put(runs);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/cases/runs", test_runs);
  g_test_add_func("/cases/tweet-runs", test_tweet_runs);
  return g_test_run();
}
