/* The parts of the flap strategy. Each function is the HopStrategy member of its name. */
#pragma once

#include "solver/flap/prover.h"
#include "solver/flap/route.h"
#include "solver/strategy.h"

typedef struct HopTester HopTester;
typedef struct HopLadder HopLadder;

typedef struct {
  HopPuzzle *puzzle;
  HopProver *prover;
  GArray *route;         /* Of HopFlap: the last that was found, or nullptr. */
  HopTable *route_table; /* Only ever compared. */
  bool is_route_current;

  /* Worked out when first asked for, and dropped with the level. */
  GArray *places; /* Of HopPlace. */
  HopTester *tester;
  HopLadder *ladder;
} HopFlapSolver;

void hop_flap_explain(gpointer self, GArray *findings);
void hop_flap_suggest(gpointer self, const HopFinding *finding, GArray *nudges);
bool hop_flap_opens(gpointer self, const HopFinding *finding, const HopLevel *trial);

bool hop_flap_is_out_of_reach(gpointer self, const HopBody *bonus);
bool hop_flap_needs_haste(gpointer self, gint64 rest);
gint64 hop_flap_window(gpointer self, gint64 enough, HopPoint *narrowest);
void hop_flap_play(gpointer self, HopState *state, HopMilli until, HopHand *hand);
void hop_ladder_free(HopLadder *ladder);

void hop_flap_corridor(gpointer self, HopSpan range, HopMilli grain, GArray *boxes);
void hop_flap_reach(gpointer self, guint object, GArray *boxes);
bool hop_flap_state_near(gpointer self, HopPoint point, HopState *state);
