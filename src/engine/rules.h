/* The physics of a level. */
#pragma once

#include "engine/field.h"

typedef enum { HOP_CEILING_SOLID, HOP_CEILING_DEADLY, HOP_CEILING_OPEN } HopCeiling;

typedef struct {
  HopMilli tick_ms;
  HopMilli width, height;
  HopMilli player_width, player_height;
  HopMilli speed;
  HopMilli gravity, rise_gravity, max_fall;
  HopMilli flap, bounce, spring;
  gint64 ceiling; /* A HopCeiling. */
  gint64 flips;
} HopRules;

typedef enum {
  HOP_RULE_TICK_MS,
  HOP_RULE_WIDTH,
  HOP_RULE_HEIGHT,
  HOP_RULE_PLAYER_WIDTH,
  HOP_RULE_PLAYER_HEIGHT,
  HOP_RULE_SPEED,
  HOP_RULE_GRAVITY,
  HOP_RULE_RISE_GRAVITY,
  HOP_RULE_MAX_FALL,
  HOP_RULE_FLAP,
  HOP_RULE_BOUNCE,
  HOP_RULE_SPRING,
  HOP_RULE_CEILING,
  HOP_RULE_FLIPS,
  HOP_RULE_COUNT,
} HopRule;

#define HOP_BIT(index) (1U << (index))

/* Describes HopRules. */
extern const HopField hop_rule_fields[HOP_RULE_COUNT];

typedef struct {
  const char *key;
  const char *label; /* Untranslated. */
  HopRules rules;    /* A `rise_gravity` of 0 follows `gravity`. */
  HopPoint start;
} HopPreset;

bool hop_rules_equal(const HopRules *a, const HopRules *b);

/* A duration in ticks, rounded up. */
gint64 hop_rules_ticks(const HopRules *rules, gint64 milliseconds);

static inline HopMilli hop_rules_player_size(const HopRules *rules, HopAxis axis) {
  return axis == HOP_AXIS_X ? rules->player_width : rules->player_height;
}

static inline HopMilli hop_rules_view_size(const HopRules *rules, HopAxis axis) {
  return axis == HOP_AXIS_X ? rules->width : rules->height;
}

/* `vy` after one tick of gravity. */
static inline HopMilli hop_rules_fall(const HopRules *rules, HopMilli vy) {
  vy -= vy > 0 ? rules->rise_gravity : rules->gravity;
  return MAX(vy, -rules->max_fall);
}
