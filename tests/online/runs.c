#include "online/runs.h"

#include "format/write.h"
#include "generate/endless.h"
#include "solver/solver.h"

HopReplay *winning_run(const HopLevel *level) {
  g_autoptr(HopSolver) solver = hop_solver_new();
  g_assert_cmpint(hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr), ==, HOP_BEATABLE);
  HopReplay *replay = hop_replay_new(hop_solver_replay(solver)->inputs);
  replay->ticks = hop_solver_replay(solver)->ticks;
  replay->level = hop_level_fingerprint(level);
  return replay;
}

static HopReplay *win_what_is_dealt(HopEndless *endless, gint64 ticks) {
  const HopWorld *world = hop_endless_world(endless);
  for (;;) {
    g_autoptr(HopLevel) level = hop_endless_to_level(endless);
    g_autoptr(HopReplay) replay = winning_run(level);
    if (replay->ticks > 2 * ticks)
      return g_steal_pointer(&replay);
    HopPoint further = hop_point_on(world->game->forward, 2 * world->finish, 0);
    hop_endless_deal(endless, &(HopState){.x = further.x, .y = further.y});
  }
}

HopReplay *endless_run(const HopGame *game, const HopPreset *preset, guint64 seed, gint64 ticks,
                       HopLevel **dealt) {
  g_autoptr(HopEndless) scout = hop_endless_new(game, preset, seed);
  g_autoptr(HopReplay) route = win_what_is_dealt(scout, ticks);

  g_autoptr(HopEndless) endless = hop_endless_new(game, preset, seed);
  g_auto(HopState) state = hop_state_begin(hop_endless_world(endless));
  HopPlayback playback = hop_playback(hop_endless_world(endless), route, 0);
  while (state.tick < ticks) {
    hop_endless_deal(endless, &state);
    hop_playback_step(&playback, &state);
    g_assert_cmpint(state.outcome, ==, HOP_PLAYING);
  }
  g_autoptr(HopLevel) level = hop_endless_to_level(endless);
  HopReplay *replay = hop_replay_new(nullptr);
  g_array_append_vals(replay->inputs, route->inputs->data, playback.next);
  replay->ticks = ticks;
  replay->level = hop_level_fingerprint(level);
  if (dealt != nullptr)
    *dealt = g_steal_pointer(&level);
  return replay;
}

GBytes *write_variant(const HopReplay *replay, guint count) {
  g_autoptr(GArray) inputs = g_array_copy(replay->inputs);
  for (guint copy = 0; copy < count; copy++)
    g_array_prepend_vals(inputs, replay->inputs->data, 1);
  return hop_replay_write(&(HopReplay){replay->level, replay->ticks, inputs});
}
