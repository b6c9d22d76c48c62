/* The jump game's side of solver/strategy.h, which says what each of these calls is for. */
#pragma once

#include "solver/jump/climb.h"
#include "solver/strategy.h"

/* Rounds of jump_settle() for a question that is not the verdict. */
constexpr int JUMP_SIDE_ROUNDS = 3;

/* A place that cannot be passed. */
typedef struct {
  const HopBody *origin; /* The launch that the climb to it began from; nullptr for the start. */
  JumpExtent extent;
  const HopBody *hazard; /* That is to blame, or nullptr. */
  const HopBody
      *target;      /* The next launch that would lead higher; nullptr if only the finish does. */
  bool is_at_start; /* Whether the player never lands at all. */
} JumpBlock;

typedef struct {
  HopPuzzle *puzzle;
  JumpField field;
  JumpTrail *trail;    /* From the start, as far as it got. Narrowed if it wins. */
  HopVerdict verdict;  /* Its own, which a level's `proof` does not change. */
  JumpExtent extent;   /* In an impossible level, of the first place. */
  GArray *blocks;      /* Of JumpBlock; nullptr until asked for. */
  gint64 repair_spent; /* On the trials of the nudges last suggested. */
  gint64 thought_left; /* For all the players of one rating, when they lose their way. */
  JumpTrail *lesson;   /* The safest way that was found, narrowed; nullptr until asked for. */
  HopReplay *lesson_replay;
} JumpSolver;

/* Every place that cannot be passed, in an impossible level. */
const GArray *jump_blocks(JumpSolver *solver);
/* The lowest launch above `stand` that leads higher than `highest`, or nullptr. */
const HopBody *jump_next_launch(const JumpField *field, HopMilli stand, HopMilli highest);
/* The finding that tells of a block, but for its message. */
HopFinding jump_block_finding(const JumpSolver *solver, const JumpBlock *block);
/* Where the climb to a block, or on from the last, begins: `origin` may be nullptr. */
HopState jump_origin_state(const JumpField *field, const HopBody *origin);
HopMilli jump_origin_leeway(const JumpField *field, const HopBody *origin);
HopMilli jump_origin_floor(const HopBody *origin);

/* As jump_play(), for a player who has learnt `lesson`, which is narrowed. */
void jump_play_trail(JumpSolver *solver, const JumpTrail *lesson, HopState *state, HopMilli until,
                     HopHand *hand);

void jump_explain(gpointer self, GArray *findings);
void jump_suggest(gpointer self, const HopFinding *place, GArray *nudges);
bool jump_opens(gpointer self, const HopFinding *place, const HopLevel *trial);
const HopReplay *jump_lesson(gpointer self);
void jump_play(gpointer self, HopState *state, HopMilli until, HopHand *hand);
void jump_corridor(gpointer self, HopSpan range, HopMilli grain, GArray *boxes);
void jump_reach(gpointer self, guint object, GArray *boxes);
bool jump_state_near(gpointer self, HopPoint point, HopState *state);
