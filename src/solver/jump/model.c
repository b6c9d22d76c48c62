#include "solver/jump/model.h"

constexpr int HASTY_RUNS = 4;
constexpr int HASTY_GATES_PER_LOOK = 16;
constexpr int CAUTION_STOREYS = 2;

static HopKind flight_of(const HopBody *body) {
  return hop_kinds[body->kind].touch == HOP_TOUCH_FLIGHT ? body->kind : HOP_NO_KIND;
}

static void survey_body(JumpField *field, const HopBody *body) {
  field->has_monsters |= hop_kinds[body->kind].touch == HOP_TOUCH_FIGHT;
  field->has_shields |= hop_kinds[body->kind].touch == HOP_TOUCH_SHIELD;
  if (!jump_kind_launches(body->kind))
    return;
  HopMilli rise = jump_rise(&field->world->rules, body->launch, flight_of(body));
  HopMilli lift = jump_body_moves(body) ? 2 * ABS(body->move.dy) / body->move.period + 1 : 0;
  field->most_rise = MAX(field->most_rise, rise);
  field->most_speed = MAX(field->most_speed, MAX(body->launch, lift));
}

JumpField jump_field_survey(const HopWorld *world, HopWork *work) {
  const HopRules *rules = &world->rules;
  JumpField field = {
      .world = world,
      .work = work,
      .ring = jump_ring_exact(world),
      .ground = {.box.width = rules->width,
                 .launch = rules->bounce,
                 .kind = HOP_KIND_PLATFORM,
                 .index = HOP_NO_OBJECT},
  };
  survey_body(&field, &field.ground);
  field.hop = MAX(field.most_rise, 1);
  field.storey = MAX(CLAMP(rules->height / 2, field.hop, 4 * field.hop), rules->player_height);
  HopBookmark bookmark = {};
  HopNear near = hop_near(world, (HopSpan){G_MININT64, G_MAXINT64}, &bookmark);
  for (const HopBody *body; (body = hop_near_next(&near));)
    survey_body(&field, body);
  return field;
}

JumpModel jump_model_faithful(const JumpField *field, HopMilli goal) {
  return (JumpModel){
      .field = field,
      .is_faithful = true,
      .ring = field->ring,
      .goal = MIN(goal, field->world->finish),
      .memory = JUMP_ALL,
      .most_runs = HASTY_RUNS,
      .is_hasty = true,
      .caution = CAUTION_STOREYS * field->storey,
      .gates_per_look = HASTY_GATES_PER_LOOK,
      .cycle = 1,
      .doubt_below = G_MININT64,
  };
}

JumpModel jump_model_generous(const JumpModel *faithful) {
  return (JumpModel){
      .field = faithful->field,
      .ring = jump_ring_smooth(faithful->field->world),
      .goal = faithful->goal,
      .errand = faithful->errand,
      .absent = faithful->absent,
      .cycle = 1,
      .is_loose = true,
  };
}

HopSpan jump_model_range(const JumpModel *model, HopMilli low) {
  const HopRules *rules = &model->field->world->rules;
  HopMilli above = rules->player_height + model->field->most_speed;
  return (HopSpan){low - rules->height / 2 - rules->player_height - rules->max_fall,
                   model->goal + above + (model->shot_interval > 0 ? rules->height : 0)};
}

static HopBox sweep_of(const HopBody *body) {
  return hop_object_sweep(&(HopObject){.box = body->box, .move = body->move});
}

HopBox jump_model_may(const JumpModel *model, const HopBody *body, gint64 tick) {
  return jump_model_blurs(model, body) ? sweep_of(body) : hop_body_at(body, tick);
}

HopBox jump_model_must(const JumpModel *model, const HopBody *body, gint64 tick) {
  if (!jump_model_blurs(model, body))
    return hop_body_at(body, tick);
  const HopMove *move = &body->move;
  return (HopBox){body->box.x + MAX(move->dx, 0), body->box.y + MAX(move->dy, 0),
                  body->box.width - ABS(move->dx), body->box.height - ABS(move->dy)};
}

const HopBody *jump_body_of(const HopWorld *world, const HopLevel *level, gint index) {
  HopMilli y = hop_level_object(level, index)->box.y;
  HopBookmark bookmark = {};
  HopNear near = hop_near(world, (HopSpan){y, y}, &bookmark);
  const HopBody *body;
  do
    body = hop_near_next(&near);
  while (body->index != index);
  return body;
}

static HopSpan heights_in(const HopRules *rules, const HopBody *body, HopSpan span) {
  span.low += hop_kind_holds(body->kind) ? body->box.height : -rules->player_height;
  return span;
}

HopSpan jump_launch_heights(const HopRules *rules, const HopBody *body) {
  return heights_in(rules, body, body->span);
}

HopMilli jump_launch_apex(const HopRules *rules, const HopBody *body) {
  return body->span.high + jump_rise(rules, body->launch, flight_of(body));
}

JumpMoment jump_model_launch(const JumpModel *model, JumpPool *pool, const HopBody *body,
                             gint64 tick) {
  const HopRules *rules = &model->field->world->rules;
  HopBox box = jump_model_may(model, body, tick);
  HopSpan heights = heights_in(rules, body, hop_box_span(box, HOP_AXIS_Y));
  HopMilli camera = MAX(heights.low - rules->height / 2, 0);
  JumpPlaces anywhere = jump_places_run(pool, 0, model->ring.cells - 1);
  JumpMoment moment = {
      .tick = tick,
      .places = jump_places_within(pool, &model->ring, anywhere,
                                   jump_arc_touching(box, rules->player_width)),
      .y = heights.low,
      .slack = heights.high - heights.low,
      .vy = body->launch,
      .camera = {camera, MAX(heights.high - rules->height / 2, 0)},
      .flight = flight_of(body),
      .cause = hop_kind_holds(body->kind) ? JUMP_CAUSE_LANDING : JUMP_CAUSE_TOUCH,
      .object = body->index,
  };
  if (jump_kind_is_used_up(body->kind))
    moment.used = jump_used_add(pool, moment.used, jump_used_of(rules, body), model->memory);
  return moment;
}

HopState jump_state_dropped(const JumpField *field, HopPoint feet) {
  const HopRules *rules = &field->world->rules;
  HopState state = hop_state_begin(field->world);
  state.x =
      jump_ring_x(&field->ring, jump_ring_cell(&field->ring, feet.x - rules->player_width / 2));
  state.y = state.highest = feet.y;
  state.camera = MAX(feet.y - rules->height / 2, 0);
  return state;
}

HopState jump_state_launched(const JumpField *field, const HopBody *body) {
  HopBox box = hop_body_at(body, 0);
  HopState state = jump_state_dropped(field, (HopPoint){box.x + box.width / 2, hop_box_top(box)});
  state.vy = body->launch;
  state.flight = flight_of(body);
  if (jump_kind_is_used_up(body->kind))
    hop_state_use(&state, body);
  return state;
}

static bool is_timed(const JumpModel *model, const HopBody *body) {
  return jump_body_moves(body) && (jump_kind_matters(body->kind) || body == model->errand);
}

static gint64 common_cycle(gint64 cycle, gint64 period) {
  return cycle / jump_gcd(cycle, period) * period;
}

gint64 jump_model_full_cycle(const JumpModel *model, HopSpan range) {
  gint64 cycle = 1;
  HopBookmark bookmark = {};
  HopNear near = hop_near(model->field->world, range, &bookmark);
  for (const HopBody *body; cycle <= HOP_MAX_TICKS && (body = hop_near_next(&near));) {
    hop_work_spend(model->field->work, 1);
    if (is_timed(model, body))
      cycle = common_cycle(cycle, body->move.period);
  }
  return cycle <= HOP_MAX_TICKS ? cycle : JUMP_ENDLESS_CYCLE;
}

typedef struct {
  HopMilli distance;
  gint64 period;
} Mover;

static int nearest_first(gconstpointer a, gconstpointer b) {
  HopMilli one = ((const Mover *)a)->distance, other = ((const Mover *)b)->distance;
  return (one > other) - (one < other);
}

gint64 jump_model_near_cycle(const JumpModel *model, HopSpan range, HopMilli focus, gint64 most,
                             guint skipped) {
  g_autoptr(GArray) movers = g_array_new(FALSE, FALSE, sizeof(Mover));
  HopBookmark bookmark = {};
  HopNear near = hop_near(model->field->world, range, &bookmark);
  for (const HopBody *body; (body = hop_near_next(&near));) {
    hop_work_spend(model->field->work, 1);
    Mover mover = {ABS(CLAMP(focus, body->span.low, body->span.high) - focus), body->move.period};
    if (is_timed(model, body))
      g_array_append_val(movers, mover);
  }
  g_array_sort(movers, nearest_first);

  gint64 cycle = 1;
  for (guint index = skipped; index < movers->len; index++) {
    gint64 longer = common_cycle(cycle, g_array_index(movers, Mover, index).period);
    if (longer <= most)
      cycle = longer;
  }
  return cycle;
}
