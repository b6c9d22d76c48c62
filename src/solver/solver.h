/* Proves that a level can be beaten, or that it cannot. docs/proof.md says how.
 *
 * A solver holds one level at a time and what it has worked out about it, so that the verdict on
 * a slightly changed level is quick. It belongs to one thread at a time. Work is counted, never
 * timed: every machine gives the same answers, with or without earlier levels to draw on. */
#pragma once

#include "engine/finding.h"
#include "engine/replay.h"
#include "solver/rating.h"

#include <gio/gio.h>

typedef enum { HOP_UNDECIDED, HOP_BEATABLE, HOP_IMPOSSIBLE } HopVerdict;

/* Asks for a budget that grows with the level, and that ordinary levels never use up. */
constexpr int HOP_DEFAULT_BUDGET = -1;

typedef struct HopSolver HopSolver;

HopSolver *hop_solver_new(void);
void hop_solver_free(HopSolver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopSolver, hop_solver_free)

/* Judges a valid level, of which the solver keeps a copy. Once `cancellable` (which may be nullptr)
 * fires, this and every call below return at once with what is to be thrown away; the solver
 * stays fit for the next level. */
HopVerdict hop_solver_solve(HopSolver *solver, const HopLevel *level, gint64 budget,
                            GCancellable *cancellable);

/* The rest is about the level last solved. */

const HopLevel *hop_solver_level(const HopSolver *solver);
const HopWorld *hop_solver_world(const HopSolver *solver);

/* A replay that the engine has run to a win; nullptr unless the level is beatable. */
const HopReplay *hop_solver_replay(const HopSolver *solver);

/* Where that replay is at `tick`, quickly however far on. The score is not to be trusted. */
void hop_solver_route_state(HopSolver *solver, gint64 tick, HopState *state);

constexpr int HOP_NO_PAR = -1;

/* The fewest flips that finish a maze, however many it allows; or HOP_NO_PAR. */
gint64 hop_solver_par(const HopSolver *solver);
/* The shortest route that takes just those, even if it cannot be played out. In other games, the
 * winning replay. nullptr if there is none. */
const HopReplay *hop_solver_best_route(const HopSolver *solver);

/* Adds an error for each place that cannot be passed. */
void hop_solver_explain(HopSolver *solver, GArray *findings);

/* Adds warnings about a beatable level: a bonus that no winning run takes, a flight over most of
 * the level, and timing that only a machine has. Slower than the verdict. */
void hop_solver_warn(HopSolver *solver, GArray *findings);

/* Where the player can be and still win, within `range` on the forward axis: an array of HopBox
 * that may overlap, and that together hold the middle of the player's body. `grain` is the finest
 * detail wanted, so that a wide range need not be costly. */
GArray *hop_solver_corridor(HopSolver *solver, HopSpan range, HopMilli grain);

/* Where the middle of the player's feet can get to from the launch that `object` gives, before
 * the next landing, as an array of HopBox. Empty for an object that launches nobody. */
GArray *hop_solver_reach(HopSolver *solver, guint object);

/* A state as near to `point` as there is one from which the level can be won. False if none. */
bool hop_solver_state_near(HopSolver *solver, HopPoint point, HopState *state);

typedef enum {
  HOP_REPAIR_OBJECT,
  HOP_REPAIR_START,
  HOP_REPAIR_FINISH,
  HOP_REPAIR_RULE,   /* `object` is the HopRule. */
  HOP_REPAIR_REMOVE, /* Of several, the last in the file comes first. */
} HopRepairTarget;

typedef struct {
  HopRepairTarget target;
  guint object;
  HopBox box; /* The object's new box; the new start in x and y; or the new finish or rule in y. */
} HopRepair;

/* The smallest move or widening that opens the place named by an error of hop_solver_explain(),
 * proven by solving the changed level past that place: an array of HopRepair, usually of one.
 * nullptr if none was found. */
GArray *hop_solver_repair(HopSolver *solver, const HopFinding *place);
void hop_repair_apply(const HopRepair *repair, HopLevel *level);

/* nullptr unless the level is beatable. */
HopRating *hop_solver_rate(HopSolver *solver);
