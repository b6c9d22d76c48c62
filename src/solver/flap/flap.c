#include "solver/flap/flap.h"

#include "solver/flap/tester.h"

constexpr int BASE_BUDGET = 40000000;
constexpr int BUDGET_PER_OBJECT = 2000;
/* Enough to find the route along an empty stretch. */
constexpr int BUDGET_PER_TICK = 1;
constexpr int MOST_BUDGET_FOR_LENGTH = 200000000;

static gpointer create(HopPuzzle *puzzle) {
  HopFlapSolver *flap = g_new0(HopFlapSolver, 1);
  flap->puzzle = puzzle;
  flap->prover = hop_prover_new(HOP_WHOLE_COURSE, HOP_BARRIERS_GO_ON);
  return flap;
}

static void forget_level(HopFlapSolver *flap) {
  g_clear_pointer(&flap->places, g_array_unref);
  g_clear_pointer(&flap->tester, hop_tester_free);
  g_clear_pointer(&flap->ladder, hop_ladder_free);
  flap->is_route_current = false;
}

static void destroy(gpointer self) {
  HopFlapSolver *flap = self;
  forget_level(flap);
  g_clear_pointer(&flap->route, g_array_unref);
  hop_prover_free(flap->prover);
  g_free(flap);
}

static gint64 default_budget(const HopLevel *level) {
  gint64 ticks = MAX(level->finish - level->start.x, 0) / level->rules.speed;
  return BASE_BUDGET + (gint64)level->objects->len * BUDGET_PER_OBJECT +
         MIN(ticks * BUDGET_PER_TICK, MOST_BUDGET_FOR_LENGTH);
}

static bool find_route(HopFlapSolver *flap) {
  HopProver *prover = flap->prover;
  g_autoptr(GArray) earlier = g_steal_pointer(&flap->route);
  /* The route has a budget of its own, which what was kept of an earlier one cannot stretch by
   * enough to matter: it costs a small part of what its table did. */
  HopWork *work = &flap->puzzle->work;
  *work = hop_work(MAX(work->budget, default_budget(flap->puzzle->level)), work->cancellable);
  HopFlyer start = {.y = flap->puzzle->world->start.y};
  flap->route = hop_route_find(prover->table, &prover->course, start, G_MAXINT64,
                               flap->route_table == prover->table ? earlier : nullptr,
                               hop_table_take_changes(prover->table));
  flap->route_table = prover->table;
  return flap->is_route_current = flap->route != nullptr;
}

static HopVerdict solve(gpointer self, const HopChange *change, GArray *route, gint64 *ticks) {
  HopFlapSolver *flap = self;
  forget_level(flap);
  HopVerdict verdict =
      hop_prover_decide(flap->prover, flap->puzzle->world, change, &flap->puzzle->work);
  if (verdict != HOP_BEATABLE)
    return verdict;
  if (!find_route(flap))
    return HOP_UNDECIDED;
  hop_route_to_inputs(flap->route, route);
  *ticks = flap->prover->course.end;
  return HOP_BEATABLE;
}

const HopStrategy hop_flap_strategy = {
    .create = create,
    .destroy = destroy,
    .default_budget = default_budget,
    .solve = solve,
    .explain = hop_flap_explain,
    .suggest = hop_flap_suggest,
    .opens = hop_flap_opens,
    .is_out_of_reach = hop_flap_is_out_of_reach,
    .needs_haste = hop_flap_needs_haste,
    .window = hop_flap_window,
    .play = hop_flap_play,
    .corridor = hop_flap_corridor,
    .reach = hop_flap_reach,
    .state_near = hop_flap_state_near,
};
