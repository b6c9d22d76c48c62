#include "app/play/scheme.h"

#include <glib/gi18n.h>

constexpr guint STEERERS = HOP_BIT(HOP_CONTROL_LEFT) | HOP_BIT(HOP_CONTROL_RIGHT);
constexpr guint POINTERS = HOP_BIT(HOP_CONTROL_POINT) | HOP_BIT(HOP_CONTROL_POINT2);
#define SHOOTERS                                                                          \
  (HOP_BIT(HOP_CONTROL_ACTION) | HOP_BIT(HOP_CONTROL_UP) | HOP_BIT(HOP_CONTROL_UP_LEFT) | \
   HOP_BIT(HOP_CONTROL_UP_RIGHT) | POINTERS)

/* The camera keeps the player out of the top third of the view, so a press there is a shot. */
static bool point_steers(const HopRules *rules, const HopPress *press) {
  return press->control == HOP_CONTROL_POINT && press->began_at.y < rules->height * 2 / 3;
}

static int direction_to(const HopRules *rules, const HopState *state, HopMilli x) {
  /* Beside the field there is no arriving, so the player runs on through the seam. */
  if (x < 0 || x > rules->width)
    return x < 0 ? -1 : 1;
  HopMilli ahead = x - hop_mod(state->x + rules->player_width / 2, rules->width);
  return ABS(ahead) <= rules->speed ? 0 : ahead < 0 ? -1 : 1;
}

static int key_direction(const HopPress *press) {
  return press->control == HOP_CONTROL_LEFT ? -1 : 1;
}

static int wanted_direction(HopHands *hands, const HopRules *rules, const HopState *state) {
  HopPress tap;
  if (hop_hands_take(hands, STEERERS, &tap))
    return key_direction(&tap);
  for (guint place = hands->held_count; place-- > 0;) {
    const HopPress *press = &hands->held[place];
    if (STEERERS & HOP_BIT(press->control))
      return key_direction(press);
    if (point_steers(rules, press))
      return direction_to(rules, state, press->at.x);
  }
  return 0;
}

/* Of the three shots, the one that passes nearest to a point in the view. */
static HopInput shot_toward(const HopRules *rules, const HopState *state, HopPoint at) {
  HopMilli ahead = at.x - (state->x + rules->player_width / 2);
  HopMilli above = MAX(state->camera + at.y - state->y - rules->player_height, 0);
  if (2 * ABS(ahead) * HOP_SHOT_RISE <= above * HOP_SHOT_DRIFT || ABS(ahead) < rules->player_width)
    return HOP_INPUT_SHOOT;
  return ahead < 0 ? HOP_INPUT_SHOOT_LEFT : HOP_INPUT_SHOOT_RIGHT;
}

static HopInput shot_of(const HopRules *rules, const HopState *state, const HopPress *press) {
  if (POINTERS & HOP_BIT(press->control))
    return shot_toward(rules, state, press->at);
  if (press->control == HOP_CONTROL_UP_LEFT)
    return HOP_INPUT_SHOOT_LEFT;
  return press->control == HOP_CONTROL_UP_RIGHT ? HOP_INPUT_SHOOT_RIGHT : HOP_INPUT_SHOOT;
}

static guint read_hands(HopHands *hands, const HopWorld *world, const HopState *state,
                        HopInput inputs[HOP_MAX_INPUTS_PER_TICK]) {
  static const HopInput steering[] = {HOP_INPUT_LEFT, HOP_INPUT_STOP, HOP_INPUT_RIGHT};
  const HopRules *rules = &world->rules;
  guint count = 0;
  int direction = wanted_direction(hands, rules, state);
  HopPress press;
  if (hop_hands_take(hands, SHOOTERS, &press)) {
    if (point_steers(rules, &press))
      direction = direction_to(rules, state, press.at.x);
    else
      inputs[count++] = shot_of(rules, state, &press);
  }
  if (direction != state->direction)
    inputs[count++] = steering[direction + 1];
  return count;
}

static const HopSchemeHelp help[] = {
    {N_("Steer"), N_("← → or A D"), N_("Hold where you want to go"), N_("Stick or pad")},
    {N_("Shoot up"), N_("Space, ↑ or W"), N_("Press in the top third"), N_("A or up")},
    {N_("Shoot aslant"), N_("Q and E"), N_("Press high, to one side"), N_("Shoulder buttons")},
};

const HopScheme hop_jump_scheme = {
    .read = read_hands,
    .controls = STEERERS | SHOOTERS,
    .starters = SHOOTERS,
    .prompt = N_("Steer with ← and →, or hold where you want to go"),
    .help = help,
    .help_count = G_N_ELEMENTS(help),
};
