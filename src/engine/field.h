/* Describes one number of a level. The reader, writer, schema and inspector follow from these. */
#pragma once

#include "engine/units.h"

/* Large enough for a level 100 million pixels long, small enough that no product overflows. */
constexpr HopMilli HOP_MAX_COORDINATE = HOP_PX(1000000000);
constexpr HopMilli HOP_MAX_TRAVEL = HOP_PX(1000000);
constexpr HopMilli HOP_MAX_SPEED = HOP_PX(10000);
constexpr int HOP_MAX_PERIOD = 1000000;
constexpr int HOP_MAX_TICKS = 1000000000;
constexpr int HOP_MAX_OBJECTS = 200000;
/* One for each cell of the largest maze, so never less than a par. */
constexpr int HOP_MAX_FLIPS = 4000000;

typedef enum {
  HOP_UNIT_PIXELS,
  HOP_UNIT_SPEED,
  HOP_UNIT_ACCELERATION,
  HOP_UNIT_MILLISECONDS,
  HOP_UNIT_TICKS,  /* A whole number, where the units above count thousandths. */
  HOP_UNIT_NUMBER, /* A whole number of things. */
  HOP_UNIT_CHOICE, /* An index into `choices`. */
} HopUnit;

typedef struct {
  const char *key;
  const char *label; /* Untranslated. */
} HopChoice;

typedef struct {
  const char *key;
  const char *label; /* Untranslated. */
  gsize offset;      /* Of a gint64 in the struct that the field's table describes. */
  HopUnit unit;
  gint64 min, max;
  HopAxis axis; /* A speed may not exceed the player's size on this axis. */
  const HopChoice *choices;
} HopField;

static inline gint64 hop_field_get(const HopField *field, const void *owner) {
  return G_STRUCT_MEMBER(const gint64, owner, field->offset);
}

static inline void hop_field_set(const HopField *field, void *owner, gint64 value) {
  G_STRUCT_MEMBER(gint64, owner, field->offset) = value;
}

static inline bool hop_field_is_whole(const HopField *field) {
  return field->unit >= HOP_UNIT_TICKS;
}

/* A value of the field as the number that users see. */
static inline HopMilliText hop_field_text(const HopField *field, gint64 value) {
  return hop_milli_text(hop_field_is_whole(field) ? value * 1000 : value);
}
