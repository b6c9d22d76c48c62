#include "engine/contact.h"

static bool is_whole(const HopState *state, const HopBody *body) {
  return hop_state_find_used(state, body->index) == nullptr;
}

static HopNear near_player(const HopWorld *world, HopState *state) {
  HopSpan range = hop_box_span(hop_player_box(world, state), world->game->forward);
  return hop_near(world, range, &state->bookmark);
}

HopEvents hop_contact_kill_monster(HopState *state, const HopBody *monster) {
  if (!hop_state_use(state, monster))
    return 0;
  state->monsters++;
  return HOP_EVENT_MONSTER_KILLED;
}

typedef struct {
  HopMilli top, launch;
  gint index;
  const HopBody *body; /* nullptr for the ground. */
} Foothold;

static bool outranks(Foothold a, Foothold b) {
  if (a.top != b.top)
    return a.top > b.top;
  return a.launch != b.launch ? a.launch > b.launch : a.index < b.index;
}

static HopEvents launch_from(HopState *state, Foothold hold) {
  state->y = hold.top;
  state->vy = hold.launch;
  state->launched_at = state->tick;
  state->launched_by = hold.index;
  switch (hold.body != nullptr ? hop_kinds[hold.body->kind].landing : HOP_LAND_BOUNCE) {
  case HOP_LAND_BOUNCE:
    return HOP_EVENT_BOUNCE;
  case HOP_LAND_BOUNCE_ONCE:
    hop_state_use(state, hold.body);
    return HOP_EVENT_BOUNCE | HOP_EVENT_VANISH;
  default:
    return HOP_EVENT_SPRING;
  }
}

HopEvents hop_contact_land(const HopWorld *world, HopState *state, HopMilli feet_before,
                           HopMilli lowest, bool ground_holds) {
  HopEvents events = 0;
  HopBox player = hop_player_box(world, state);
  Foothold best = {.top = G_MININT64};
  if (ground_holds && lowest <= 0 && feet_before >= 0 && player.y <= 0)
    best = (Foothold){0, world->rules.bounce, HOP_NO_OBJECT, nullptr};

  /* Such an object was at or below the feet before, and is at or above them now. */
  HopSpan range = world->game->forward == HOP_AXIS_Y ? (HopSpan){player.y, feet_before}
                                                     : hop_box_span(player, HOP_AXIS_X);
  HopNear near = hop_near(world, range, &state->bookmark);
  for (const HopBody *body; (body = hop_near_next(&near));) {
    HopLanding landing = hop_kinds[body->kind].landing;
    if (landing == HOP_LAND_NOTHING)
      continue;
    HopBox box = hop_body_at(body, state->tick);
    Foothold hold = {hop_box_top(box), body->launch, body->index, body};
    if (player.y > hold.top || hold.top < lowest ||
        feet_before < hop_box_top(hop_body_at(body, state->tick - 1)) ||
        !hop_world_touch_in_x(world, player, box) || !is_whole(state, body))
      continue;

    if (landing == HOP_LAND_BREAK) {
      hop_state_use(state, body);
      events |= HOP_EVENT_BREAK;
      continue;
    }
    if (landing == HOP_LAND_STOMP)
      events |= hop_contact_kill_monster(state, body);
    if (outranks(hold, best))
      best = hold;
  }
  return best.top != G_MININT64 ? events | launch_from(state, best) : events;
}

/* Of flights taken in one tick the last in the file stands; `flight_index` tracks it. */
static HopEvents take_bonus(const HopWorld *world, HopState *state, const HopBody *bonus,
                            gint *flight_index) {
  switch (hop_kinds[bonus->kind].touch) {
  case HOP_TOUCH_COIN:
    state->coins++;
    return HOP_EVENT_COIN;
  case HOP_TOUCH_SHIELD:
    state->shield_until = state->tick + world->shield_ticks;
    return HOP_EVENT_SHIELD;
  default:
    if (bonus->index > *flight_index) {
      *flight_index = bonus->index;
      state->flight = bonus->kind;
      state->vy = bonus->launch;
    }
    return HOP_EVENT_FLIGHT;
  }
}

static bool is_harming(const HopWorld *world, const HopState *state, const HopBody *body,
                       HopMilli lowest) {
  HopBox box = hop_body_at(body, state->tick);
  return hop_box_top(box) >= lowest &&
         hop_world_harms(world, body->kind, box, hop_player_box(world, state)) &&
         (hop_kinds[body->kind].touch != HOP_TOUCH_FIGHT || is_whole(state, body));
}

static HopEvents ram_monsters(const HopWorld *world, HopState *state, HopMilli lowest) {
  HopEvents events = 0;
  HopNear near = near_player(world, state);
  for (const HopBody *body; (body = hop_near_next(&near));) {
    if (hop_kinds[body->kind].touch == HOP_TOUCH_FIGHT && is_harming(world, state, body, lowest))
      events |= hop_contact_kill_monster(state, body);
  }
  return events;
}

HopEvents hop_contact_touch(const HopWorld *world, HopState *state, HopMilli lowest) {
  HopEvents events = 0;
  gint hazard = G_MAXINT, flight_index = HOP_NO_OBJECT;
  HopNear near = near_player(world, state);
  for (const HopBody *body; (body = hop_near_next(&near));) {
    if (hop_kind_is_bonus(body->kind)) {
      if (hop_world_touch(world, hop_player_box(world, state), hop_body_at(body, state->tick)) &&
          hop_state_use(state, body))
        events |= take_bonus(world, state, body, &flight_index);
    } else if (hop_kind_is_hazard(body->kind) && is_harming(world, state, body, lowest)) {
      hazard = MIN(hazard, body->index);
    }
  }
  if (hazard == G_MAXINT)
    return events;
  if (hop_state_is_protected(state))
    return events | ram_monsters(world, state, lowest);
  state->outcome = HOP_DEAD;
  state->killed_by = hazard;
  return events;
}

HopEvents hop_contact_judge(const HopWorld *world, HopState *state, bool out_of_field) {
  if (out_of_field || state->outcome == HOP_DEAD) {
    state->outcome = HOP_DEAD;
    return HOP_EVENT_DIED;
  }
  if (hop_point_along((HopPoint){state->x, state->y}, world->game->forward) < world->finish)
    return 0;
  state->outcome = HOP_WON;
  return HOP_EVENT_WON;
}
