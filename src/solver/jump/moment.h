/* Many states of the game at once: all that differ only in x and, in a generous model, in a range
 * of heights. Steering has no effect on anything but x, so they share their future until some of
 * them meet an object that others miss. */
#pragma once

#include "engine/state.h"
#include "solver/jump/places.h"

/* Folds `value` into `hash`. */
static inline guint jump_hash(guint hash, gint64 value) {
  return ((guint64)value + hash) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) >> 32;
}

/* An object that is used up. */
typedef struct {
  HopMilli until; /* The highest camera at which that matters. */
  gint index;
  HopKind kind;
} JumpUsed;

typedef struct {
  const JumpUsed *items; /* Oldest first. */
  guint count;
} JumpUsedList;

/* What set a moment apart from those that flew on. */
typedef enum {
  JUMP_CAUSE_START,
  JUMP_CAUSE_LANDING,
  JUMP_CAUSE_TOUCH,
  JUMP_CAUSE_SHOT,
  JUMP_CAUSE_HIT,
  JUMP_CAUSE_GOAL,
} JumpCause;

/* A shot is followed only if it will hit, and what it will hit is known when it is fired. */
typedef struct {
  gint64 hits_at;
  HopMilli y;
  JumpUsed target;
} JumpShot;

typedef struct {
  gint64 tick;
  JumpPlaces places;
  HopMilli y, slack; /* The feet are somewhere from y to y + slack. */
  HopMilli vy;
  HopSpan camera;
  gint64 shield_until;
  JumpUsedList used;
  const JumpShot *shot; /* Or nullptr. Its y is as at tick 0, had it flown since then. */
  HopKind flight;
  JumpCause cause;
  gint object;       /* The one landed on, touched or shot; HOP_NO_OBJECT for the ground. */
  HopInput input;    /* With JUMP_CAUSE_SHOT. */
  bool object_moves; /* With JUMP_CAUSE_LANDING. */
  bool ran_errand;
  bool shot_strayed; /* A shot lost its target, and may have hit any other. */
} JumpMoment;

/* Whether the touches of the moment's own tick are over. */
static inline bool jump_moment_is_settled(const JumpMoment *moment) {
  return moment->cause != JUMP_CAUSE_LANDING && moment->cause != JUMP_CAUSE_TOUCH;
}

/* The player's own part of a tick. */
static inline void jump_moment_advance(JumpMoment *moment, const HopRules *rules) {
  if (moment->flight == HOP_NO_KIND) {
    moment->vy = hop_rules_fall(rules, moment->vy);
  } else {
    moment->vy -= hop_kinds[moment->flight].flight_gravity;
    if (moment->vy < HOP_FLIGHT_END_SPEED) {
      moment->vy = 0;
      moment->flight = HOP_NO_KIND;
    }
  }
  moment->y += moment->vy;
  moment->tick++;
}

/* How far a player rises from a speed of `vy`, in a flight or with HOP_NO_KIND. */
HopMilli jump_rise(const HopRules *rules, HopMilli vy, HopKind flight);

static inline HopMilli jump_moment_apex(const JumpMoment *moment, const HopRules *rules) {
  return moment->y + moment->slack + jump_rise(rules, moment->vy, moment->flight);
}

/* The moment that holds just `state`, on the exact ring, less any shot in the air. */
JumpMoment jump_moment_of_state(JumpPool *pool, const HopWorld *world, const HopState *state);

/* The state at `x` of a faithful moment without a shot. */
HopState jump_moment_state(const JumpMoment *moment, const HopWorld *world, HopMilli x);
/* The same moment, with all that it points to in `pool`. */
JumpMoment jump_moment_copy(JumpPool *pool, const JumpMoment *moment);

JumpUsed jump_used_of(const HopRules *rules, const HopBody *body);

static inline bool jump_used_has(JumpUsedList list, gint index) {
  for (guint place = 0; place < list.count; place++) {
    if (list.items[place].index == index)
      return true;
  }
  return false;
}

/* Of what is not a bonus, no more than the last `memory` are kept. */
JumpUsedList jump_used_add(JumpPool *pool, JumpUsedList list, JumpUsed used, guint memory);
/* Without what can no longer matter. */
JumpUsedList jump_used_prune(JumpPool *pool, JumpUsedList list, HopMilli camera);
bool jump_used_equal(JumpUsedList a, JumpUsedList b);
