#include "solver/jump/climb.h"

#include "solver/jump/steer.h"

constexpr int STAGE_STOREYS = 24;
constexpr int STAGE_PATIENCE = 32;
/* A place counts as passed this far above the best that was done before it. */
constexpr int PLACE_STOREYS = 2;
constexpr gsize MOST_TRAIL_SIZE = (gsize)192 << 20;

JumpClimb jump_climb_begin(JumpModel model, JumpTrail *trail, HopMilli floor, guint rounds) {
  return (JumpClimb){model, trail, floor, rounds, {.highest = jump_trail_end(trail)->moment.y}};
}

static bool is_at_goal(const JumpClimb *climb) {
  return jump_trail_end(climb->trail)->moment.cause == JUMP_CAUSE_GOAL;
}

/* Takes the best way that a search from `leg` found. Short of the last goal, the leap that reached
 * a goal is left for the next stage to begin with. */
static void adopt(JumpClimb *climb, guint leg, const JumpSearch *search) {
  const JumpNode *node = jump_search_best(search);
  if (node == nullptr)
    return;
  if (node->moment.cause == JUMP_CAUSE_GOAL && node->moment.y < climb->model.goal)
    node = node->parent;
  jump_trail_extend(climb->trail, leg, node);
  climb->extent.highest = MAX(climb->extent.highest, jump_search_extent(search).highest);
}

static JumpModel model_up_to(const JumpClimb *climb, HopMilli goal) {
  JumpModel model = climb->model;
  model.goal = MIN(model.goal, goal);
  return model;
}

static bool climb_stage(JumpClimb *climb) {
  const JumpField *field = climb->model.field;
  const JumpMoment *end = &jump_trail_end(climb->trail)->moment;
  HopMilli base = MAX(climb->extent.highest, jump_moment_apex(end, &field->world->rules));
  JumpModel model = model_up_to(climb, base + STAGE_STOREYS * field->storey);
  g_autoptr(JumpSearch) search = jump_search_from(&model, end);
  /* Caution makes for more looking back. */
  guint patience = STAGE_PATIENCE * (1 + model.caution / field->storey / 2);
  JumpOutcome outcome = jump_search_run(search, G_MAXINT64, patience);
  adopt(climb, climb->trail->legs->len - 1, search);
  return outcome == JUMP_REACHED;
}

static HopVerdict pass_place(JumpClimb *climb) {
  HopMilli goal = climb->extent.highest + PLACE_STOREYS * climb->model.field->storey;
  JumpQuestion question = {model_up_to(climb, goal), climb->trail,
                           jump_trail_end(climb->trail)->moment.y, climb->floor, climb->rounds};
  JumpAnswer answer = {};
  HopVerdict verdict = jump_settle(&question, &answer);
  if (verdict == HOP_IMPOSSIBLE)
    climb->extent = answer.extent;
  if (verdict == HOP_BEATABLE) {
    adopt(climb, answer.leg, answer.search);
    jump_search_free(answer.search);
  }
  return verdict;
}

static gsize size_of(const JumpTrail *trail) {
  /* Narrowing can take as much again. */
  return 2 * trail->pool.size + trail->legs->len * sizeof(JumpLeg) +
         trail->marks->len * sizeof(JumpMark);
}

HopVerdict jump_climb(JumpClimb *climb) {
  while (!is_at_goal(climb)) {
    if (size_of(climb->trail) > MOST_TRAIL_SIZE)
      return HOP_UNDECIDED;
    HopVerdict verdict = climb_stage(climb) ? HOP_BEATABLE : pass_place(climb);
    if (verdict != HOP_BEATABLE)
      return verdict;
  }
  return HOP_BEATABLE;
}

bool jump_climb_is_proven(const JumpField *field, HopState *origin, HopMilli leeway, HopMilli floor,
                          HopMilli goal, guint rounds) {
  g_autoptr(JumpTrail) trail = jump_trail_new(field, origin, leeway);
  JumpClimb climb = jump_climb_begin(jump_model_faithful(field, goal), trail, floor, rounds);
  if (jump_climb(&climb) != HOP_BEATABLE)
    return false;
  g_autoptr(HopReplay) replay = hop_replay_new(nullptr);
  replay->ticks = jump_steer_trail(field, trail, replay->inputs);

  origin->x = jump_ring_x(&field->ring, jump_trail_middle(trail, &field->ring, 0));
  g_auto(HopState) state = {};
  hop_state_assign(&state, origin);
  HopPlayback playback = hop_playback(field->world, replay, state.tick);
  while (!hop_playback_is_over(&playback, &state) && hop_work_spend(field->work, 1))
    hop_playback_step(&playback, &state);
  return state.outcome == HOP_WON || (state.outcome == HOP_PLAYING && state.y >= goal);
}
