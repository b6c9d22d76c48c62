/* What the files that carry out a leap share. They mirror the engine's tick, for a set of places at
 * once. */
#pragma once

#include "solver/jump/leap.h"

/* leap.c */

/* The places of now. */
JumpPlaces jump_leap_places(JumpLeap *leap);
/* Hands on `moment`, unless it has no places. */
void jump_leap_part(JumpLeap *leap, JumpMoment *moment);
/* Goes on without those on `arc`. */
void jump_leap_avoid(JumpLeap *leap, JumpArc arc);
/* A copy of now, for those on `arc`. False if there are none. */
bool jump_leap_branch(JumpLeap *leap, JumpArc arc, JumpMoment *branch);

/* contact.c */

/* The feet were at `feet_before` a tick ago. */
void jump_contact_land(JumpLeap *leap, HopMilli feet_before);
void jump_contact_touch(JumpLeap *leap);

/* shot.c */

/* Whether shots are worth trying in the leap that is beginning. */
bool jump_shot_has_targets(JumpLeap *leap);
/* Parts those who fire now and will hit. */
void jump_shot_fire(JumpLeap *leap);
/* Whether the shot in the air hit in this tick. One that left the view ends the leap, since it was
 * better not fired. */
bool jump_shot_fly(JumpLeap *leap);

/* An object that is met in this tick. */
typedef struct {
  const HopBody *body;
  HopBox box;      /* Where it may be. */
  bool is_certain; /* Whether whoever is there must meet it. */
} JumpContact;

/* Empties the leap's array of JumpContact. */
static inline GArray *jump_leap_contacts(JumpLeap *leap) {
  if (leap->contacts == nullptr)
    leap->contacts = g_array_new(FALSE, FALSE, sizeof(JumpContact));
  return leap->contacts->len > 0 ? g_array_set_size(leap->contacts, 0) : leap->contacts;
}

static inline void jump_leap_sort_contacts(JumpLeap *leap, GCompareFunc compare) {
  guint count = leap->contacts->len;
  if (count > 1) {
    g_array_sort(leap->contacts, compare);
    leap->model->field->work->spent += (gint64)count * g_bit_storage(count);
  }
}

/* The next body of `near` that matters and is not known to be used up. */
static inline const HopBody *jump_leap_next(JumpLeap *leap, HopNear *near) {
  for (const HopBody *body; (body = hop_near_next(near));) {
    leap->model->field->work->spent += 1 + leap->now.used.count / 16;
    if (jump_kind_matters(body->kind) && body != leap->model->absent &&
        !jump_used_has(leap->now.used, body->index))
      return body;
  }
  return nullptr;
}
