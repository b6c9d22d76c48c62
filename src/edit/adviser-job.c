#include "edit/adviser-job.h"

#include "edit/craft.h"
#include "edit/trail.h"
#include "engine/check.h"

void hop_judgement_clear(HopJudgement *judgement) {
  g_clear_pointer(&judgement->findings, g_array_unref);
  g_clear_pointer(&judgement->replay, hop_replay_free);
  g_clear_pointer(&judgement->rating, hop_rating_free);
  *judgement = (HopJudgement){};
}

void hop_sketch_clear(HopSketch *sketch) {
  g_clear_pointer(&sketch->corridor, g_array_unref);
  g_clear_pointer(&sketch->reach, g_array_unref);
  g_clear_pointer(&sketch->route, g_array_unref);
  g_clear_pointer(&sketch->corridors, hop_corridors_unref);
  g_clear_pointer(&sketch->best_route, hop_replay_free);
  sketch->has_ghost = false;
}

void hop_job_free(HopJob *job) {
  g_object_unref(job->cancellable);
  g_free(job->place.message);
  hop_judgement_clear(&job->judgement);
  hop_sketch_clear(&job->sketch);
  g_clear_pointer(&job->repairs, g_array_unref);
  hop_state_clear(&job->state);
  g_free(job);
}

static HopReplay *copy_of(const HopReplay *replay) {
  if (replay == nullptr)
    return nullptr;
  HopReplay *copy = hop_replay_new(replay->inputs);
  copy->ticks = replay->ticks;
  return copy;
}

void hop_job_judge(HopJob *job, HopBench *bench) {
  HopJudgement *judgement = &job->judgement;
  judgement->known = true;
  judgement->findings = hop_findings_new();
  judgement->verdict =
      hop_solver_solve(bench->solver, bench->level, HOP_DEFAULT_BUDGET, job->cancellable);
  if (g_cancellable_is_cancelled(job->cancellable))
    return;
  hop_solver_explain(bench->solver, judgement->findings);
  hop_check_design(bench->level, judgement->findings);
  judgement->replay = copy_of(hop_solver_replay(bench->solver));
  judgement->par = hop_solver_par(bench->solver);
}

void hop_job_rate(HopJob *job, HopBench *bench) {
  job->judgement.findings = hop_findings_new();
  hop_solver_solve(bench->solver, bench->level, HOP_DEFAULT_BUDGET, job->cancellable);
  hop_solver_warn(bench->solver, job->judgement.findings);
  job->judgement.rating = hop_solver_rate(bench->solver);
}

/* The first tick at which the route has got as far as `position`. */
static gint64 tick_reaching(HopSolver *solver, HopMilli position) {
  HopAxis forward = hop_solver_level(solver)->game->forward;
  g_auto(HopState) state = {};
  gint64 from = 0, to = hop_solver_replay(solver)->ticks;
  while (from < to) {
    gint64 middle = from + (to - from) / 2;
    hop_solver_route_state(solver, middle, &state);
    if (hop_point_along((HopPoint){state.x, state.highest}, forward) < position)
      from = middle + 1;
    else
      to = middle;
  }
  return from;
}

static GArray *route_within(HopSolver *solver, HopSpan range) {
  const HopWorld *world = hop_solver_world(solver);
  /* A jumper can fall back by up to a view. */
  HopMilli margin = hop_rules_view_size(&world->rules, world->game->forward);
  gint64 last = tick_reaching(solver, range.high + margin);
  g_auto(HopState) state = {};
  hop_solver_route_state(solver, tick_reaching(solver, range.low - margin), &state);
  return hop_trail_new(world, hop_solver_replay(solver), &state, last);
}

static void sketch_course(const HopSketchOrder *order, HopSolver *solver, HopSketch *sketch) {
  if (order->corridor)
    sketch->corridor = hop_solver_corridor(solver, order->range, order->grain);
  if (order->reach_from != HOP_NO_OBJECT)
    sketch->reach = hop_solver_reach(solver, order->reach_from);
  if (order->route && hop_solver_replay(solver) != nullptr)
    sketch->route = route_within(solver, order->range);
}

static void sketch_grid(const HopSketchOrder *order, HopSolver *solver, HopSketch *sketch) {
  if (order->corridor)
    sketch->corridors = hop_corridors_new(hop_solver_world(solver));
  if (order->route)
    sketch->best_route = copy_of(hop_solver_best_route(solver));
}

void hop_job_sketch(HopJob *job, HopBench *bench) {
  const HopSketchOrder *order = &job->order;
  HopSketch *sketch = &job->sketch;
  (hop_craft_of(bench->level)->is_grid ? sketch_grid : sketch_course)(order, bench->solver, sketch);
  if (order->ghost_tick >= 0 && hop_solver_replay(bench->solver) != nullptr) {
    hop_solver_route_state(bench->solver, order->ghost_tick, &job->state);
    sketch->has_ghost = true;
    sketch->ghost_tick = order->ghost_tick;
    sketch->ghost = (HopPoint){job->state.x, job->state.y};
  }
}

void hop_job_repair(HopJob *job, HopBench *bench) {
  job->repairs = hop_solver_repair(bench->solver, &job->place);
}

void hop_job_find_start(HopJob *job, HopBench *bench) {
  job->has_state = hop_solver_state_near(bench->solver, job->point, &job->state);
}
