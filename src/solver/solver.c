#include "solver/solver-private.h"

static const HopStrategy *const strategies[HOP_GAME_COUNT] = {
    [HOP_GAME_FLAP] = &hop_flap_strategy,
    [HOP_GAME_JUMP] = &hop_jump_strategy,
    [HOP_GAME_MAZE] = &hop_maze_strategy,
};

HopSolver *hop_solver_new(void) {
  HopSolver *solver = g_new0(HopSolver, 1);
  solver->referee = hop_referee_new();
  return solver;
}

static void use_strategy(HopSolver *solver, const HopStrategy *strategy) {
  if (solver->strategy == strategy)
    return;
  if (solver->strategy != nullptr)
    solver->strategy->destroy(solver->self);
  solver->strategy = strategy;
  solver->self = strategy != nullptr ? strategy->create(&solver->puzzle) : nullptr;
}

static void drop_level(HopSolver *solver) {
  g_clear_pointer(&solver->level, hop_level_free);
  g_clear_pointer(&solver->world, hop_world_free);
  g_clear_pointer(&solver->replay, hop_replay_free);
  g_clear_object(&solver->cancellable);
}

void hop_solver_free(HopSolver *solver) {
  use_strategy(solver, nullptr);
  drop_level(solver);
  hop_referee_free(solver->referee);
  g_free(solver);
}

/* Makes `inputs` the solver's replay if the engine runs them to a win. */
static bool try_inputs(HopSolver *solver, GArray *inputs, gint64 ticks) {
  g_autoptr(HopReplay) replay = hop_replay_new(inputs);
  replay->ticks = ticks;
  replay->ticks = hop_referee_judge(solver->referee, solver->world, replay, solver->cancellable);
  if (replay->ticks == 0)
    return false;
  solver->puzzle.replay = solver->replay = g_steal_pointer(&replay);
  return true;
}

static HopVerdict judge(HopSolver *solver, const HopChange *change) {
  g_autoptr(GArray) route = g_array_new(FALSE, FALSE, sizeof(HopTimedInput));
  gint64 ticks = HOP_DEFAULT_TICKS;
  HopVerdict claim = solver->strategy->solve(solver->self, change, route, &ticks);
  if (claim == HOP_IMPOSSIBLE)
    return claim;
  if (claim == HOP_BEATABLE && try_inputs(solver, route, ticks))
    return claim;
  GArray *proof = solver->level->proof;
  return proof != nullptr && try_inputs(solver, proof, HOP_MAX_TICKS) ? HOP_BEATABLE
                                                                      : HOP_UNDECIDED;
}

HopVerdict hop_solver_solve(HopSolver *solver, const HopLevel *level, gint64 budget,
                            GCancellable *cancellable) {
  HopChange change = hop_change_between(solver->level, level);
  HopLevel *copy = hop_level_copy(level);
  GCancellable *kept = cancellable != nullptr ? g_object_ref(cancellable) : nullptr;
  drop_level(solver);
  solver->level = copy;
  solver->world = hop_world_new(copy);
  solver->cancellable = kept;
  hop_referee_note_change(solver->referee, &change);

  const HopStrategy *strategy = strategies[copy->game->id];
  gint64 usual = strategy->default_budget(copy);
  solver->budget = MAX(budget, usual);
  solver->puzzle = (HopPuzzle){copy, solver->world, nullptr,
                               hop_work(budget < 0 ? usual : budget, kept), HOP_NO_PAR};
  use_strategy(solver, strategy);
  return solver->verdict = judge(solver, &change);
}

bool hop_solver_begin_work(HopSolver *solver) {
  solver->puzzle.work = hop_work(solver->budget, solver->cancellable);
  return solver->strategy != nullptr && !solver->puzzle.work.cancelled;
}

const HopLevel *hop_solver_level(const HopSolver *solver) {
  return solver->level;
}

const HopWorld *hop_solver_world(const HopSolver *solver) {
  return solver->world;
}

const HopReplay *hop_solver_replay(const HopSolver *solver) {
  return solver->replay;
}

gint64 hop_solver_par(const HopSolver *solver) {
  return solver->puzzle.par;
}

const HopReplay *hop_solver_best_route(const HopSolver *solver) {
  return solver->replay != nullptr ? solver->replay : solver->puzzle.best_route;
}

void hop_solver_route_state(HopSolver *solver, gint64 tick, HopState *state) {
  hop_referee_recall(solver->referee, solver->world, tick, state);
  HopPlayback playback = hop_playback(solver->world, solver->replay, state->tick);
  while (state->tick < tick && !hop_playback_is_over(&playback, state))
    hop_playback_step(&playback, state);
}

void hop_solver_explain(HopSolver *solver, GArray *findings) {
  if (solver->verdict == HOP_IMPOSSIBLE && hop_solver_begin_work(solver))
    solver->strategy->explain(solver->self, findings);
}

GArray *hop_solver_corridor(HopSolver *solver, HopSpan range, HopMilli grain) {
  GArray *boxes = g_array_new(FALSE, FALSE, sizeof(HopBox));
  if (hop_solver_begin_work(solver) && solver->strategy->corridor != nullptr)
    solver->strategy->corridor(solver->self, range, MAX(grain, 1), boxes);
  return boxes;
}

GArray *hop_solver_reach(HopSolver *solver, guint object) {
  GArray *boxes = g_array_new(FALSE, FALSE, sizeof(HopBox));
  if (hop_solver_begin_work(solver) && solver->strategy->reach != nullptr &&
      object < solver->level->objects->len)
    solver->strategy->reach(solver->self, object, boxes);
  return boxes;
}

bool hop_solver_state_near(HopSolver *solver, HopPoint point, HopState *state) {
  return hop_solver_begin_work(solver) && solver->strategy->state_near(solver->self, point, state);
}
