/* Finds each place that cannot be passed, and what is to blame. Past one, the climb begins again
 * as if the player had got to the next launch. */
#include "solver/jump/jump.h"

constexpr int MOST_SUSPECTS = 8;

const HopBody *jump_next_launch(const JumpField *field, HopMilli stand, HopMilli highest) {
  const HopWorld *world = field->world;
  const HopBody *best = nullptr;
  HopMilli lowest = world->finish;
  HopSpan range = {MAX(stand, highest - field->most_rise), highest};
  HopBookmark bookmark = {};
  /* A flight is taken with the head. */
  for (HopMilli stride = field->storey; range.low <= lowest + world->rules.player_height;
       stride *= 2) {
    range.high = MAX(range.high, range.low) + stride;
    HopNear near = hop_near(world, range, &bookmark);
    for (const HopBody *body; (body = hop_near_next(&near));) {
      field->work->spent++;
      HopMilli height = jump_launch_heights(&world->rules, body).low;
      if (jump_kind_launches(body->kind) && body->span.high > stand && height < lowest &&
          jump_launch_apex(&world->rules, body) > highest) {
        best = body;
        lowest = height;
      }
    }
    range.low = range.high;
  }
  return best;
}

HopState jump_origin_state(const JumpField *field, const HopBody *origin) {
  return origin != nullptr ? jump_state_launched(field, origin) : hop_state_begin(field->world);
}

HopMilli jump_origin_leeway(const JumpField *field, const HopBody *origin) {
  HopMilli across = origin != nullptr ? origin->box.width + field->world->rules.player_width : 0;
  return MAX(across - field->ring.width / field->ring.cells, 0) / 2;
}

HopMilli jump_origin_floor(const HopBody *origin) {
  return origin != nullptr ? origin->span.high + 1 : JUMP_FROM_START;
}

/* A hazard without which the player would get higher, or nullptr. */
static const HopBody *find_hazard(const JumpField *field, const JumpTrail *trail,
                                  const JumpBlock *block) {
  const HopRules *rules = &field->world->rules;
  HopMilli height = jump_trail_end(trail)->moment.y;
  JumpQuestion question = {jump_model_faithful(field, block->extent.highest + 1), trail, height,
                           jump_origin_floor(block->origin), 1};
  HopSpan range = {height - field->storey, block->extent.highest + rules->player_height};
  HopBookmark bookmark = {};
  HopNear near = hop_near(field->world, range, &bookmark);
  guint suspects = 0;
  for (const HopBody *body; suspects < MOST_SUSPECTS && (body = hop_near_next(&near));) {
    field->work->spent++;
    if (!hop_kind_is_hazard(body->kind))
      continue;
    suspects++;
    question.model.absent = body;
    if (jump_settle(&question, nullptr) == HOP_BEATABLE)
      return body;
  }
  return nullptr;
}

/* A proof can be generous enough to get past the first fault, and be stopped by a later one. */
static JumpExtent tighten(const JumpField *field, const JumpTrail *trail, const HopBody *origin,
                          JumpExtent extent) {
  const JumpLeg *end = jump_trail_end(trail);
  HopMilli apex = jump_moment_apex(&end->moment, &field->world->rules);
  if (extent.stand <= end->peak + field->hop / 4)
    return extent;
  JumpQuestion question = {jump_model_faithful(field, MIN(apex + 1, extent.highest)), trail,
                           end->moment.y, jump_origin_floor(origin), JUMP_SIDE_ROUNDS - 1};
  JumpAnswer answer = {.extent = extent};
  if (jump_settle(&question, &answer) == HOP_BEATABLE)
    jump_search_free(answer.search);
  return answer.extent;
}

static JumpBlock examine(const JumpField *field, const JumpTrail *trail, const HopBody *origin,
                         JumpExtent extent) {
  extent = tighten(field, trail, origin, extent);
  JumpBlock block = {origin, extent, extent.killer};
  block.is_at_start = origin == nullptr && extent.stand == G_MININT64 && trail->legs->len == 1;
  HopMilli height = jump_trail_end(trail)->moment.y;
  block.extent.highest = MAX(extent.highest, height);
  if (extent.stand == G_MININT64)
    block.extent.stand = height;
  if (origin != nullptr && block.extent.stand <= origin->span.high) {
    block.extent.stand = origin->span.high;
    block.extent.foothold = origin->index;
  }
  if (block.hazard == nullptr)
    block.hazard = find_hazard(field, trail, &block);
  HopMilli above = extent.killer != nullptr ? extent.killer->span.high : G_MININT64;
  block.target = jump_next_launch(field, MAX(block.extent.stand, above), block.extent.highest);
  return block;
}

static bool has_same_culprit(const JumpBlock *a, const JumpBlock *b) {
  return a->hazard == b->hazard && (a->hazard != nullptr || a->target == b->target);
}

/* Climbs from `origin`, and notes what stops that. Returns the launch to go on from, or nullptr. */
static const HopBody *climb_on(JumpSolver *solver, const HopBody *origin) {
  const JumpField *field = &solver->field;
  g_auto(HopState) state = jump_origin_state(field, origin);
  g_autoptr(JumpTrail) trail = jump_trail_new(field, &state, jump_origin_leeway(field, origin));
  JumpClimb climb = jump_climb_begin(jump_model_faithful(field, field->world->finish), trail,
                                     jump_origin_floor(origin), JUMP_SIDE_ROUNDS);
  HopVerdict verdict = jump_climb(&climb);
  if (verdict == HOP_BEATABLE)
    return nullptr;
  if (verdict == HOP_UNDECIDED) {
    HopMilli stand = MAX(jump_trail_end(trail)->peak, origin->span.high);
    return jump_next_launch(field, stand, climb.extent.highest);
  }
  JumpBlock block = examine(field, trail, origin, climb.extent);
  if (!has_same_culprit(&block, &g_array_index(solver->blocks, JumpBlock, solver->blocks->len - 1)))
    g_array_append_val(solver->blocks, block);
  return block.target;
}

const GArray *jump_blocks(JumpSolver *solver) {
  if (solver->blocks != nullptr)
    return solver->blocks;
  /* The same list, whichever call is the first to need it. */
  HopWork *work = solver->field.work;
  *work = hop_work(work->budget, work->cancellable);
  solver->blocks = g_array_new(FALSE, FALSE, sizeof(JumpBlock));
  JumpBlock first = examine(&solver->field, solver->trail, nullptr, solver->extent);
  g_array_append_val(solver->blocks, first);
  for (const HopBody *next = first.target; next != nullptr && hop_work_spend(work, 1);)
    next = climb_on(solver, next);
  return solver->blocks;
}
