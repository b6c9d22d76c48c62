#include "solver/jump/settle.h"

constexpr int FIRST_ALLOWANCE = 16384;
constexpr int ENDLESS_ROUNDS = 2;
/* The least that a storey costs to search with every shot. */
constexpr int EXACT_STOREY_COST = 32768;
constexpr int SHORT_CYCLE = 1024;
/* A ring that winds more often than this is cut into too many runs by any object. */
constexpr int MOST_WINDINGS = 4096;
constexpr int FEW_WINDINGS = 8;

typedef enum {
  UNTIMED,    /* No period is heeded. */
  SHORT_TIME, /* One or two periods are, different ones at each try. */
  LONG_TIME,  /* More at each try. */
  ALL_TIME,
} Timing;

/* One kind of model to search. */
typedef struct {
  guint first_round;
  Timing timing;
  bool has_shots;
  /* A faithful one is then not hasty; a generous one knows the camera and the ring. */
  bool is_exact;
  guint memory; /* Of a generous one. */
} Approach;

/* Faithful. Those that heed few periods take for one many moments that are not, and so can afford
 * long waits. */
static const Approach attempts[] = {
    {0, SHORT_TIME, true}, {1, UNTIMED, true},        {1, SHORT_TIME, false},
    {2, LONG_TIME, true},  {3, ALL_TIME, true, true},
};

/* Generous. Each rules out a different way of being too generous. */
static const Approach doubts[] = {
    {0, UNTIMED},
    {1, UNTIMED, false, true, JUMP_ALL},
    {1, SHORT_TIME, false, false, 2},
    {2, LONG_TIME, false, false, 2},
    {2, LONG_TIME, false, true, JUMP_ALL},
    {1, ALL_TIME, true, true, JUMP_ALL},
};

/* After each try that runs its course in vain, the next begins lower and knows more. */
typedef struct {
  guint failures;
  bool is_spent;
} Progress;

static HopMilli scaled(gint64 value, guint doublings) {
  return doublings < 62 && value < HOP_MAX_COORDINATE * 4 >> doublings ? value << doublings
                                                                       : HOP_MAX_COORDINATE * 4;
}

static gint64 allowance_of(guint round) {
  return (gint64)FIRST_ALLOWANCE << 2 * round;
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

static bool try_doubt(const JumpQuestion *question, const Approach *doubt, Progress *progress,
                      gint64 allowance, JumpExtent *extent) {
  const JumpField *field = question->model.field;
  JumpModel model = jump_model_generous(&question->model);
  model.memory = doubt->memory;
  model.is_loose = !doubt->is_exact;
  model.shot_interval = doubt->has_shots;
  if (doubt->is_exact &&
      model.ring.stride <= (doubt->timing == UNTIMED ? FEW_WINDINGS : MOST_WINDINGS))
    model.ring = field->ring;

  guint deepenings = doubt->timing == SHORT_TIME ? progress->failures / 2 : progress->failures;
  HopMilli from = window_floor(question, scaled(field->storey, 2 * deepenings) / 2);
  /* Nothing less than the whole run says which monsters were shot. */
  if (doubt->has_shots)
    from = JUMP_FROM_START;
  if (from < question->floor ||
      (doubt->has_shots && question->height / field->storey > allowance / EXACT_STOREY_COST))
    return false;
  HopSpan range = jump_model_range(&model, MAX(from, 0));
  model.cycle = choose_cycle(question, &model, doubt->timing, range, progress->failures);
  JumpOutcome outcome = jump_refute(model, from, field->work->spent + allowance, extent);
  /* Where there is room to wait, such a search has no end. */
  progress->is_spent =
      model.cycle == JUMP_ENDLESS_CYCLE && allowance > allowance_of(ENDLESS_ROUNDS);
  if (outcome == JUMP_REACHED) {
    progress->failures++;
    progress->is_spent |=
        from == question->floor &&
        (doubt->timing == UNTIMED || model.cycle == jump_model_full_cycle(&model, range));
  }
  return outcome == JUMP_EXHAUSTED;
}

static bool try_passing(const JumpQuestion *question, const Approach *attempt, Progress *progress,
                        guint round, JumpAnswer *answer) {
  JumpModel model = question->model;
  const JumpField *field = model.field;
  const HopRules *rules = &field->world->rules;
  guint tries = round - attempt->first_round;
  model.is_hasty = !attempt->is_exact;
  model.most_runs <<= 2 * MIN(round, 8);
  model.shot_interval = attempt->has_shots ? jump_shot_interval(rules, round) : 0;
  model.caution = round > 1 || attempt->timing == UNTIMED ? 0 : model.caution >> 2 * round;

  HopMilli depth = scaled(field->storey, progress->failures + (tries + 1) / 2);
  answer->leg = jump_trail_below(question->trail, question->height - depth);
  const JumpMoment *origin = &jump_trail_leg(question->trail, answer->leg)->moment;
  model.cycle = choose_cycle(question, &model, attempt->timing, jump_model_range(&model, origin->y),
                             progress->failures);
  g_autoptr(JumpSearch) search = jump_search_from(&model, origin);
  JumpOutcome outcome =
      jump_search_run(search, field->work->spent + allowance_of(round), G_MAXUINT);
  progress->failures += outcome == JUMP_EXHAUSTED;
  if (outcome == JUMP_REACHED)
    answer->search = g_steal_pointer(&search);
  return outcome == JUMP_REACHED;
}

static HopVerdict hold_rounds(const JumpQuestion *question, JumpAnswer *answer) {
  const HopWork *work = question->model.field->work;
  Progress doubted[G_N_ELEMENTS(doubts)] = {}, attempted[G_N_ELEMENTS(attempts)] = {};
  for (guint round = 0; round < question->rounds && !hop_work_is_over(work); round++) {
    for (guint kind = 0; kind < G_N_ELEMENTS(doubts); kind++) {
      if (round >= doubts[kind].first_round && !doubted[kind].is_spent &&
          try_doubt(question, &doubts[kind], &doubted[kind], allowance_of(round), &answer->extent))
        return HOP_IMPOSSIBLE;
    }
    for (guint kind = 0; kind < G_N_ELEMENTS(attempts); kind++) {
      bool differs = attempts[kind].has_shots || question->model.field->has_monsters;
      if (round >= attempts[kind].first_round && differs &&
          try_passing(question, &attempts[kind], &attempted[kind], round, answer))
        return HOP_BEATABLE;
    }
  }
  return HOP_UNDECIDED;
}

HopVerdict jump_settle(const JumpQuestion *question, JumpAnswer *answer) {
  JumpAnswer unwanted = {};
  HopVerdict verdict = hold_rounds(question, answer != nullptr ? answer : &unwanted);
  g_clear_pointer(&unwanted.search, jump_search_free);
  return verdict;
}
