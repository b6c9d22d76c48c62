#include "app/play/tape.h"

constexpr int TICKS_PER_MARK = 4096;

static void mark_out(HopTape *tape) {
  HopState *state = &tape->after;
  do {
    if (state->tick % TICKS_PER_MARK == 0) {
      g_array_set_size(tape->marks, tape->marks->len + 1);
      hop_state_assign(&g_array_index(tape->marks, HopState, tape->marks->len - 1), state);
    }
    if (!hop_playback_is_over(&tape->playback, state))
      hop_playback_step(&tape->playback, state);
  } while (!hop_playback_is_over(&tape->playback, state));
}

HopTape *hop_tape_new(const HopWorld *world, const HopReplay *replay) {
  HopTape *tape = g_new0(HopTape, 1);
  tape->replay = hop_replay_new(replay->inputs);
  tape->replay->ticks = MIN(hop_playback(world, replay, 0).end, HOP_LONGEST_TAPE);
  tape->playback = hop_playback(world, tape->replay, 0);
  tape->after = hop_state_begin(world);
  tape->marks = g_array_new(FALSE, TRUE, sizeof(HopState));
  g_array_set_clear_func(tape->marks, (GDestroyNotify)hop_state_clear);
  mark_out(tape);
  tape->replay->ticks = tape->after.tick;
  hop_tape_seek(tape, 0);
  return tape;
}

void hop_tape_free(HopTape *tape) {
  hop_state_clear(&tape->before);
  hop_state_clear(&tape->after);
  hop_replay_free(tape->replay);
  g_array_unref(tape->marks);
  g_free(tape);
}

HopEvents hop_tape_step(HopTape *tape) {
  hop_state_assign(&tape->before, &tape->after);
  return hop_tape_is_over(tape) ? 0 : hop_playback_step(&tape->playback, &tape->after);
}

void hop_tape_seek(HopTape *tape, gint64 tick) {
  tick = CLAMP(tick, 0, tape->replay->ticks);
  guint mark = MIN(tick / TICKS_PER_MARK, tape->marks->len - 1);
  hop_state_assign(&tape->after, &g_array_index(tape->marks, HopState, mark));
  tape->playback = hop_playback(tape->playback.world, tape->replay, tape->after.tick);
  while (tape->after.tick < tick)
    hop_playback_step(&tape->playback, &tape->after);
  hop_state_assign(&tape->before, &tape->after);
}
