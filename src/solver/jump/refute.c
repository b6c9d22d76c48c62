/* Every run that gets to some height does so for the first time, from a launch below it. To begin
 * from every such launch, at any tick and any x, takes in all that the level below could lead to.
 */
#include "solver/jump/refute.h"

typedef struct {
  const JumpModel *model;
  JumpSearch *search;
  HopMilli from;
  HopMilli shield_top; /* Of the highest shield that may have been taken, or G_MININT64. */
  gint64 deadline;
} Seeding;

static HopMilli highest_shield(const JumpField *field, HopMilli from) {
  HopMilli top = G_MININT64;
  if (!field->has_shields)
    return top;
  HopSpan range = {from - field->most_rise - field->most_speed * field->world->shield_ticks,
                   from + field->world->rules.player_height};
  HopBookmark bookmark = {};
  HopNear near = hop_near(field->world, range, &bookmark);
  for (const HopBody *body; (body = hop_near_next(&near));) {
    field->work->spent++;
    if (hop_kinds[body->kind].touch == HOP_TOUCH_SHIELD)
      top = MAX(top, body->span.high);
  }
  return top;
}

/* False if the work or the room ran out. */
static bool seed_launches(const Seeding *seeding, const HopBody *body) {
  const JumpModel *model = seeding->model;
  const JumpField *field = model->field;
  const HopRules *rules = &field->world->rules;
  if (!jump_kind_launches(body->kind) || jump_launch_heights(rules, body).low >= seeding->from ||
      jump_launch_apex(rules, body) < seeding->from)
    return true;

  g_auto(JumpPool) pool = {};
  for (gint64 tick = 0; tick < model->cycle; tick++) {
    jump_pool_empty(&pool);
    JumpMoment launch = jump_model_launch(model, &pool, body, tick);
    launch.camera.high = MAX(launch.camera.high, seeding->from - rules->height / 2);
    if (seeding->shield_top != G_MININT64) {
      gint64 least_worn = MAX(launch.y - seeding->shield_top, 0) / field->most_speed;
      launch.shield_until = tick + field->world->shield_ticks - least_worn;
    }
    if (!hop_work_spend(field->work, 1 + launch.places.count) ||
        field->work->spent > seeding->deadline ||
        (launch.places.count > 0 && !jump_search_add(seeding->search, &launch)))
      return false;
  }
  return true;
}

static bool seed_window(const Seeding *seeding) {
  const JumpField *field = seeding->model->field;
  HopSpan range = {seeding->from - field->most_rise,
                   seeding->from + field->world->rules.player_height};
  HopBookmark bookmark = {};
  HopNear near = hop_near(field->world, range, &bookmark);
  for (const HopBody *body; (body = hop_near_next(&near));) {
    field->work->spent++;
    if (!seed_launches(seeding, body))
      return false;
  }
  return seed_launches(seeding, &field->ground);
}

static bool seed_start(JumpSearch *search, const HopWorld *world) {
  g_auto(JumpPool) pool = {};
  g_auto(HopState) state = hop_state_begin(world);
  JumpMoment start = jump_moment_of_state(&pool, world, &state);
  return jump_search_add(search, &start);
}

JumpOutcome jump_refute(JumpModel model, HopMilli from, gint64 deadline, JumpExtent *extent) {
  const JumpField *field = model.field;
  bool from_start = from == JUMP_FROM_START;
  if (!from_start && model.cycle == JUMP_ENDLESS_CYCLE)
    return JUMP_GAVE_UP;
  model.doubt_below = from_start ? G_MININT64 : from + field->world->rules.player_height;
  g_autoptr(JumpSearch) search = jump_search_new(&model);
  if (from_start
          ? !seed_start(search, field->world)
          : !seed_window(&(Seeding){&model, search, from, highest_shield(field, from), deadline}))
    return JUMP_GAVE_UP;
  JumpOutcome outcome = jump_search_run(search, deadline, G_MAXUINT);
  if (outcome == JUMP_EXHAUSTED)
    *extent = jump_search_extent(search);
  return outcome;
}
