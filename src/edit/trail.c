#include "edit/trail.h"

constexpr int MOST_POINTS = 6000;

static void mark(GArray *trail, const HopWorld *world, const HopState *state) {
  HopPoint middle = hop_box_middle(hop_player_box(world, state));
  g_array_append_val(trail, middle);
}

GArray *hop_trail_new(const HopWorld *world, const HopReplay *replay, HopState *state,
                      gint64 last_tick) {
  GArray *trail = g_array_new(FALSE, FALSE, sizeof(HopPoint));
  HopPlayback playback = hop_playback(world, replay, state->tick);
  playback.end = MIN(playback.end, last_tick);
  gint64 stride = MAX(playback.end - state->tick, 0) / MOST_POINTS + 1;
  for (gint64 ticks = 0; !hop_playback_is_over(&playback, state); ticks++) {
    if (ticks % stride == 0)
      mark(trail, world, state);
    hop_playback_step(&playback, state);
  }
  mark(trail, world, state);
  return trail;
}
