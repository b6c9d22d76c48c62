#include "solver/jump/settle.h"

#define FIRST_ALLOWANCE 16384
#define HASTY_ROUNDS 2
#define SHORT_CYCLE 1024
/* A ring that winds more often than this is cut into too many runs by any object. */
#define MOST_WINDINGS 4096

typedef enum {
  UNTIMED,    /* All that moves is blurred. */
  SHORT_TIME, /* One or two periods are exact, different ones at each try. */
  LONG_TIME,  /* More at each try. */
  ALL_TIME,
} Timing;

/* One kind of generous model. Each rules out a different way of being too generous. */
typedef struct {
  guint first_round;
  Timing timing;
  guint memory;
  bool is_exact; /* About the camera and the ring. */
  bool has_shots;
} Doubt;

static const Doubt doubts[] = {
    {0, UNTIMED, 0},   {1, UNTIMED, JUMP_ALL, true},   {1, SHORT_TIME, 2},
    {2, LONG_TIME, 2}, {2, LONG_TIME, JUMP_ALL, true}, {3, ALL_TIME, JUMP_ALL, true, true},
};

/* How a doubt has fared. After each try that reaches the goal, the next knows more. */
typedef struct {
  guint failures;
  bool is_spent;
} Progress;

/* All that a run from a height of `low` can meet before the goal, or shoot. */
static HopSpan range_of(const JumpModel *model, HopMilli low) {
  const HopRules *rules = &model->field->world->rules;
  HopMilli above = rules->player_height + model->field->most_speed;
  return (HopSpan){low - rules->height / 2 - rules->player_height - rules->max_fall,
                   model->goal + above + (model->shot_interval > 0 ? rules->height : 0)};
}

JumpSearch *jump_search_from(JumpModel model, const JumpMoment *origin) {
  model.cycle = jump_model_full_cycle(&model, range_of(&model, origin->y));
  JumpSearch *search = jump_search_new(&model);
  jump_search_add(search, origin);
  return search;
}

JumpModel jump_model_generous(const JumpModel *faithful) {
  return (JumpModel){
      .field = faithful->field,
      .ring = jump_ring_smooth(faithful->field->world),
      .goal = faithful->goal,
      .errand = faithful->errand,
      .absent = faithful->absent,
      .cycle = 1,
      .camera_is_loose = true,
  };
}

static HopMilli scaled(gint64 value, guint doublings) {
  return doublings < 62 && value < HOP_MAX_COORDINATE * 4 >> doublings ? value << doublings
                                                                       : HOP_MAX_COORDINATE * 4;
}

static HopMilli window_floor(const JumpQuestion *question, HopMilli depth) {
  HopMilli from = MAX(question->height - depth, question->floor);
  return from > MAX(question->model.field->world->start.y, 0) || from == question->floor
             ? from
             : JUMP_FROM_START;
}

static gint64 choose_cycle(const JumpQuestion *question, const JumpModel *model, Timing timing,
                           HopSpan range, guint failures) {
  HopMilli focus = question->height + model->field->hop / 2;
  if (timing == SHORT_TIME)
    return jump_model_near_cycle(model, range, focus, SHORT_CYCLE, failures % 4);
  if (timing == LONG_TIME)
    return jump_model_near_cycle(model, range, focus, scaled(SHORT_CYCLE, 4 * MIN(failures, 5)), 0);
  return timing == ALL_TIME ? jump_model_full_cycle(model, range) : 1;
}

static bool try_doubt(const JumpQuestion *question, const Doubt *doubt, Progress *progress,
                      gint64 allowance, JumpExtent *extent) {
  const JumpField *field = question->model.field;
  JumpModel model = jump_model_generous(&question->model);
  model.memory = doubt->memory;
  model.camera_is_loose = !doubt->is_exact;
  model.shot_interval = doubt->has_shots;
  if (doubt->is_exact && model.ring.stride <= MOST_WINDINGS)
    model.ring = field->ring;

  guint deepenings = doubt->timing == SHORT_TIME ? progress->failures / 2 : progress->failures;
  HopMilli from = window_floor(question, scaled(field->storey, 2 * deepenings) / 2);
  /* Nothing less than the whole run says which monsters were shot. */
  if (doubt->has_shots) {
    from = JUMP_FROM_START;
    progress->is_spent = question->floor != JUMP_FROM_START;
  }
  HopSpan range = range_of(&model, MAX(from, 0));
  model.cycle = choose_cycle(question, &model, doubt->timing, range, progress->failures);
  JumpOutcome outcome = JUMP_REACHED;
  if (!progress->is_spent)
    outcome = jump_refute(model, from, field->work->spent + allowance, extent);
  if (outcome == JUMP_REACHED) {
    progress->failures++;
    progress->is_spent |=
        from == question->floor &&
        (doubt->timing == UNTIMED || model.cycle == jump_model_full_cycle(&model, range));
  }
  return outcome == JUMP_EXHAUSTED;
}

static JumpModel thorough_model(const JumpQuestion *question, guint round) {
  JumpModel model = question->model;
  const HopRules *rules = &model.field->world->rules;
  model.is_hasty = round < HASTY_ROUNDS;
  model.most_runs <<= 2 * MIN(round, 8);
  model.shot_interval = MAX(rules->bounce / rules->rise_gravity >> (round + 2), 1);
  if (!model.is_hasty)
    model.caution = 0;
  return model;
}

static JumpOutcome try_passing(const JumpQuestion *question, guint round, HopMilli depth,
                               gint64 allowance, JumpAnswer *answer) {
  answer->leg = jump_trail_below(question->trail, question->height - depth);
  g_autoptr(JumpSearch) search = jump_search_from(
      thorough_model(question, round), &jump_trail_leg(question->trail, answer->leg)->moment);
  JumpOutcome outcome =
      jump_search_run(search, question->model.field->work->spent + allowance, G_MAXUINT);
  if (outcome == JUMP_REACHED)
    answer->search = g_steal_pointer(&search);
  return outcome;
}

static HopVerdict hold_rounds(const JumpQuestion *question, JumpAnswer *answer) {
  const JumpField *field = question->model.field;
  Progress progress[G_N_ELEMENTS(doubts)] = {0};
  guint deepenings = 0;
  for (guint round = 0; round < question->rounds && !hop_work_is_over(field->work); round++) {
    gint64 allowance = (gint64)FIRST_ALLOWANCE << 2 * round;
    for (guint kind = 0; kind < G_N_ELEMENTS(doubts); kind++) {
      if (round >= doubts[kind].first_round && !progress[kind].is_spent &&
          try_doubt(question, &doubts[kind], &progress[kind], allowance, &answer->extent))
        return HOP_IMPOSSIBLE;
    }
    JumpOutcome outcome =
        try_passing(question, round, scaled(field->storey, deepenings), allowance, answer);
    if (outcome == JUMP_REACHED)
      return HOP_BEATABLE;
    deepenings += outcome == JUMP_EXHAUSTED ? 2 : 1;
  }
  return HOP_UNDECIDED;
}

HopVerdict jump_settle(const JumpQuestion *question, JumpAnswer *answer) {
  JumpAnswer unwanted = {0};
  HopVerdict verdict = hold_rounds(question, answer != NULL ? answer : &unwanted);
  g_clear_pointer(&unwanted.search, jump_search_free);
  return verdict;
}
