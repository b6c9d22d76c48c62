#include "solver/jump/leap-private.h"

static const struct {
  HopInput input;
  HopMilli drift;
} aims[] = {
    {HOP_INPUT_SHOOT, 0},
    {HOP_INPUT_SHOOT_LEFT, -HOP_SHOT_DRIFT},
    {HOP_INPUT_SHOOT_RIGHT, HOP_SHOT_DRIFT},
};

/* A shot ends at the top of the view, which can rise with the player as far as the finish. */
static HopMilli horizon(const JumpLeap *leap) {
  const HopWorld *world = leap->model->field->world;
  HopMilli feet =
      leap->model->is_hasty ? jump_moment_apex(&leap->now, &world->rules) : world->finish;
  return MAX(leap->now.camera.high, feet - world->rules.height / 2) + world->rules.height;
}

static const HopBody *next_monster(JumpLeap *leap, HopNear *near) {
  const HopBody *body;
  do
    body = jump_leap_next(leap, near);
  while (body != nullptr && hop_kinds[body->kind].touch != HOP_TOUCH_FIGHT);
  return body;
}

bool jump_shot_has_targets(JumpLeap *leap) {
  const JumpMoment *now = &leap->now;
  const JumpField *field = leap->model->field;
  if (leap->model->shot_interval == 0 || !field->has_monsters || now->shot != nullptr ||
      now->shot_strayed)
    return false;
  HopMilli highest_head =
      jump_moment_apex(now, &field->world->rules) + field->world->rules.player_height;
  HopSpan range = {now->camera.low,
                   MAX(horizon(leap), highest_head) + HOP_SHOT_RISE + HOP_SHOT_SIZE};
  HopNear near = hop_near(field->world, range, &leap->bookmark);
  return next_monster(leap, &near) != nullptr;
}

static int lowest_first(gconstpointer a, gconstpointer b) {
  const JumpContact *one = a, *other = b;
  if (one->box.y != other->box.y)
    return one->box.y < other->box.y ? -1 : 1;
  return one->body->index - other->body->index;
}

/* The monsters level with a shot at `y`, in the order in which it would choose among them. */
static GArray *find_targets(JumpLeap *leap, HopMilli y, gint64 tick) {
  GArray *targets = jump_leap_contacts(leap);
  HopSpan range = {y, y + HOP_SHOT_SIZE};
  HopNear near = hop_near(leap->model->field->world, range, &leap->bookmark);
  for (const HopBody *body; (body = next_monster(leap, &near));) {
    JumpContact target = {body, hop_body_at(body, tick)};
    if (hop_spans_touch(range, hop_box_span(target.box, HOP_AXIS_Y)))
      g_array_append_val(targets, target);
  }
  jump_leap_sort_contacts(leap, lowest_first);
  return targets;
}

/* The shots of one aim, from every place. */
typedef struct {
  JumpPlaces missing; /* Those whose shot has hit nothing so far. */
  const HopBody *last_hit;
} Volley;

/* Parts those whose shot, fired with `aim`, is on `target` after `ticks` ticks. */
static void hit(JumpLeap *leap, Volley *volley, guint aim, const JumpContact *target,
                gint64 ticks) {
  JumpPlaces *missing = &volley->missing;
  const JumpRing *ring = &leap->model->ring;
  const HopRules *rules = &leap->model->field->world->rules;
  JumpArc arc = jump_arc_touching(target->box, HOP_SHOT_SIZE);
  arc.low -= (rules->player_width - HOP_SHOT_SIZE) / 2 + aims[aim].drift * ticks;
  JumpPlaces hitting = jump_places_within(leap->pool, ring, *missing, arc);
  leap->model->field->work->spent += 1 + missing->count;
  if (hitting.count == 0)
    return;
  *missing = jump_places_without(leap->pool, ring, *missing, arc);

  /* After the first, only a sliver of places hit the same monster, on its side. */
  if (leap->model->is_hasty && volley->last_hit == target->body)
    return;
  volley->last_hit = target->body;

  JumpMoment firing = leap->now;
  JumpShot shot = {firing.tick + ticks,
                   firing.y + rules->player_height - firing.tick * HOP_SHOT_RISE,
                   jump_used_of(rules, target->body)};
  firing.places = hitting;
  firing.shot = jump_pool_copy(leap->pool, &shot, sizeof shot);
  firing.cause = JUMP_CAUSE_SHOT;
  firing.object = target->body->index;
  firing.input = aims[aim].input;
  jump_leap_part(leap, &firing);
}

void jump_shot_fire(JumpLeap *leap) {
  const JumpField *field = leap->model->field;
  Volley volleys[G_N_ELEMENTS(aims)];
  for (guint aim = 0; aim < G_N_ELEMENTS(aims); aim++)
    volleys[aim] = (Volley){jump_leap_places(leap)};

  HopMilli y = leap->now.y + field->world->rules.player_height, end = horizon(leap);
  for (gint64 ticks = 1; !leap->is_over && hop_work_spend(field->work, 1); ticks++) {
    y += HOP_SHOT_RISE;
    GArray *targets = find_targets(leap, y, leap->now.tick + ticks);
    for (guint place = 0; place < targets->len; place++) {
      for (guint aim = 0; aim < G_N_ELEMENTS(aims); aim++)
        hit(leap, &volleys[aim], aim, &g_array_index(targets, JumpContact, place), ticks);
    }
    if (y + HOP_SHOT_SIZE >= end)
      return;
  }
}

bool jump_shot_fly(JumpLeap *leap) {
  JumpMoment *now = &leap->now;
  const JumpShot *shot = now->shot;
  if (now->tick < shot->hits_at) {
    HopMilli top = shot->y + now->tick * HOP_SHOT_RISE + HOP_SHOT_SIZE;
    leap->is_over |= top >= now->camera.high + leap->model->field->world->rules.height;
    return false;
  }
  now->used = jump_used_add(leap->pool, now->used, shot->target, JUMP_ALL);
  now->object = shot->target.index;
  now->shot = nullptr;
  return true;
}
