#include "solver/jump/moment.h"

HopMilli jump_rise(const HopRules *rules, HopMilli vy, HopKind flight) {
  bool flying = flight != HOP_NO_KIND;
  HopMilli gravity = flying ? hop_kinds[flight].flight_gravity : rules->rise_gravity;
  HopMilli spare = flying ? vy - HOP_FLIGHT_END_SPEED : vy;
  gint64 ticks = MAX(spare, 0) / gravity;
  return ticks * vy - gravity * ticks * (ticks + 1) / 2;
}

/* The feet can dip this far below the camera. */
static HopMilli dip(const HopRules *rules) {
  return rules->player_height + rules->max_fall;
}

JumpMoment jump_moment_of_state(JumpPool *pool, const HopWorld *world, const HopState *state) {
  JumpRing ring = jump_ring_exact(world);
  gint64 cell = jump_ring_cell(&ring, state->x);
  JumpUsed *used = jump_pool_take(pool, state->used_count * sizeof *used);
  for (guint place = 0; place < state->used_count; place++) {
    used[place] = (JumpUsed){state->used[place].reaches + dip(&world->rules),
                             state->used[place].index, HOP_KIND_COIN};
  }
  return (JumpMoment){
      .tick = state->tick,
      .places = jump_places_run(pool, cell, cell),
      .y = state->y,
      .vy = state->vy,
      .camera = {state->camera, state->camera},
      .shield_until = state->shield_until,
      .used = {used, state->used_count},
      .flight = state->flight,
      .cause = JUMP_CAUSE_START,
      .object = HOP_NO_OBJECT,
  };
}

HopState jump_moment_state(const JumpMoment *moment, const HopWorld *world, HopMilli x) {
  HopState state = hop_state_begin(world);
  state.tick = moment->tick;
  state.x = x;
  state.y = state.highest = moment->y;
  state.vy = moment->vy;
  state.camera = moment->camera.low;
  state.flight = moment->flight;
  state.shield_until = moment->shield_until;
  for (guint place = 0; place < moment->used.count; place++) {
    JumpUsed used = moment->used.items[place];
    hop_state_use(&state, &(HopBody){.span.high = used.until, .index = used.index});
  }
  return state;
}

JumpMoment jump_moment_copy(JumpPool *pool, const JumpMoment *moment) {
  JumpMoment copy = *moment;
  copy.places = jump_places_copy(pool, moment->places);
  copy.used.items = jump_pool_copy(pool, copy.used.items, copy.used.count * sizeof(JumpUsed));
  if (moment->shot != nullptr)
    copy.shot = jump_pool_copy(pool, moment->shot, sizeof(JumpShot));
  return copy;
}

JumpUsed jump_used_of(const HopRules *rules, const HopBody *body) {
  bool only_holds = hop_kinds[body->kind].touch == HOP_TOUCH_NOTHING;
  return (JumpUsed){body->span.high + (only_holds ? 0 : dip(rules)), body->index, body->kind};
}

JumpUsedList jump_used_add(JumpPool *pool, JumpUsedList list, JumpUsed used, guint memory) {
  guint count = list.count + 1, first = count;
  JumpUsed *items = jump_pool_take(pool, count * sizeof *items);
  for (guint place = count; place-- > 0;) {
    JumpUsed item = place == list.count ? used : list.items[place];
    bool is_bonus = hop_kind_is_bonus(item.kind);
    if (is_bonus || memory > 0) {
      items[--first] = item;
      memory -= !is_bonus;
    }
  }
  return (JumpUsedList){items + first, count - first};
}

JumpUsedList jump_used_prune(JumpPool *pool, JumpUsedList list, HopMilli camera) {
  JumpUsed *items = jump_pool_peek(pool, list.count * sizeof *items);
  guint count = 0;
  for (guint place = 0; place < list.count; place++) {
    if (list.items[place].until >= camera)
      items[count++] = list.items[place];
  }
  return count == list.count ? list
                             : (JumpUsedList){jump_pool_take(pool, count * sizeof *items), count};
}

bool jump_used_equal(JumpUsedList a, JumpUsedList b) {
  if (a.count != b.count)
    return false;
  for (guint place = 0; place < a.count; place++) {
    if (!jump_used_has(b, a.items[place].index))
      return false;
  }
  return true;
}
