/* One thing that a designer places. */
#pragma once

#include "engine/kind.h"

/* There and back again at a steady speed, every `period` ticks. */
typedef struct {
  HopMilli dx, dy;
  gint64 period; /* 0 for an object that has no `move`. */
  gint64 phase;
} HopMove;

/* Keys that Hopwright does not know, kept as canonical JSON members: `"a": 1, "b": [2]`. */
typedef char HopUnknown;

/* What an object carries that does not affect play. Shared, so never changed once attached. */
typedef struct {
  char *note;
  GStrv allow;
  HopUnknown *unknown, *unknown_in_move;
} HopNotes;

typedef struct {
  HopKind kind;
  HopBox box;
  HopMove move;
  HopMilli power;  /* 0 for the default. */
  HopNotes *notes; /* Usually nullptr. */
} HopObject;

typedef enum {
  HOP_OBJECT_X,
  HOP_OBJECT_Y,
  HOP_OBJECT_WIDTH,
  HOP_OBJECT_HEIGHT,
  HOP_OBJECT_POWER,
  HOP_OBJECT_MOVE_DX,
  HOP_OBJECT_MOVE_DY,
  HOP_OBJECT_MOVE_PERIOD,
  HOP_OBJECT_MOVE_PHASE,
  HOP_OBJECT_FIELD_COUNT,
} HopObjectField;

/* Describes HopObject. */
extern const HopField hop_object_fields[HOP_OBJECT_FIELD_COUNT];

/* A still object of the kind's default size. */
HopObject hop_object_make(const HopGame *game, HopKind kind, HopMilli x, HopMilli y);
HopObject hop_object_copy(const HopObject *object);
void hop_object_clear(HopObject *object);
/* Whether the two play alike; notes do not count. */
bool hop_object_plays_like(const HopObject *a, const HopObject *b);
/* An array of HopObject that clears its elements. */
GArray *hop_objects_new(guint reserved);

/* The vy that landing on the object, or taking it, gives; 0 if it gives none. */
HopMilli hop_object_launch(const HopObject *object, const HopRules *rules);

/* How far such a launch, by an object of that kind, lifts the player. */
HopMilli hop_launch_climb(HopKind kind, HopMilli launch, const HopRules *rules);

/* A fresh copy to fill in and attach. `notes` may be nullptr. */
HopNotes *hop_notes_copy(const HopNotes *notes);

static inline HopBox hop_box_at_tick(HopBox box, const HopMove *move, gint64 tick) {
  if (move->period != 0) {
    gint64 p = hop_mod(tick + move->phase, move->period);
    gint64 out = 2 * MIN(p, move->period - p);
    box.x += move->dx * out / move->period;
    box.y += move->dy * out / move->period;
  }
  return box;
}

/* A box that holds the object at every tick. */
static inline HopBox hop_object_sweep(const HopObject *object) {
  const HopMove *move = &object->move;
  return (HopBox){object->box.x + MIN(move->dx, 0), object->box.y + MIN(move->dy, 0),
                  object->box.width + ABS(move->dx), object->box.height + ABS(move->dy)};
}
