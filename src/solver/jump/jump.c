#include "solver/jump/jump.h"

#include "solver/jump/steer.h"

constexpr int BASE_BUDGET = 60000000;
constexpr int BUDGET_PER_OBJECT = 1000;
/* More than this is a heap, which no budget is meant to get through. */
constexpr int MOST_OBJECTS_PER_BODY_LENGTH = 8;
/* A bonus is won with once the player is this far above all that it leads to. */
constexpr int ERRAND_STOREYS = 2;

static gpointer create(HopPuzzle *puzzle) {
  JumpSolver *solver = g_new0(JumpSolver, 1);
  solver->puzzle = puzzle;
  return solver;
}

static void forget_level(JumpSolver *solver) {
  g_clear_pointer(&solver->trail, jump_trail_free);
  g_clear_pointer(&solver->blocks, g_array_unref);
  g_clear_pointer(&solver->lesson, jump_trail_free);
  g_clear_pointer(&solver->lesson_replay, hop_replay_free);
}

static void destroy(gpointer self) {
  forget_level(self);
  g_free(self);
}

static gint64 default_budget(const HopLevel *level) {
  HopMilli top = 0;
  for (guint index = 0; index < level->objects->len; index++)
    top = MAX(top, hop_level_object(level, index)->box.y);
  gint64 room = MIN(top, level->finish) / level->rules.player_height * MOST_OBJECTS_PER_BODY_LENGTH;
  return BASE_BUDGET + BUDGET_PER_OBJECT * MIN(level->objects->len, room);
}

/* A place that is hard to decide need not be, if there is a plain gap anywhere above it. */
static bool is_blocked_higher(JumpClimb *climb) {
  const JumpField *field = climb->model.field;
  HopMilli from = jump_trail_end(climb->trail)->moment.y;
  gint64 deadline = field->work->spent + (field->work->budget - field->work->spent) / 4;
  if (from <= MAX(field->world->start.y, 0))
    from = JUMP_FROM_START;
  return jump_refute(jump_model_generous(&climb->model), from, deadline, &climb->extent) ==
         JUMP_EXHAUSTED;
}

static HopVerdict solve(gpointer self, const HopChange *change, GArray *route, gint64 *ticks) {
  JumpSolver *solver = self;
  const HopWorld *world = solver->puzzle->world;
  forget_level(solver);
  solver->field = jump_field_survey(world, &solver->puzzle->work);
  g_auto(HopState) start = hop_state_begin(world);
  solver->trail = jump_trail_new(&solver->field, &start, 0);

  JumpClimb climb = jump_climb_begin(jump_model_faithful(&solver->field, world->finish),
                                     solver->trail, JUMP_FROM_START, JUMP_SIDE_ROUNDS);
  HopVerdict verdict = jump_climb(&climb);
  if (verdict == HOP_UNDECIDED) {
    climb.rounds = JUMP_ALL_ROUNDS;
    verdict = is_blocked_higher(&climb) ? HOP_IMPOSSIBLE : jump_climb(&climb);
  }
  solver->extent = climb.extent;
  solver->verdict = verdict;
  if (verdict == HOP_BEATABLE)
    *ticks = jump_steer_trail(&solver->field, solver->trail, route);
  return verdict;
}

static bool is_out_of_reach(gpointer self, const HopBody *bonus) {
  JumpSolver *solver = self;
  const JumpField *field = &solver->field;
  const HopRules *rules = &field->world->rules;
  JumpQuestion question = {
      jump_model_faithful(field, jump_launch_apex(rules, bonus) + ERRAND_STOREYS * field->storey),
      solver->trail, bonus->span.low - rules->player_height, JUMP_FROM_START, JUMP_SIDE_ROUNDS};
  question.model.errand = bonus;
  question.model.caution = 0;
  return jump_settle(&question, nullptr) == HOP_IMPOSSIBLE;
}

const HopStrategy hop_jump_strategy = {
    .create = create,
    .destroy = destroy,
    .default_budget = default_budget,
    .solve = solve,
    .explain = jump_explain,
    .suggest = jump_suggest,
    .opens = jump_opens,
    .is_out_of_reach = is_out_of_reach,
    .lesson = jump_lesson,
    .play = jump_play,
    .corridor = jump_corridor,
    .reach = jump_reach,
    .state_near = jump_state_near,
};
