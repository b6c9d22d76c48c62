/* Jump: bounce upward on a field whose sides meet. */
#include "engine/contact.h"

#include <glib/gi18n.h>

constexpr int POINTS_PER_PRIZE = 100;

static void begin(const HopWorld *world, HopState *state) {
  state->highest = state->y;
}

static HopEvents steer(HopState *state, int direction) {
  state->direction = direction;
  if (direction != 0)
    state->facing = direction;
  return 0;
}

static HopEvents shoot(const HopRules *rules, HopState *state, int direction) {
  if (state->shot.flying)
    return 0;
  state->shot.flying = true;
  state->shot.x = state->x + (rules->player_width - HOP_SHOT_SIZE) / 2;
  state->shot.y = state->y + rules->player_height;
  state->shot.vx = direction * HOP_SHOT_DRIFT;
  return HOP_EVENT_SHOT;
}

static HopEvents apply(const HopWorld *world, HopState *state, HopInput input) {
  switch (input) {
  case HOP_INPUT_LEFT:
    return steer(state, -1);
  case HOP_INPUT_RIGHT:
    return steer(state, 1);
  case HOP_INPUT_STOP:
    return steer(state, 0);
  case HOP_INPUT_SHOOT:
    return shoot(&world->rules, state, 0);
  case HOP_INPUT_SHOOT_LEFT:
    return shoot(&world->rules, state, -1);
  case HOP_INPUT_SHOOT_RIGHT:
    return shoot(&world->rules, state, 1);
  default:
    return 0;
  }
}

/* Of the monsters that the shot touches, the lowest, then the first in the file. */
static const HopBody *find_target(const HopWorld *world, const HopState *state, HopBox shot) {
  const HopBody *target = nullptr;
  HopMilli target_y = 0;
  HopBookmark bookmark = state->bookmark;
  HopNear near = hop_near(world, hop_box_span(shot, HOP_AXIS_Y), &bookmark);
  for (const HopBody *body; (body = hop_near_next(&near));) {
    if (hop_kinds[body->kind].touch != HOP_TOUCH_FIGHT)
      continue;
    HopBox box = hop_body_at(body, state->tick);
    if (!hop_world_touch(world, shot, box) || hop_state_find_used(state, body->index) != nullptr)
      continue;
    if (target == nullptr || box.y < target_y ||
        (box.y == target_y && body->index < target->index)) {
      target = body;
      target_y = box.y;
    }
  }
  return target;
}

static HopEvents move_shot(const HopWorld *world, HopState *state) {
  state->shot.x = hop_mod(state->shot.x + state->shot.vx, world->rules.width);
  state->shot.y += HOP_SHOT_RISE;
  HopBox shot = {state->shot.x, state->shot.y, HOP_SHOT_SIZE, HOP_SHOT_SIZE};
  const HopBody *target = find_target(world, state, shot);
  state->shot.flying = target == nullptr && hop_box_top(shot) < state->camera + world->rules.height;
  return target != nullptr ? hop_contact_kill_monster(state, target) : 0;
}

static void accelerate(const HopRules *rules, HopState *state) {
  if (state->flight == HOP_NO_KIND) {
    state->vy = hop_rules_fall(rules, state->vy);
    return;
  }
  state->vy -= hop_kinds[state->flight].flight_gravity;
  if (state->vy < HOP_FLIGHT_END_SPEED) {
    state->vy = 0;
    state->flight = HOP_NO_KIND;
  }
}

static HopEvents step(const HopWorld *world, HopState *state) {
  const HopRules *rules = &world->rules;
  HopMilli feet_before = state->y;
  accelerate(rules, state);
  state->y += state->vy;
  state->x = hop_mod(state->x + state->direction * rules->speed, rules->width);
  state->tick++;

  HopEvents events = state->shot.flying ? move_shot(world, state) : 0;
  if (state->flight == HOP_NO_KIND)
    events |= hop_contact_land(world, state, feet_before, state->camera, true);
  events |= hop_contact_touch(world, state, state->camera);
  state->highest = MAX(state->highest, state->y);
  state->camera = MAX(state->camera, state->y - rules->height / 2);

  /* The feet can dip below the camera, and a fast flight can leave a shot behind. */
  HopMilli lowest_reach = state->camera - rules->player_height - rules->max_fall;
  hop_state_forget_before(state,
                          state->shot.flying ? MIN(lowest_reach, state->shot.y) : lowest_reach);
  return events | hop_contact_judge(world, state, state->y + rules->player_height < state->camera);
}

static gint64 score(const HopWorld *world, const HopState *state) {
  HopMilli height = CLAMP(state->highest, 0, world->finish);
  return height / HOP_PX(1) + POINTS_PER_PRIZE * (state->coins + state->monsters);
}

static gint64 effort(const HopState *state) {
  return state->tick;
}

static const HopPreset presets[] = {
    {
        "classic",
        N_("Classic"),
        {.tick_ms = 10000,
         .width = HOP_PX(320),
         .height = HOP_PX(480),
         .player_width = HOP_PX(30),
         .player_height = HOP_PX(59),
         .speed = 2500,
         .gravity = 80,
         .max_fall = HOP_PX(12),
         .bounce = HOP_PX(5),
         .spring = HOP_PX(10)},
        {HOP_PX(145), 0},
    },
};

const HopGame hop_jump = {
    .id = HOP_GAME_JUMP,
    .key = "jump",
    .label = N_("Jump"),
    .forward = HOP_AXIS_Y,
    .ring = true,
    .rules = (HOP_BIT(HOP_RULE_SPRING + 1) - 1) & ~HOP_BIT(HOP_RULE_FLAP),
    .inputs = HOP_BIT(HOP_INPUT_LEFT) | HOP_BIT(HOP_INPUT_RIGHT) | HOP_BIT(HOP_INPUT_STOP) |
              HOP_BIT(HOP_INPUT_SHOOT) | HOP_BIT(HOP_INPUT_SHOOT_LEFT) |
              HOP_BIT(HOP_INPUT_SHOOT_RIGHT),
    .presets = presets,
    .preset_count = G_N_ELEMENTS(presets),
    .begin = begin,
    .apply = apply,
    .step = step,
    .score = score,
    .effort = effort,
};
