/* Decides one hard place. Ever more thorough searches for a way past take turns with ever more
 * exact attempts to prove that there is none. */
#pragma once

#include "solver/jump/refute.h"
#include "solver/jump/trail.h"
#include "solver/solver.h"

/* Round n takes about 4 to the n times the work of the first. */
constexpr int JUMP_ALL_ROUNDS = 16;

typedef struct {
  JumpModel model;        /* Faithful. It gives the goal, and any errand or absent hazard. */
  const JumpTrail *trail; /* That leads to the place. */
  HopMilli height;        /* Where the place begins. */
  HopMilli floor;         /* The lowest `from` for jump_refute(). */
  guint rounds;
} JumpQuestion;

typedef struct {
  JumpSearch *search; /* If beatable: the one that reached the goal, to be freed... */
  guint leg;          /* ...and where it left the trail. */
  JumpExtent extent;  /* If impossible. */
} JumpAnswer;

/* `answer` may be nullptr. */
HopVerdict jump_settle(const JumpQuestion *question, JumpAnswer *answer);
