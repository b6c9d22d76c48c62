/* Tries one stretch of a level under one small change after another. */
#pragma once

#include "solver/flap/flap.h"

/* Between the player at the start, if `ticks` begin at 0, or else any player, and their end. */
HopTester *hop_tester_new(HopSpan ticks, HopWork *work);
void hop_tester_free(HopTester *tester);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopTester, hop_tester_free)

HopSpan hop_tester_ticks(const HopTester *tester);

/* A HopTrial on a HopTester: whether the stretch is proven to be passable in `level`. */
bool hop_tester_passes(gpointer data, const HopLevel *level);

/* After a pass: whether the engine agrees, for the part of the stretch within `ticks`. */
bool hop_tester_confirms(HopTester *tester, HopSpan ticks);
