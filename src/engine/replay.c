#include "engine/replay.h"

constexpr int DEFAULT_RUN_OUT_MS = 60000;

HopReplay *hop_replay_new(GArray *inputs) {
  HopReplay *replay = g_new0(HopReplay, 1);
  replay->ticks = HOP_DEFAULT_TICKS;
  replay->inputs =
      inputs != nullptr ? g_array_ref(inputs) : g_array_new(FALSE, FALSE, sizeof(HopTimedInput));
  return replay;
}

void hop_replay_free(HopReplay *replay) {
  g_free(replay->level);
  g_array_unref(replay->inputs);
  g_free(replay->unknown);
  g_free(replay);
}

void hop_replay_add(HopReplay *replay, gint64 tick, HopInput input) {
  HopTimedInput timed = {(gint32)tick, input};
  g_array_append_val(replay->inputs, timed);
}

static const HopTimedInput *input_at(const GArray *inputs, guint place) {
  return &g_array_index(inputs, HopTimedInput, place);
}

/* Each input takes a tick, so one that shares its tick waits for the next. With no clock, nothing
 * happens after the last. */
static HopPlayback playback_in_turns(const HopWorld *world, const HopReplay *replay, gint64 tick) {
  HopPlayback playback = {world, replay->inputs, 0, replay->ticks};
  gint64 done_at = 0;
  for (guint place = 0; place < replay->inputs->len; place++) {
    done_at = MAX(done_at, input_at(replay->inputs, place)->tick) + 1;
    playback.next += done_at <= tick;
  }
  if (replay->ticks == HOP_DEFAULT_TICKS)
    playback.end = MAX(done_at, 1);
  return playback;
}

HopPlayback hop_playback(const HopWorld *world, const HopReplay *replay, gint64 tick) {
  if (world->game->takes_turns)
    return playback_in_turns(world, replay, tick);
  const GArray *inputs = replay->inputs;
  HopPlayback playback = {world, inputs, 0, replay->ticks};
  if (replay->ticks == HOP_DEFAULT_TICKS) {
    gint64 last = inputs->len > 0 ? input_at(inputs, inputs->len - 1)->tick : 0;
    playback.end = last + hop_rules_ticks(&world->rules, DEFAULT_RUN_OUT_MS);
  }
  for (guint beyond = inputs->len; playback.next < beyond;) {
    guint middle = playback.next + (beyond - playback.next) / 2;
    if (input_at(inputs, middle)->tick < tick)
      playback.next = middle + 1;
    else
      beyond = middle;
  }
  return playback;
}

HopEvents hop_playback_step(HopPlayback *playback, HopState *state) {
  HopEvents events = 0;
  while (playback->next < playback->inputs->len) {
    const HopTimedInput *timed = input_at(playback->inputs, playback->next);
    if (timed->tick > state->tick)
      break;
    events |= hop_apply(playback->world, state, timed->input);
    playback->next++;
    if (playback->world->game->takes_turns)
      break;
  }
  return events | hop_step(playback->world, state);
}

HopState hop_replay_run(const HopWorld *world, const HopReplay *replay) {
  HopState state = hop_state_begin(world);
  HopPlayback playback = hop_playback(world, replay, 0);
  while (!hop_playback_is_over(&playback, &state))
    hop_playback_step(&playback, &state);
  return state;
}
