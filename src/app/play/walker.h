/* Turns what a player's hands do into steps through a maze. Walking is always free: a flip is
 * spent only when one press has lit a wall and another confirms it. */
#pragma once

#include "app/play/hands.h"
#include "render/painter.h"

/* HOP_BIT of each HopControl from HOP_CONTROL_LEFT to HOP_CONTROL_POINT. */
constexpr guint HOP_WALKER_CONTROLS = HOP_BIT(HOP_CONTROL_POINT + 1) - HOP_BIT(HOP_CONTROL_LEFT);

/* What the last press came to, for the player to be told. */
typedef enum {
  HOP_REMARK_NONE,
  HOP_REMARK_AIMING,
  HOP_REMARK_NO_FLIPS,
  HOP_REMARK_PINNED,
  HOP_REMARK_NO_WALL,
  HOP_REMARK_HINT_TURN,
  HOP_REMARK_HINT_WALK,
  HOP_REMARK_HINT_UNDO,
  HOP_REMARK_HINT_HOPELESS,
  HOP_REMARK_COUNT,
} HopRemark;

typedef struct HopWalker HopWalker;

/* Undo goes back no further than `first`. The world must outlast the walker. */
HopWalker *hop_walker_new(const HopWorld *world, const HopState *first);
void hop_walker_free(HopWalker *walker);

/* Takes the latched presses. Undo puts `state` back to just before its last flip. */
void hop_walker_listen(HopWalker *walker, HopHands *hands, HopState *state, gint64 elapsed_us);
/* The next step, which the caller must then play. False if there is none for now. */
bool hop_walker_step(HopWalker *walker, const HopState *state, HopInput *input);

/* How many times faster than usual to show steps, so as to keep up with the pointer. */
int hop_walker_pace(const HopWalker *walker);
/* Whether a step may come without a fresh press. */
bool hop_walker_is_busy(const HopWalker *walker);
HopPlans hop_walker_plans(const HopWalker *walker);
HopRemark hop_walker_remark(const HopWalker *walker);
