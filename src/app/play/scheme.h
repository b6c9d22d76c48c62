/* What keys, the pointer and a gamepad do in each game. */
#pragma once

#include "app/play/hands.h"
#include "engine/state.h"

/* One row of the help page. All are untranslated. */
typedef struct {
  const char *deed, *keyboard, *pointer, *gamepad;
} HopSchemeHelp;

constexpr int HOP_MAX_INPUTS_PER_TICK = 2;

typedef struct {
  /* Fills in the inputs for the state's tick, and returns their number. nullptr in a game that
   * takes turns, where a HopWalker chooses them. */
  guint (*read)(HopHands *hands, const HopWorld *world, const HopState *state,
                HopInput inputs[HOP_MAX_INPUTS_PER_TICK]);
  guint controls;     /* HOP_BIT of each HopControl that the game uses. Any of them starts a run. */
  guint starters;     /* Those whose press, on starting a run, does no more. */
  const char *prompt; /* Untranslated: what to do when ready. */
  const HopSchemeHelp *help;
  guint help_count;
} HopScheme;

extern const HopScheme hop_flap_scheme, hop_jump_scheme, hop_maze_scheme;
extern const HopScheme *const hop_schemes[HOP_GAME_COUNT];
