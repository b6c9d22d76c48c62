#include "app/play/match.h"

HopMatch *hop_match_new(const HopLevel *level, const HopState *from) {
  HopMatch *match = g_new0(HopMatch, 1);
  match->level = hop_level_copy_without_objects(level);
  match->world = hop_world_new(level);
  if (from != NULL) {
    match->from = g_new0(HopState, 1);
    hop_state_assign(match->from, from);
  }
  return match;
}

HopMatch *hop_match_new_watching(const HopLevel *level, const HopReplay *replay) {
  HopMatch *match = hop_match_new(level, NULL);
  match->watched = hop_replay_new(replay->inputs);
  match->watched->ticks = replay->ticks;
  return match;
}

void hop_match_free(HopMatch *match) {
  hop_level_free(match->level);
  hop_world_free(match->world);
  if (match->from != NULL)
    hop_state_clear(match->from);
  g_free(match->from);
  g_clear_pointer(&match->watched, hop_replay_free);
  g_free(match);
}

HopRun *hop_match_begin(HopMatch *match) {
  if (match->watched != NULL)
    return hop_run_new_watching(match->world, match->watched);
  return hop_run_new(match->world, match->from);
}

double hop_match_progress(const HopMatch *match, const HopState *state) {
  const HopWorld *world = match->world;
  HopMilli start = hop_point_along(world->start, world->game->forward);
  HopMilli now = hop_point_along((HopPoint){state->x, state->highest}, world->game->forward);
  return CLAMP((double)(now - start) / (double)MAX(world->finish - start, 1), 0, 1);
}
