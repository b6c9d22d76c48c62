/* Chooses one path through a narrowed trail, as a person would steer it: early, in few moves, and
 * well clear of every edge. */
#pragma once

#include "engine/replay.h"
#include "solver/jump/trail.h"

/* A key held from one tick until another. */
typedef struct {
  gint64 from, until;
  int direction; /* -1 or 1. */
} JumpMove;

typedef struct {
  const JumpField *field;
  const JumpTrail *trail;
  GArray *moves; /* Of JumpMove, in order. */
  GArray *bands;
} JumpSteering;

JumpSteering jump_steering(const JumpField *field, const JumpTrail *trail);
void jump_steering_clear(JumpSteering *steering);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JumpSteering, jump_steering_clear)

/* Sets the moves to those that take a player at `cell` and `tick` through the marks after that
 * tick, up to leg `to`, and leaves in `cell` where they end. `from` is any leg no later than
 * `tick`. False if there are none that do. */
bool jump_steer(JumpSteering *steering, guint from, guint to, gint64 tick, gint64 *cell);

static inline HopInput jump_input_for(int direction) {
  return direction < 0 ? HOP_INPUT_LEFT : HOP_INPUT_RIGHT;
}

/* Narrows a trail, and adds to `inputs`, of HopTimedInput, all that follows it from the middle of
 * its first mark. Returns the tick of its end. */
gint64 jump_steer_trail(const JumpField *field, JumpTrail *trail, GArray *inputs);
