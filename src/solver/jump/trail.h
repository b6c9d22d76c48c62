/* A real way up: a chain of moments of a faithful model, and the gates between them. It leaves open
 * which of the places at each gate is taken. */
#pragma once

#include "solver/jump/search.h"

typedef struct {
  gint64 tick;
  JumpPlaces places;
} JumpMark;

/* Sets an array of JumpMark to a leap: `from`, its gates up to `gate`, which may be nullptr, and
 * `end`. */
void jump_marks_of_leap(GArray *marks, const JumpMoment *from, const JumpGate *gate, JumpMark end);
/* Leaves at each mark only the places from which the last can be reached. */
void jump_marks_narrow(GArray *marks, JumpPool *pool, const JumpRing *ring);

typedef struct {
  JumpMoment moment;
  guint mark;    /* That of the moment itself. */
  HopMilli peak; /* The greatest y of any moment up to this one. */
} JumpLeg;

typedef struct {
  JumpPool pool;
  GArray *legs;  /* Of JumpLeg, and never empty. */
  GArray *marks; /* Of JumpMark: every gate and moment, in order. */
} JumpTrail;

/* It begins anywhere within `leeway` to either side of `origin`. */
JumpTrail *jump_trail_new(const JumpField *field, const HopState *origin, HopMilli leeway);
void jump_trail_free(JumpTrail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JumpTrail, jump_trail_free)

static inline JumpLeg *jump_trail_leg(const JumpTrail *trail, guint leg) {
  return &g_array_index(trail->legs, JumpLeg, leg);
}

static inline JumpLeg *jump_trail_end(const JumpTrail *trail) {
  return jump_trail_leg(trail, trail->legs->len - 1);
}

static inline JumpMark *jump_trail_mark(const JumpTrail *trail, guint mark) {
  return &g_array_index(trail->marks, JumpMark, mark);
}

/* The middle of a stretch of a mark's places. */
gint64 jump_trail_middle(const JumpTrail *trail, const JumpRing *ring, guint mark);

/* The last leg before any that is higher than `height`, or else the first. */
guint jump_trail_below(const JumpTrail *trail, HopMilli height);

/* The last leg that begins no later than `tick`. */
guint jump_trail_at(const JumpTrail *trail, gint64 tick);

/* The first landing after `leg`, or the trail's last leg. */
guint jump_trail_next_landing(const JumpTrail *trail, guint leg);

/* Replaces all after `leg` with the way to `node`, from a search that began at that leg. */
void jump_trail_extend(JumpTrail *trail, guint leg, const JumpNode *node);

static inline void jump_trail_narrow(JumpTrail *trail, const JumpRing *ring) {
  jump_marks_narrow(trail->marks, &trail->pool, ring);
}
