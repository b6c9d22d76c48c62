/* Builds a trail upward, a stage at a time, so that time and memory follow the level's length. */
#pragma once

#include "solver/jump/settle.h"

typedef struct {
  JumpModel model; /* Faithful. It gives the goal. */
  JumpTrail *trail;
  HopMilli floor; /* As in JumpQuestion. */
  guint rounds;   /* For each hard place. */
  /* How far the trail's last leap gets; once a place proves impossible, the most that any can. */
  JumpExtent extent;
} JumpClimb;

JumpClimb jump_climb_begin(JumpModel model, JumpTrail *trail, HopMilli floor, guint rounds);

/* Whether the engine follows a trail that is found from `origin` to the height of `goal`. The
 * origin is moved sideways, by up to `leeway`, to where that trail begins. */
bool jump_climb_is_proven(const JumpField *field, HopState *origin, HopMilli leeway, HopMilli floor,
                          HopMilli goal, guint rounds);

/* Extends the trail, whose earlier legs may change too. If beatable, it ends at the goal. */
HopVerdict jump_climb(JumpClimb *climb);
