/* Decides whether a stretch of a flap level can be flown. A harsh table settles nearly every level;
 * only where it loses and has leaned is a lenient one needed, and then perhaps an exact one. */
#pragma once

#include "solver/change.h"
#include "solver/flap/table.h"
#include "solver/solver.h"

typedef struct {
  HopCourse course;
  HopTerms terms;
  HopTable *tables[HOP_LEAN_COUNT]; /* Made when first needed. */
  HopTable *table;                  /* The one that gave the last verdict; NULL if undecided. */
  HopFilling filling;               /* Its filling. */
} HopProver;

HopProver *hop_prover_new(HopSpan ticks, HopBarriers barriers);
void hop_prover_free(HopProver *prover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopProver, hop_prover_free)

/* `world` and `work` are borrowed until the next call. */
HopVerdict hop_prover_decide(HopProver *prover, const HopWorld *world, const HopChange *change,
                             HopWork *work);

/* After a verdict: a filled table in which a loss is real. NULL if the budget runs out. */
HopTable *hop_prover_lenient_table(HopProver *prover);
