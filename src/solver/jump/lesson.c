/* The route that simulated players have learnt. The solver's own is the first that was found, and
 * a wider platform can tempt it into a worse one; so a few careful routes are found as well, and
 * the one on which players get farthest is kept. */
#include "solver/jump/jump.h"
#include "solver/jump/steer.h"

#include <string.h>

constexpr int SEED = 2;
/* For each route, by the length of the solver's. */
constexpr int BASE_BUDGET = 400000;
constexpr int BUDGET_PER_TICK = 100;
constexpr int THOUGHT_BUDGET = 30000000;
constexpr int TRIAL_TICKS = 100000;
constexpr int MOST_TRIALS = 160;
constexpr int FEWEST_TRIALS = 8;

static const struct {
  int caution_storeys;
  bool has_shots;
  guint32 whim;
} styles[] = {{30, false}, {30, true}, {120, true}, {30, false, 1}, {30, true, 2}, {4, true}};

typedef struct {
  JumpTrail *trail;
  HopReplay *replay;
  double score;
} Lesson;

static void lesson_clear(Lesson *lesson) {
  g_clear_pointer(&lesson->trail, jump_trail_free);
  g_clear_pointer(&lesson->replay, hop_replay_free);
}

static bool find_lesson(const JumpSolver *solver, guint style, Lesson *lesson) {
  HopWork work = hop_work(BASE_BUDGET + BUDGET_PER_TICK * solver->puzzle->replay->ticks,
                          solver->field.work->cancellable);
  work.budget = MIN(work.budget, solver->field.work->budget);
  JumpField own = solver->field, *field = &own;
  own.work = &work;
  JumpModel model = jump_model_faithful(field, field->world->finish);
  model.caution = styles[style].caution_storeys * field->storey;
  model.shot_interval = styles[style].has_shots ? jump_shot_interval(&field->world->rules, 0) : 0;
  model.gates_per_look = 1;
  model.whim = styles[style].whim;
  g_auto(HopState) start = hop_state_begin(field->world);
  *lesson = (Lesson){jump_trail_new(field, &start, 0), hop_replay_new(nullptr)};
  JumpClimb climb = jump_climb_begin(model, lesson->trail, JUMP_FROM_START, JUMP_SIDE_ROUNDS);
  if (jump_climb(&climb) != HOP_BEATABLE)
    return false;
  lesson->replay->ticks = jump_steer_trail(field, lesson->trail, lesson->replay->inputs);
  return true;
}

static bool are_same(const HopReplay *a, const HopReplay *b) {
  return a->ticks == b->ticks && a->inputs->len == b->inputs->len &&
         (a->inputs->len == 0 ||
          memcmp(a->inputs->data, b->inputs->data, a->inputs->len * sizeof(HopTimedInput)) == 0);
}

/* A win counts as much again as the whole climb. */
static double try_lesson(JumpSolver *solver, const Lesson *lesson) {
  const HopWorld *world = solver->field.world;
  solver->thought_left = THOUGHT_BUDGET / G_N_ELEMENTS(styles);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  HopHand hand = hop_hand(&world->rules, random);
  gint64 trials = MIN(TRIAL_TICKS / lesson->replay->ticks + 1, MOST_TRIALS);
  double total = 0;
  for (gint64 trial = 0; trial < trials; trial++) {
    g_auto(HopState) state = hop_state_begin(world);
    jump_play_trail(solver, lesson->trail, &state, world->finish, &hand);
    total += (double)(state.outcome == HOP_WON ? 2 * world->finish : state.highest);
  }
  return total / (double)trials;
}

static Lesson choose_lesson(JumpSolver *solver) {
  /* Too few trials would choose by luck. */
  bool is_long = solver->puzzle->replay->ticks * FEWEST_TRIALS > TRIAL_TICKS;
  Lesson best = {};
  for (guint style = 0; style < (is_long ? 1 : G_N_ELEMENTS(styles)); style++) {
    Lesson lesson;
    if (find_lesson(solver, style, &lesson) &&
        (best.trail == nullptr || !are_same(lesson.replay, best.replay))) {
      lesson.score = is_long ? 0 : try_lesson(solver, &lesson);
      if (best.trail == nullptr || lesson.score > best.score) {
        Lesson beaten = best;
        best = lesson;
        lesson = beaten;
      }
    }
    lesson_clear(&lesson);
  }
  return best;
}

const HopReplay *jump_lesson(gpointer self) {
  JumpSolver *solver = self;
  if (solver->verdict == HOP_BEATABLE && solver->lesson == nullptr) {
    Lesson lesson = choose_lesson(solver);
    solver->lesson = lesson.trail;
    solver->lesson_replay = lesson.replay;
  }
  solver->thought_left = THOUGHT_BUDGET;
  return solver->lesson_replay;
}
