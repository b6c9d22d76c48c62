/* Flap: fly right through gaps. */
#include "engine/contact.h"

#include <glib/gi18n.h>

/* Scores each pipe that is newly behind the player, who has come from `x_before`. */
static HopEvents pass_pipes(const HopWorld *world, HopState *state, HopMilli x_before) {
  HopEvents events = 0;
  HopNear near = hop_near(world, (HopSpan){x_before, state->x}, &state->bookmark);
  for (const HopBody *body; (body = hop_near_next(&near));) {
    if (hop_kinds[body->kind].touch != HOP_TOUCH_OPENING)
      continue;
    HopBox box = hop_body_at(body, state->tick);
    if (box.x + box.width < state->x && hop_state_use(state, body)) {
      state->pipes++;
      events = HOP_EVENT_PIPE_PASSED;
    }
  }
  return events;
}

static void begin(const HopWorld *world, HopState *state) {
  pass_pipes(world, state, G_MININT64);
}

static HopEvents apply(const HopWorld *world, HopState *state, HopInput input) {
  if (input != HOP_INPUT_FLAP)
    return 0;
  state->vy = MAX(state->vy, world->rules.flap);
  state->flaps++;
  state->launched_at = state->tick;
  state->launched_by = HOP_NO_OBJECT;
  return HOP_EVENT_FLAP;
}

static HopEvents step(const HopWorld *world, HopState *state) {
  const HopRules *rules = &world->rules;
  HopMilli x_before = state->x, feet_before = state->y;
  state->vy = hop_rules_fall(rules, state->vy);
  state->y += state->vy;
  state->x += rules->speed;
  state->tick++;

  HopEvents events = hop_contact_land(world, state, feet_before, G_MININT64, false);
  HopMilli under_ceiling = rules->height - rules->player_height;
  if (rules->ceiling == HOP_CEILING_SOLID && state->y > under_ceiling) {
    state->y = under_ceiling;
    state->vy = 0;
  }
  events |= hop_contact_touch(world, state, G_MININT64);
  events |= pass_pipes(world, state, x_before);
  hop_state_forget_before(state, state->x - rules->width);

  bool at_deadly_ceiling = rules->ceiling == HOP_CEILING_DEADLY && state->y >= under_ceiling;
  return events | hop_contact_judge(world, state, state->y <= 0 || at_deadly_ceiling);
}

static gint64 score(const HopWorld *world, const HopState *state) {
  return state->pipes + state->coins;
}

static gint64 effort(const HopState *state) {
  return state->flaps;
}

static const HopPreset presets[] = {
    {
        "classic",
        N_("Classic"),
        {.tick_ms = 16667,
         .width = HOP_PX(720),
         .height = HOP_PX(420),
         .player_width = HOP_PX(34),
         .player_height = HOP_PX(24),
         .speed = 2200,
         .gravity = 250,
         .max_fall = HOP_PX(10),
         .flap = 4600,
         .bounce = HOP_PX(6),
         .spring = HOP_PX(9),
         .ceiling = HOP_CEILING_SOLID},
        {HOP_PX(60), HOP_PX(200)},
    },
    {
        "arcade",
        N_("Arcade"),
        {.tick_ms = 30000,
         .width = HOP_PX(480),
         .height = HOP_PX(420),
         .player_width = HOP_PX(34),
         .player_height = HOP_PX(24),
         .speed = HOP_PX(3),
         .gravity = HOP_PX(1),
         .rise_gravity = 800,
         .max_fall = HOP_PX(8),
         .flap = HOP_PX(8),
         .bounce = HOP_PX(10),
         .spring = HOP_PX(14),
         .ceiling = HOP_CEILING_DEADLY},
        {HOP_PX(60), HOP_PX(200)},
    },
    {
        "tweet",
        N_("Tweet"),
        {.tick_ms = 9000,
         .width = HOP_PX(150),
         .height = HOP_PX(150),
         .player_width = HOP_PX(9),
         .player_height = HOP_PX(9),
         .speed = HOP_PX(1),
         .gravity = 40,
         .max_fall = HOP_PX(9),
         .flap = HOP_PX(1),
         .bounce = 1500,
         .spring = 2500,
         .ceiling = HOP_CEILING_OPEN},
        {HOP_PX(37), HOP_PX(51)},
    },
};

const HopGame hop_flap = {
    .id = HOP_GAME_FLAP,
    .key = "flap",
    .label = N_("Flap"),
    .forward = HOP_AXIS_X,
    .rules = HOP_BIT(HOP_RULE_CEILING + 1) - 1,
    .inputs = HOP_BIT(HOP_INPUT_FLAP),
    .presets = presets,
    .preset_count = G_N_ELEMENTS(presets),
    .begin = begin,
    .apply = apply,
    .step = step,
    .score = score,
    .effort = effort,
};
