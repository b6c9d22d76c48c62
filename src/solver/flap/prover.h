/* Decides whether a stretch of a flap level can be flown. A harsh table settles nearly every level;
 * where it loses and has leaned, a lenient one has a second look at the place. If that wins, the
 * shields that are felt there are timed, and the place is worked out again. Only if the doubt
 * remains are a whole lenient table, and then perhaps an exact one, needed. */
#pragma once

#include "solver/change.h"
#include "solver/flap/table.h"
#include "solver/solver.h"

typedef struct {
  HopCourse course;
  HopTerms terms;
  HopTable *tables[HOP_LEAN_COUNT]; /* Made when first needed. */
  HopTable *table;                  /* The one that gave the last verdict; nullptr if undecided. */
  HopFilling filling;               /* Its filling. */
} HopProver;

/* With HOP_BARRIERS_STOP only a win is sought: the harsh table has the last word, and its loss,
 * though called HOP_IMPOSSIBLE, is no proof. */
HopProver *hop_prover_new(HopSpan ticks, HopBarriers barriers);
void hop_prover_free(HopProver *prover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopProver, hop_prover_free)

/* `world` and `work` are borrowed until the next call. */
HopVerdict hop_prover_decide(HopProver *prover, const HopWorld *world, const HopChange *change,
                             HopWork *work);

/* Whether the level is neither too long nor too high for any table. */
bool hop_prover_is_in_range(const HopProver *prover);

/* After HOP_IMPOSSIBLE: up to `most` stretches, as HopSpan in order, that nobody who is alive at
 * their first tick lives through. */
GArray *hop_prover_list_losses(HopProver *prover, guint most);

/* The ticks from which the finish can be reached: those after the last barrier. */
HopSpan hop_prover_winnable_ticks(const HopProver *prover);
