#include "solver/jump/leap-private.h"

constexpr int CAMERA_NOTCHES = 8;
constexpr int SHIELD_NOTCHES = 32;

static const HopRules *rules_of(const JumpLeap *leap) {
  return &leap->model->field->world->rules;
}

static JumpArc arc_of(const JumpLeap *leap, HopBox box) {
  return jump_arc_touching(box, rules_of(leap)->player_width);
}

static bool is_monster(const HopBody *body) {
  return hop_kinds[body->kind].touch == HOP_TOUCH_FIGHT;
}

/* Of a body that is not known to be used up. */
static bool is_surely_whole(const JumpLeap *leap, const HopBody *body) {
  const JumpModel *model = leap->model;
  if (model->is_faithful || !jump_kind_is_used_up(body->kind))
    return true;
  if (is_monster(body) && (model->shot_interval == 0 || leap->now.shot_strayed))
    return false;
  return body->span.low > model->doubt_below &&
         (model->memory == JUMP_ALL || hop_kind_is_bonus(body->kind));
}

static bool is_known(const JumpLeap *leap, const HopBody *body) {
  return leap->now.slack == 0 && !jump_model_blurs(leap->model, body) &&
         is_surely_whole(leap, body);
}

static void use_up(JumpLeap *leap, JumpMoment *moment, const HopBody *body) {
  moment->used = jump_used_add(leap->pool, moment->used, jump_used_of(rules_of(leap), body),
                               leap->model->memory);
  if (moment->shot == nullptr || moment->shot->target.index != body->index)
    return;
  /* Where the shot goes now depends on the x that it was fired from, which is not kept. */
  moment->shot = nullptr;
  moment->shot_strayed = true;
  if (leap->model->is_faithful)
    moment->places.count = 0;
}

/* Those in doubt come first, so that nothing takes their landings away; then the engine's order. */
static int compare_footholds(gconstpointer a, gconstpointer b) {
  const JumpContact *one = a, *other = b;
  if (one->is_certain != other->is_certain)
    return one->is_certain ? 1 : -1;
  if (hop_box_top(one->box) != hop_box_top(other->box))
    return hop_box_top(one->box) > hop_box_top(other->box) ? -1 : 1;
  if (one->body->launch != other->body->launch)
    return one->body->launch > other->body->launch ? -1 : 1;
  return one->body->index - other->body->index;
}

static void consider_foothold(JumpLeap *leap, const HopBody *body, HopMilli feet_before) {
  const JumpMoment *now = &leap->now;
  if (!hop_kind_holds(body->kind) || now->y > body->span.high ||
      feet_before + now->slack < body->span.low + body->box.height)
    return;
  HopBox box = jump_model_may(leap->model, body, now->tick);
  HopMilli top = hop_box_top(box), top_before = top, lift = 0;
  if (body->move.dy != 0 && body->move.period != 0) {
    top_before = hop_box_top(jump_model_must(leap->model, body, now->tick - 1));
    lift = MIN(top - top_before, 2 * ABS(body->move.dy) / body->move.period + 1);
  }
  if (now->y > top || feet_before + now->slack < top_before || now->vy > lift ||
      top < now->camera.low)
    return;
  JumpContact foothold = {body, box, is_known(leap, body) && top >= now->camera.high};
  g_array_append_val(leap->contacts, foothold);
}

/* Every monster landed on dies, even under a higher foothold: those from `next` on. */
static void part_landing(JumpLeap *leap, JumpMoment *landing, guint next) {
  const JumpRing *ring = &leap->model->ring;
  for (; next < leap->contacts->len && landing->places.count > 0; next++) {
    const JumpContact *under = &g_array_index(leap->contacts, JumpContact, next);
    leap->model->field->work->spent += next % 8 == 0;
    if (!is_monster(under->body) || !under->is_certain)
      continue;
    if (!hop_work_spend(leap->model->field->work, 1 + landing->used.count) || leap->is_over)
      return;
    JumpMoment stomp = *landing;
    stomp.places = jump_places_within(leap->pool, ring, landing->places, arc_of(leap, under->box));
    landing->places =
        jump_places_without(leap->pool, ring, landing->places, arc_of(leap, under->box));
    use_up(leap, &stomp, under->body);
    part_landing(leap, &stomp, next + 1);
  }
  jump_leap_part(leap, landing);
}

/* Of a moment that launches. Rounding is in the player's favour. */
static void loosen(const JumpLeap *leap, JumpMoment *moment) {
  const JumpField *field = leap->model->field;
  HopMilli notch = field->storey / CAMERA_NOTCHES + 1;
  moment->camera.low -= moment->camera.low % notch;
  moment->camera.high = moment->y + moment->slack;
  if (moment->flight != HOP_NO_KIND)
    moment->camera.high += rules_of(leap)->player_height + rules_of(leap)->max_fall;
  if (moment->shield_until > moment->tick) {
    gint64 ticks = field->world->shield_ticks / SHIELD_NOTCHES + 1;
    moment->shield_until += hop_mod(moment->tick - moment->shield_until, ticks);
  }
}

static void land_on(JumpLeap *leap, guint place) {
  const JumpContact *foothold = &g_array_index(leap->contacts, JumpContact, place);
  const HopBody *body = foothold->body;
  JumpMoment landing;
  if (!jump_leap_branch(leap, arc_of(leap, foothold->box), &landing))
    return;
  HopMilli top = hop_box_top(foothold->box);
  landing.y = foothold->box.y + body->box.height;
  landing.slack = top - landing.y;
  landing.vy = body->launch;
  landing.camera.high = MIN(landing.camera.high, top);
  if (leap->model->is_loose)
    loosen(leap, &landing);
  landing.cause = JUMP_CAUSE_LANDING;
  landing.object = body->index;
  landing.object_moves = jump_body_moves(body);
  if (jump_kind_is_used_up(body->kind))
    use_up(leap, &landing, body);
  part_landing(leap, &landing, place + 1);
  if (foothold->is_certain)
    jump_leap_avoid(leap, arc_of(leap, foothold->box));
}

void jump_contact_land(JumpLeap *leap, HopMilli feet_before) {
  const JumpField *field = leap->model->field;
  GArray *footholds = jump_leap_contacts(leap);
  consider_foothold(leap, &field->ground, feet_before);
  HopSpan range = {leap->now.y, feet_before + leap->now.slack};
  HopNear near = hop_near(field->world, range, &leap->bookmark);
  for (const HopBody *body; (body = jump_leap_next(leap, &near));)
    consider_foothold(leap, body, feet_before);
  jump_leap_sort_contacts(leap, compare_footholds);
  for (guint place = 0; place < footholds->len; place++)
    land_on(leap, place);
}

static bool may_be_level_with(const JumpLeap *leap, HopBox box) {
  const JumpMoment *now = &leap->now;
  return now->y <= hop_box_top(box) && now->y + now->slack + rules_of(leap)->player_height >= box.y;
}

static bool branch_at_touch(JumpLeap *leap, const HopBody *body, HopBox box, JumpMoment *touch) {
  if (!jump_leap_branch(leap, arc_of(leap, box), touch))
    return false;
  touch->cause = JUMP_CAUSE_TOUCH;
  touch->object = body->index;
  return true;
}

static void run_errand(JumpLeap *leap) {
  const HopBody *errand = leap->model->errand;
  HopBox box = jump_model_may(leap->model, errand, leap->now.tick);
  JumpMoment touch;
  if (may_be_level_with(leap, box) && branch_at_touch(leap, errand, box, &touch)) {
    touch.ran_errand = true;
    jump_leap_part(leap, &touch);
  }
}

/* Returns whether those who take the shield must part from the rest. */
static bool take_shield(JumpLeap *leap, const HopBody *shield, JumpMoment *touch) {
  JumpMoment *now = &leap->now;
  gint64 ticks = leap->model->field->world->shield_ticks;
  touch->shield_until = now->tick + ticks;
  if (leap->model->is_loose) {
    now->shield_until = touch->shield_until;
    return false;
  }
  /* A shield does no harm, so one that would add little can count as lost to all. */
  if (leap->model->is_hasty && now->shield_until - now->tick > ticks * 3 / 4) {
    use_up(leap, now, shield);
    return false;
  }
  return true;
}

static void take_flight(const JumpLeap *leap, const JumpContact *bonus, JumpMoment *touch) {
  touch->flight = bonus->body->kind;
  touch->vy = bonus->body->launch;
  if (leap->model->is_loose) {
    touch->y = bonus->box.y - rules_of(leap)->player_height;
    touch->slack = hop_box_top(bonus->box) - touch->y;
    loosen(leap, touch);
  }
}

static void take_bonus(JumpLeap *leap, const JumpContact *bonus) {
  const HopBody *body = bonus->body;
  JumpMoment touch;
  if (!may_be_level_with(leap, bonus->box) || !branch_at_touch(leap, body, bonus->box, &touch))
    return;
  if (hop_kinds[body->kind].touch == HOP_TOUCH_FLIGHT)
    take_flight(leap, bonus, &touch);
  else if (!take_shield(leap, body, &touch))
    return;
  use_up(leap, &touch, body);
  jump_leap_part(leap, &touch);
  if (bonus->is_certain)
    jump_leap_avoid(leap, arc_of(leap, bonus->box));
}

static JumpArc arc_beside_opening(const HopRules *rules, HopBox opening) {
  if (opening.width >= rules->width)
    return (JumpArc){0, -1};
  return (JumpArc){opening.x + opening.width - rules->player_width,
                   rules->width - opening.width + rules->player_width};
}

static void meet_hazard(JumpLeap *leap, const JumpContact *hazard) {
  const JumpMoment *now = &leap->now;
  const HopBody *body = hazard->body;
  HopBox core = jump_model_must(leap->model, body, now->tick);
  if (MAX(now->y + now->slack, now->camera.high) > hop_box_top(core) ||
      now->y + rules_of(leap)->player_height < core.y)
    return;

  JumpArc arc = hop_kinds[body->kind].touch == HOP_TOUCH_OPENING
                    ? arc_beside_opening(rules_of(leap), hazard->box)
                    : arc_of(leap, core);
  bool is_safe =
      now->flight != HOP_NO_KIND || now->tick < now->shield_until || !is_surely_whole(leap, body);
  if (!is_safe) {
    jump_leap_avoid(leap, arc);
    leap->killer = now->places.count == 0 ? body : nullptr;
    return;
  }
  /* Whoever lives through touching a monster has rammed it, or shot it before. */
  JumpMoment touch;
  if (is_monster(body) && leap->model->memory == JUMP_ALL &&
      branch_at_touch(leap, body, core, &touch)) {
    use_up(leap, &touch, body);
    jump_leap_part(leap, &touch);
    jump_leap_avoid(leap, arc);
  }
}

/* Bonuses come first, and in the file's order, so that of two flights the last stands. */
static int compare_touches(gconstpointer a, gconstpointer b) {
  const HopBody *one = ((const JumpContact *)a)->body, *other = ((const JumpContact *)b)->body;
  int order = hop_kind_is_bonus(other->kind) - hop_kind_is_bonus(one->kind);
  return order != 0 ? order : one->index - other->index;
}

/* A moment that parts here goes through this tick's touches again, and so meets the rest. */
void jump_contact_touch(JumpLeap *leap) {
  const JumpMoment *now = &leap->now;
  if (leap->model->errand != nullptr && !now->ran_errand)
    run_errand(leap);

  GArray *touches = jump_leap_contacts(leap);
  HopSpan range = {now->y, now->y + now->slack + rules_of(leap)->player_height};
  HopNear near = hop_near(leap->model->field->world, range, &leap->bookmark);
  for (const HopBody *body; (body = jump_leap_next(leap, &near));) {
    if (hop_kinds[body->kind].touch == HOP_TOUCH_NOTHING)
      continue;
    JumpContact touch = {body, jump_model_may(leap->model, body, now->tick), is_known(leap, body)};
    g_array_append_val(touches, touch);
  }
  leap->is_near = touches->len > 0;
  jump_leap_sort_contacts(leap, compare_touches);
  for (guint place = 0; place < touches->len && !leap->is_over; place++) {
    const JumpContact *touch = &g_array_index(touches, JumpContact, place);
    if (hop_kind_is_bonus(touch->body->kind))
      take_bonus(leap, touch);
    else
      meet_hazard(leap, touch);
  }
}
