#include "engine/state.h"

#include <string.h>

const char *const hop_outcome_keys[] = {"playing", "won", "dead"};

HopState hop_state_begin(const HopWorld *world) {
  HopState state = {
      .x = world->start.x,
      .y = world->start.y,
      .flight = HOP_NO_KIND,
      .facing = 1,
      .launched_at = -1,
      .launched_by = HOP_NO_OBJECT,
      .killed_by = HOP_NO_OBJECT,
      .first_to_forget = G_MAXINT64,
  };
  world->game->begin(world, &state);
  return state;
}

static void reserve_used(HopState *state, guint count) {
  if (count > state->used_capacity) {
    state->used_capacity = MAX(count * 2, 8);
    state->used = g_renew(HopUsed, state->used, state->used_capacity);
  }
}

void hop_state_assign(HopState *to, const HopState *from) {
  reserve_used(to, from->used_count);
  if (from->board != nullptr)
    hop_walls_ref(from->board);
  if (to->board != nullptr)
    hop_walls_unref(to->board);
  HopUsed *used = to->used;
  guint capacity = to->used_capacity;
  *to = *from;
  to->used = used;
  to->used_capacity = capacity;
  for (guint place = 0; place < from->used_count; place++)
    used[place] = from->used[place];
}

void hop_state_clear(HopState *state) {
  g_clear_pointer(&state->used, g_free);
  g_clear_pointer(&state->board, hop_walls_unref);
  state->used_count = state->used_capacity = 0;
}

/* Where `index` is, or belongs. */
static guint place_of(const HopState *state, gint index) {
  guint from = 0, to = state->used_count;
  while (from < to) {
    guint middle = from + (to - from) / 2;
    if (state->used[middle].index < index)
      from = middle + 1;
    else
      to = middle;
  }
  return from;
}

const HopUsed *hop_state_find_used(const HopState *state, gint index) {
  guint place = place_of(state, index);
  return place < state->used_count && state->used[place].index == index ? &state->used[place]
                                                                        : nullptr;
}

bool hop_state_use(HopState *state, const HopBody *body) {
  if (hop_state_find_used(state, body->index) != nullptr)
    return false;
  guint place = place_of(state, body->index);
  reserve_used(state, state->used_count + 1);
  HopUsed *used = &state->used[place];
  memmove(used + 1, used, (state->used_count++ - place) * sizeof *used);
  *used = (HopUsed){body->index, state->tick, body->span.high};
  state->first_to_forget = MIN(state->first_to_forget, used->reaches);
  return true;
}

void hop_state_forget_before(HopState *state, HopMilli position) {
  if (position <= state->first_to_forget)
    return;
  guint kept = 0;
  state->first_to_forget = G_MAXINT64;
  for (guint place = 0; place < state->used_count; place++) {
    HopUsed used = state->used[place];
    if (used.reaches >= position) {
      state->used[kept++] = used;
      state->first_to_forget = MIN(state->first_to_forget, used.reaches);
    }
  }
  state->used_count = kept;
}
