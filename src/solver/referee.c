#include "solver/referee.h"

#include "solver/work.h"

#include <string.h>

constexpr int CHECKPOINT_TICKS = 1024;
constexpr int MOST_USED_AT_CHECKPOINT = 32;
constexpr int TICKS_PER_TALLY = 64;
/* Whatever the solver's budget: a level's `proof` must be able to settle what that cannot. */
constexpr int BUDGET = 400000000;

struct HopReferee {
  /* The last win. */
  GArray *inputs;
  GArray *checkpoints; /* Of HopState, by tick. Their scores may be out of date. */
  gint64 won_at;
  HopSpan changed; /* Since then. */
};

static HopState *checkpoint(const GArray *checkpoints, guint place) {
  return &g_array_index(checkpoints, HopState, place);
}

static GArray *checkpoints_new(void) {
  GArray *checkpoints = g_array_new(FALSE, TRUE, sizeof(HopState));
  g_array_set_clear_func(checkpoints, (GDestroyNotify)hop_state_clear);
  return checkpoints;
}

HopReferee *hop_referee_new(void) {
  HopReferee *referee = g_new0(HopReferee, 1);
  referee->inputs = g_array_new(FALSE, FALSE, sizeof(HopTimedInput));
  referee->checkpoints = checkpoints_new();
  return referee;
}

void hop_referee_free(HopReferee *referee) {
  g_array_unref(referee->inputs);
  g_array_unref(referee->checkpoints);
  g_free(referee);
}

/* Gives what the state has used up its new index. An object that was removed loses its record. */
static void renumber(HopState *state, const HopChange *change) {
  gint removed_from = change->shifted_from + MIN(change->shift, 0);
  guint kept = 0;
  for (guint place = 0; place < state->used_count; place++) {
    HopUsed used = state->used[place];
    if (used.index >= change->shifted_from)
      used.index += change->shift;
    else if (used.index >= removed_from)
      continue;
    state->used[kept++] = used;
  }
  state->used_count = kept;
}

void hop_referee_note_change(HopReferee *referee, const HopChange *change) {
  if (change->is_total)
    g_array_set_size(referee->checkpoints, 0);
  referee->changed = hop_spans_hull(referee->changed, change->span);
  for (guint place = 0; change->shift != 0 && place < referee->checkpoints->len; place++)
    renumber(checkpoint(referee->checkpoints, place), change);
}

/* Nothing farther than this from the player, along the way forward, has a part in a tick. */
static HopMilli sphere_of_play(const HopWorld *world) {
  HopAxis forward = world->game->forward;
  return hop_rules_view_size(&world->rules, forward) +
         2 * hop_rules_player_size(&world->rules, forward) + HOP_SHOT_SIZE + HOP_SHOT_RISE;
}

/* Outside of these ticks, the two lists hold the same inputs. */
static HopSpan differing_ticks(const GArray *a, const GArray *b) {
  const HopTimedInput *in_a = (gconstpointer)a->data, *in_b = (gconstpointer)b->data;
  guint first = 0, end_a = a->len, end_b = b->len;
  while (first < MIN(end_a, end_b) && memcmp(&in_a[first], &in_b[first], sizeof *in_a) == 0)
    first++;
  while (first < MIN(end_a, end_b) &&
         memcmp(&in_a[end_a - 1], &in_b[end_b - 1], sizeof *in_a) == 0) {
    end_a--;
    end_b--;
  }
  HopSpan ticks = HOP_NO_SPAN;
  if (first < end_a)
    ticks = (HopSpan){in_a[first].tick, in_a[end_a - 1].tick};
  if (first < end_b)
    ticks = hop_spans_hull(ticks, (HopSpan){in_b[first].tick, in_b[end_b - 1].tick});
  return ticks;
}

/* How many checkpoints come before anything that differs. */
static guint count_sound(const HopReferee *referee, const HopWorld *world, gint64 differs_from) {
  guint count = 0;
  for (; count < referee->checkpoints->len; count++) {
    const HopState *state = checkpoint(referee->checkpoints, count);
    HopMilli farthest = MAX(hop_forward_position(world, state), MAX(state->highest, 0));
    if (state->tick > differs_from || farthest + sphere_of_play(world) >= referee->changed.low)
      break;
  }
  return count;
}

static bool have_one_future(const HopState *a, const HopState *b) {
  if (a->tick != b->tick || a->x != b->x || a->y != b->y || a->vy != b->vy ||
      a->camera != b->camera || a->direction != b->direction || a->flight != b->flight ||
      MAX(a->shield_until, a->tick) != MAX(b->shield_until, b->tick) || a->shot.flying ||
      b->shot.flying || a->used_count != b->used_count)
    return false;
  for (guint place = 0; place < a->used_count; place++) {
    if (a->used[place].index != b->used[place].index)
      return false;
  }
  return true;
}

/* Plays a few ticks, and returns their cost, which grows with the crowd about the player. */
static gint64 play_some(HopPlayback *playback, HopState *state) {
  gint64 used_before = state->used_count, crowd = 0;
  HopBookmark bookmark = state->bookmark;
  HopMilli from = hop_forward_position(playback->world, state);
  do
    hop_playback_step(playback, state);
  while (state->tick % TICKS_PER_TALLY != 0 && !hop_playback_is_over(playback, state));

  HopMilli to = hop_forward_position(playback->world, state);
  HopNear near = hop_near(playback->world, (HopSpan){MIN(from, to), MAX(from, to)}, &bookmark);
  while (hop_near_next(&near) != nullptr)
    crowd++;
  gint64 newly_used = MAX(state->used_count - used_before, 0);
  return TICKS_PER_TALLY * (1 + crowd / 2) + newly_used * state->used_count / 64;
}

/* Replaces the checkpoints from `from` up to `to` with `fresh`, which is emptied. */
static void splice(GArray *checkpoints, guint from, guint to, GArray *fresh) {
  gsize count;
  g_autofree HopState *states = g_array_steal(fresh, &count);
  g_array_remove_range(checkpoints, from, to - from);
  g_array_insert_vals(checkpoints, from, states, count);
}

gint64 hop_referee_judge(HopReferee *referee, const HopWorld *world, const HopReplay *replay,
                         GCancellable *cancellable) {
  GArray *old = referee->checkpoints;
  HopSpan differing = differing_ticks(referee->inputs, replay->inputs);
  guint sound = count_sound(referee, world, differing.low), next = sound;
  g_auto(HopState) state = hop_state_begin(world);
  if (sound > 0)
    hop_state_assign(&state, checkpoint(old, sound - 1));

  g_autoptr(GArray) fresh = checkpoints_new();
  HopPlayback playback = hop_playback(world, replay, state.tick);
  HopWork work = hop_work(BUDGET, cancellable);
  bool rejoined = false;
  while (!rejoined && !hop_playback_is_over(&playback, &state)) {
    if (!hop_work_spend(&work, play_some(&playback, &state)))
      return 0;
    if (state.tick % CHECKPOINT_TICKS != 0 || state.outcome != HOP_PLAYING)
      continue;
    while (next < old->len && checkpoint(old, next)->tick < state.tick)
      next++;
    rejoined =
        next < old->len && state.tick > differing.high &&
        hop_forward_position(world, &state) - sphere_of_play(world) > referee->changed.high &&
        have_one_future(&state, checkpoint(old, next));
    if (!rejoined && state.used_count <= MOST_USED_AT_CHECKPOINT) {
      g_array_set_size(fresh, fresh->len + 1);
      hop_state_assign(checkpoint(fresh, fresh->len - 1), &state);
    }
  }
  gint64 won_at = rejoined ? referee->won_at : state.tick;
  if ((!rejoined && state.outcome != HOP_WON) || won_at > playback.end)
    return 0;

  splice(old, sound, rejoined ? next : old->len, fresh);
  g_array_unref(referee->inputs);
  referee->inputs = g_array_ref(replay->inputs);
  referee->changed = HOP_NO_SPAN;
  return referee->won_at = won_at;
}

void hop_referee_recall(const HopReferee *referee, const HopWorld *world, gint64 tick,
                        HopState *state) {
  guint count = (guint)CLAMP(tick / CHECKPOINT_TICKS, 0, referee->checkpoints->len);
  while (count > 0 && checkpoint(referee->checkpoints, count - 1)->tick > tick)
    count--;
  g_auto(HopState) start = hop_state_begin(world);
  hop_state_assign(state, count > 0 ? checkpoint(referee->checkpoints, count - 1) : &start);
}
