#include "edit/habits.h"

constexpr int DEFAULT_PERIOD_MS = 3000;
constexpr int POWER_STEP = 10;

static HopMilli round_down(HopMilli length) {
  HopMilli step = length >= HOP_PX(50) ? HOP_PX(10) : HOP_PX(1);
  return MAX(length / step * step, HOP_PX(1));
}

static HopMilli bounce_height(const HopRules *rules) {
  return hop_object_climb(&(HopObject){.kind = HOP_KIND_PLATFORM}, rules);
}

static HopMilli flap_run_out(const HopRules *rules) {
  return round_down(rules->width / 3);
}

static HopMilli flap_stride(const HopRules *rules, HopKind kind) {
  if (hop_kind_is_bonus(kind))
    return 0;
  return round_down(rules->speed * hop_rules_ticks(rules, hop_kind_is_hazard(kind) ? 1700 : 800));
}

static HopMilli jump_run_out(const HopRules *rules) {
  return round_down(bounce_height(rules) * 2 / 3);
}

static HopMilli jump_stride(const HopRules *rules, HopKind kind) {
  if (hop_kind_is_bonus(kind))
    return 0;
  return round_down(hop_kind_is_hazard(kind) ? bounce_height(rules) * 2
                                             : bounce_height(rules) * 3 / 5);
}

const HopHabits hop_habits[HOP_GAME_COUNT] = {
    [HOP_GAME_FLAP] = {flap_run_out, flap_stride},
    [HOP_GAME_JUMP] = {jump_run_out, jump_stride},
};

HopMilli hop_object_climb(const HopObject *object, const HopRules *rules) {
  return hop_launch_climb(object->kind, hop_object_launch(object, rules), rules);
}

HopMilli hop_power_for_climb(HopKind kind, const HopRules *rules, HopMilli climb) {
  gint64 low = 1, high = rules->player_height / POWER_STEP;
  while (low < high) {
    gint64 middle = (low + high) / 2;
    if (hop_object_climb(&(HopObject){.kind = kind, .power = middle * POWER_STEP}, rules) < climb)
      low = middle + 1;
    else
      high = middle;
  }
  return low * POWER_STEP;
}

HopObject hop_object_for_level(const HopLevel *level, HopKind kind, HopPoint middle) {
  HopObject object = hop_object_make(level->game, kind, middle.x, middle.y);
  object.box.x -= object.box.width / 2;
  object.box.y -= object.box.height / 2;
  HopMilli full_power = hop_kinds[kind].flight_speed;
  if (full_power != 0) {
    /* A view or so, more in a long level, and more for the stronger flight. */
    HopMilli climb = MAX(level->rules.height, level->finish / 10) * full_power / HOP_PX(10);
    object.power = MIN(hop_power_for_climb(kind, &level->rules, climb), full_power);
  }
  return object;
}

static gint64 shortest_period(HopMilli travel, HopMilli top_speed) {
  return (2 * ABS(travel) + top_speed - 1) / top_speed;
}

void hop_object_set_path(HopObject *object, const HopRules *rules, HopMilli dx, HopMilli dy) {
  HopMove *move = &object->move;
  if (dx == 0 && dy == 0) {
    *move = (HopMove){};
    return;
  }
  move->dx = dx;
  move->dy = dy;
  if (move->period == 0)
    move->period = hop_rules_ticks(rules, DEFAULT_PERIOD_MS);
  move->period = MAX(move->period, shortest_period(dx, rules->player_width));
  move->period = MAX(move->period, shortest_period(dy, rules->player_height));
}
