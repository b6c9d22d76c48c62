#include "solver/jump/leap-private.h"

/* Ticks in which nothing can be met are this many to a unit of work. */
constexpr int FREE_TICKS_PER_UNIT = 8;
constexpr int LONGEST_GLIDE = 4096;
constexpr int HASTY_FALL_STOREYS = 3;

JumpPlaces jump_leap_places(JumpLeap *leap) {
  JumpMoment *now = &leap->now;
  now->places =
      jump_places_widen(leap->pool, &leap->model->ring, now->places, now->tick - leap->widened_at);
  leap->widened_at = now->tick;
  leap->model->field->work->spent += 1 + now->places.count;
  leap->is_over |=
      leap->pool->size > JUMP_MOST_POOL_SIZE || hop_work_is_over(leap->model->field->work);
  return now->places;
}

static JumpPlaces thinned(JumpLeap *leap, JumpPlaces places) {
  const JumpModel *model = leap->model;
  model->field->work->spent += places.count;
  return model->is_faithful ? jump_places_thin(leap->pool, places, model->most_runs) : places;
}

bool jump_leap_branch(JumpLeap *leap, JumpArc arc, JumpMoment *branch) {
  if (leap->is_over)
    return false;
  JumpPlaces places =
      jump_places_within(leap->pool, &leap->model->ring, jump_leap_places(leap), arc);
  if (places.count == 0)
    return false;
  *branch = leap->now;
  branch->places = thinned(leap, places);
  return true;
}

void jump_leap_part(JumpLeap *leap, JumpMoment *moment) {
  if (leap->is_over || moment->places.count == 0)
    return;
  if (moment->used.count > 0)
    moment->used = jump_used_prune(leap->pool, moment->used, moment->camera.low);
  leap->is_over = !leap->visit(leap->data, moment, leap->gate);
}

void jump_leap_avoid(JumpLeap *leap, JumpArc arc) {
  if (leap->is_over)
    return;
  const JumpRing *ring = &leap->model->ring;
  JumpPlaces before = jump_leap_places(leap);
  JumpPlaces left = jump_places_without(leap->pool, ring, before, arc);
  if (jump_places_contain(left, before))
    return;
  leap->now.places = left = thinned(leap, left);
  if (left.count == 0) {
    leap->is_over = true;
    return;
  }
  JumpGate *gate = jump_pool_take(leap->pool, sizeof *gate);
  *gate = (JumpGate){leap->gate, leap->now.tick, left};
  leap->gate = gate;
}

/* Narrows `free`, the heights that the feet can pass without meeting anything. */
static void keep_clear_of(const JumpLeap *leap, const HopBody *body, HopSpan *free) {
  const JumpMoment *now = &leap->now;
  const HopKindInfo *kind = &hop_kinds[body->kind];
  bool flying = now->flight != HOP_NO_KIND, rising = now->vy > 0;
  HopSpan zone = {body->span.low - now->slack, body->span.high};
  if (body == leap->model->errand || kind->touch == HOP_TOUCH_FIGHT ||
      hop_kind_is_bonus(body->kind) || (kind->touch != HOP_TOUCH_NOTHING && !flying))
    zone.low -= leap->model->field->world->rules.player_height;
  else if (!flying && (!rising || body->move.dy != 0))
    zone.low += body->box.height;
  else
    return;

  if (rising && zone.high >= now->y)
    free->high = MIN(free->high, zone.low);
  else if (!rising && zone.low <= now->y)
    free->low = MAX(free->low, zone.high);
}

/* An open range of heights, good until the player next turns from rising to falling. */
static HopSpan free_heights(JumpLeap *leap) {
  const JumpModel *model = leap->model;
  const HopRules *rules = &model->field->world->rules;
  const JumpMoment *now = &leap->now;
  HopMilli look = MIN(model->field->hop, rules->height) + 2 * ABS(now->vy);
  HopMilli head = now->y + now->slack + rules->player_height;
  HopSpan free = {MAX(now->y - look, now->camera.low - rules->player_height - now->slack - 1),
                  now->y + look};
  HopMilli end = model->errand == nullptr || now->ran_errand ? model->goal - now->slack
                                                             : model->field->world->finish;
  free.high = MIN(free.high, end);

  HopSpan ahead = now->vy > 0 ? (HopSpan){now->y, head + look} : (HopSpan){now->y - look, head};
  HopNear near = hop_near(model->field->world, ahead, &leap->bookmark);
  for (const HopBody *body; (body = jump_leap_next(leap, &near));)
    keep_clear_of(leap, body, &free);
  keep_clear_of(leap, &model->field->ground, &free);
  if (model->errand != nullptr && !now->ran_errand)
    keep_clear_of(leap, model->errand, &free);
  return free;
}

static void follow_with_camera(JumpLeap *leap, HopMilli feet) {
  JumpMoment *now = &leap->now;
  HopMilli camera = feet - leap->model->field->world->rules.height / 2;
  now->camera.low = MAX(now->camera.low, camera);
  now->camera.high = MAX(now->camera.high, camera + now->slack);
  leap->highest = MAX(leap->highest, feet + now->slack);
}

/* Moves on by one tick or more, to the next in which something can happen, but not past `until`.
 * Returns where the feet were a tick before that. */
static HopMilli glide(JumpLeap *leap, gint64 until) {
  const HopRules *rules = &leap->model->field->world->rules;
  JumpMoment *now = &leap->now;
  HopMilli before = now->y;
  if (leap->is_near || until == now->tick + 1) {
    jump_moment_advance(now, rules);
    return before;
  }
  HopSpan free = free_heights(leap);
  JumpMoment body = {.tick = now->tick, .y = now->y, .vy = now->vy, .flight = now->flight};
  bool rising = now->vy > 0;
  do {
    before = body.y;
    jump_moment_advance(&body, rules);
  } while (body.y > free.low && body.y < free.high && (body.vy > 0) == rising && body.tick < until);

  leap->model->field->work->spent += (body.tick - now->tick) / FREE_TICKS_PER_UNIT;
  if (body.tick > now->tick + 1)
    follow_with_camera(leap, before);
  now->tick = body.tick;
  now->y = body.y;
  now->vy = body.vy;
  now->flight = body.flight;
  return before;
}

static void part_all(JumpLeap *leap, JumpCause cause) {
  jump_leap_places(leap);
  JumpMoment all = leap->now;
  all.cause = cause;
  jump_leap_part(leap, &all);
  leap->is_over = true;
}

static void finish_tick(JumpLeap *leap) {
  const JumpModel *model = leap->model;
  const HopWorld *world = model->field->world;
  JumpMoment *now = &leap->now;
  jump_contact_touch(leap);
  if (leap->is_over)
    return;
  follow_with_camera(leap, now->y);
  HopMilli feet = now->y + now->slack;
  if (feet + world->rules.player_height < now->camera.low ||
      (model->is_hasty && feet < leap->highest - HASTY_FALL_STOREYS * model->field->storey)) {
    leap->is_over = true;
  } else if (model->errand != nullptr && !now->ran_errand) {
    HopMilli last_chance = jump_used_of(&world->rules, model->errand).until;
    leap->is_over = now->y >= world->finish || now->camera.low > last_chance;
  } else if (feet >= model->goal) {
    part_all(leap, JUMP_CAUSE_GOAL);
  }
}

void jump_leap(JumpLeap *leap, const JumpMoment *from) {
  const JumpModel *model = leap->model;
  JumpMoment *now = &leap->now;
  *now = *from;
  now->object_moves = false;
  leap->widened_at = from->tick;
  leap->highest = G_MININT64;
  leap->killer = nullptr;
  leap->gate = nullptr;
  leap->is_over = false;
  /* At the start the camera has yet to catch up, so the first tick is not skipped. */
  leap->is_near = true;
  if (!jump_moment_is_settled(from))
    finish_tick(leap);

  gint64 next_shot = jump_shot_has_targets(leap) ? from->tick : G_MAXINT64;
  while (!leap->is_over && hop_work_spend(model->field->work, 1)) {
    if (now->tick == next_shot) {
      jump_shot_fire(leap);
      next_shot += model->shot_interval;
    }
    if (model->is_faithful && now->tick >= HOP_MAX_TICKS)
      return;
    gint64 until = now->tick + (now->shot != nullptr ? 1 : LONGEST_GLIDE);
    HopMilli feet_before = glide(leap, MIN(until, next_shot));
    bool hit = now->shot != nullptr && jump_shot_fly(leap);
    if (now->flight == HOP_NO_KIND)
      jump_contact_land(leap, feet_before);
    finish_tick(leap);
    if (hit)
      part_all(leap, JUMP_CAUSE_HIT);
  }
}

void jump_leap_clear(JumpLeap *leap) {
  g_clear_pointer(&leap->contacts, g_array_unref);
}
