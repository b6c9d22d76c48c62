#include "app/play/match.h"

#include "app/play/scheme.h"
#include "app/words.h"

#include <glib/gi18n.h>

/* The press that came too late to save a run must not start the next. */
constexpr int RETRY_GUARD_MS = 400;
constexpr int SEEK_STEP_MS = 2000;

static HopMatch *match_without_world(const HopLevel *level) {
  HopMatch *match = g_new0(HopMatch, 1);
  match->level = hop_level_copy_without_objects(level);
  hop_match_set_caption(match, level->text[HOP_TEXT_AUTHOR]);
  return match;
}

HopMatch *hop_match_new_endless(const HopLevel *sample) {
  return match_without_world(sample);
}

HopMatch *hop_match_new(const HopLevel *level, const HopState *from) {
  HopMatch *match = match_without_world(level);
  match->world = hop_world_new(level);
  if (from != nullptr) {
    match->from = g_new0(HopState, 1);
    hop_state_assign(match->from, from);
  }
  return match;
}

static HopReplay *share_replay(const HopReplay *replay) {
  HopReplay *shared = hop_replay_new(replay->inputs);
  shared->ticks = replay->ticks;
  return shared;
}

HopMatch *hop_match_new_racing(const HopLevel *level, const HopReplay *ghost) {
  HopMatch *match = hop_match_new(level, nullptr);
  match->ghost = share_replay(ghost);
  return match;
}

HopMatch *hop_match_new_watching(const HopLevel *level, const HopReplay *replay) {
  HopMatch *match = hop_match_new(level, nullptr);
  match->watched = share_replay(replay);
  match->leaves_at_once = true;
  hop_match_set_caption(match, _("Replay"));
  return match;
}

void hop_match_free(HopMatch *match) {
  g_clear_pointer(&match->run, hop_run_free);
  g_clear_pointer(&match->world, hop_world_free);
  g_clear_pointer(&match->endless, hop_endless_free);
  g_clear_pointer(&match->watched, hop_replay_free);
  g_clear_pointer(&match->ghost, hop_replay_free);
  if (match->from != nullptr)
    hop_state_clear(match->from);
  g_free(match->from);
  hop_level_free(match->level);
  g_free(match->caption);
  g_free(match);
}

void hop_match_set_caption(HopMatch *match, const char *caption) {
  g_free(match->caption);
  match->caption = hop_brief_text(caption);
}

void hop_match_begin(HopMatch *match) {
  g_clear_pointer(&match->run, hop_run_free);
  g_clear_pointer(&match->endless, hop_endless_free);
  match->is_try_taken = false;
  if (hop_match_is_endless(match)) {
    match->seed = g_random_int();
    match->endless = hop_endless_new(match->level->game, match->level->preset, match->seed);
    match->run = hop_run_new_endless(match->endless);
  } else if (hop_match_is_watched(match)) {
    match->run = hop_run_new_watching(match->world, match->watched);
  } else {
    match->run = hop_run_new(match->world, match->from);
  }
  if (match->ghost != nullptr)
    hop_run_race(match->run, match->ghost);
}

static bool is_tap(HopControl control) {
  return control == HOP_CONTROL_ACTION || control == HOP_CONTROL_POINT;
}

static HopWish toggle(HopMatch *match, HopHands *hands) {
  HopRunPhase phase = hop_run_phase(match->run);
  if (phase == HOP_RUN_OVER && hop_match_is_watched(match))
    return HOP_WISH_RETRY;
  if (phase == HOP_RUN_PLAYING)
    hop_run_pause(match->run);
  else
    hop_run_resume(match->run, hands);
  return HOP_WISH_NOTHING;
}

static HopWish press_in_showing(HopMatch *match, HopHands *hands, HopControl control) {
  gint64 tick = hop_run_state(match->run)->tick;
  gint64 step = hop_rules_ticks(&match->world->rules, SEEK_STEP_MS);
  if (is_tap(control))
    return toggle(match, hands);
  if (control == HOP_CONTROL_LEFT || control == HOP_CONTROL_RIGHT)
    hop_run_seek(match->run, control == HOP_CONTROL_LEFT ? tick - step : tick + step);
  return control == HOP_CONTROL_UP ? HOP_WISH_SPEED : HOP_WISH_NOTHING;
}

static HopWish press_in_try(HopMatch *match, HopHands *hands, HopControl control) {
  if (is_tap(control) && hop_run_state(match->run)->outcome == HOP_DEAD &&
      hop_run_idle_ms(match->run) >= RETRY_GUARD_MS)
    return HOP_WISH_RETRY;
  if (hop_schemes[match->level->game->id]->controls & HOP_BIT(control))
    hop_run_start(match->run, hands, control);
  return HOP_WISH_NOTHING;
}

HopWish hop_match_press(HopMatch *match, HopHands *hands, HopControl control) {
  bool pauses_first = !match->leaves_at_once && hop_run_phase(match->run) == HOP_RUN_PLAYING;
  switch (control) {
  case HOP_CONTROL_PAUSE:
    return toggle(match, hands);
  case HOP_CONTROL_BACK:
    return pauses_first ? toggle(match, hands) : HOP_WISH_LEAVE;
  case HOP_CONTROL_RETRY:
    return HOP_WISH_RETRY;
  default:
    return hop_match_is_watched(match) ? press_in_showing(match, hands, control)
                                       : press_in_try(match, hands, control);
  }
}

bool hop_match_take_try(HopMatch *match) {
  gint64 first_tick = match->from != nullptr ? match->from->tick : 0;
  if (match->run == nullptr || match->is_try_taken || hop_match_is_watched(match) ||
      hop_run_state(match->run)->tick == first_tick)
    return false;
  match->is_try_taken = true;
  return true;
}

HopLevel *hop_match_dealt(const HopMatch *match) {
  return hop_endless_to_level(match->endless);
}

gint64 hop_match_score(const HopMatch *match) {
  return hop_score(hop_run_frame(match->run).world, hop_run_state(match->run));
}

double hop_match_progress(const HopMatch *match) {
  const HopWorld *world = hop_run_frame(match->run).world;
  const HopState *state = hop_run_state(match->run);
  HopMilli start = hop_point_along(world->start, world->game->forward);
  HopMilli now = hop_point_along((HopPoint){state->x, state->highest}, world->game->forward);
  return CLAMP((double)(now - start) / (double)MAX(world->finish - start, 1), 0, 1);
}
