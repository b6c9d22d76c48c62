#include "engine/rules.h"

#include <glib/gi18n.h>
#include <string.h>

#define RULE(name, label, ...) {#name, label, offsetof(HopRules, name), __VA_ARGS__}
#define VIEW_SIZE HOP_UNIT_PIXELS, HOP_PX(16), HOP_PX(100000)
#define PLAYER_SIZE HOP_UNIT_PIXELS, HOP_PX(1), HOP_MAX_SPEED
#define SPEED HOP_UNIT_SPEED, 1, HOP_MAX_SPEED
#define ACCELERATION HOP_UNIT_ACCELERATION, 1, HOP_PX(1000)

static const HopChoice ceilings[] = {
    [HOP_CEILING_SOLID] = {"solid", N_("Solid")},
    [HOP_CEILING_DEADLY] = {"deadly", N_("Deadly")},
    [HOP_CEILING_OPEN] = {"open", N_("Open sky")},
};

const HopField hop_rule_fields[HOP_RULE_COUNT] = {
    RULE(tick_ms, N_("Tick length"), HOP_UNIT_MILLISECONDS, 1000, 1000000),
    RULE(width, N_("View width"), VIEW_SIZE),
    RULE(height, N_("View height"), VIEW_SIZE),
    RULE(player_width, N_("Player width"), PLAYER_SIZE),
    RULE(player_height, N_("Player height"), PLAYER_SIZE),
    RULE(speed, N_("Speed"), SPEED, HOP_AXIS_X),
    RULE(gravity, N_("Gravity"), ACCELERATION),
    RULE(rise_gravity, N_("Rising gravity"), ACCELERATION),
    RULE(max_fall, N_("Fastest fall"), SPEED, HOP_AXIS_Y),
    RULE(flap, N_("Flap"), SPEED, HOP_AXIS_Y),
    RULE(bounce, N_("Bounce"), SPEED, HOP_AXIS_Y),
    RULE(spring, N_("Spring"), SPEED, HOP_AXIS_Y),
    RULE(ceiling, N_("Ceiling"), HOP_UNIT_CHOICE, 0, HOP_CEILING_OPEN, .choices = ceilings),
    RULE(flips, N_("Flips"), HOP_UNIT_NUMBER, 0, HOP_MAX_FLIPS),
};

bool hop_rules_equal(const HopRules *a, const HopRules *b) {
  return memcmp(a, b, sizeof *a) == 0;
}

gint64 hop_rules_ticks(const HopRules *rules, gint64 milliseconds) {
  return (milliseconds * 1000 + rules->tick_ms - 1) / rules->tick_ms;
}
