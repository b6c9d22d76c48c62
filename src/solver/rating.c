/* Sends simulated players through a level. One who dies is put back on the route at the next
 * stretch, so that the far end of a hard level is tried as often as its start. */
#include "solver/solver-private.h"

#include <math.h>

constexpr int SEED = 1;
constexpr int WIDEST_WINDOW_MS = 1000;
constexpr int WORK_FOR_WINDOW = 50000000;
constexpr int STRETCHES_PER_VIEW = 3;
/* Stars go by the hardest part of about this length, so that length alone does not add any. */
constexpr int SPELL_MS = 15000;
/* A longer replay is rated on samples. */
constexpr int MOST_TICKS = 65536;
constexpr int SAMPLES = 64;
/* All the tries together take about this long, within these bounds. */
constexpr int TICKS_OF_PLAY = 640000;
constexpr int FEWEST_TRIES = 32;
constexpr int MOST_TRIES = 400;
/* Among more objects than this at once, ticks cost more, and tries are fewer. */
constexpr int CROWD_THAT_SLOWS = 100;

/* The least share of tries that get through the hardest spell, for one star, two, and so on. */
static const double star_thresholds[HOP_MAX_STARS - 1] = {0.85, 0.45, 0.1, 0.01};

typedef struct {
  HopState entry; /* The replay's first state in the stretch. */
  HopMilli end;
  guint deaths;
} Stretch;

typedef struct {
  HopSolver *solver;
  HopRating *rating;
  HopHand hand;
  guint tries;
  HopState on_route; /* Only moves on. */
  HopPlayback playback;
  double hardest; /* The least share of tries that got through one spell. */
} Trials;

void hop_rating_free(HopRating *rating) {
  g_array_unref(rating->deaths);
  g_array_unref(rating->curve);
  g_free(rating);
}

static Stretch *stretch_at(const GArray *leg, guint place) {
  return &g_array_index(leg, Stretch, place);
}

static void stretch_clear(gpointer stretch) {
  hop_state_clear(&((Stretch *)stretch)->entry);
}

static HopSpan part_of(HopSpan span, gint64 part, gint64 parts) {
  HopMilli length = span.high - span.low;
  return (HopSpan){span.low + length * part / parts, span.low + length * (part + 1) / parts};
}

static GArray *cut_into_stretches(Trials *trials, HopSpan span) {
  const HopWorld *world = trials->solver->world;
  HopMilli view = hop_rules_view_size(&world->rules, world->game->forward);
  guint count = CLAMP((span.high - span.low) * STRETCHES_PER_VIEW / view, 1, 1024);
  GArray *leg = g_array_new(FALSE, TRUE, sizeof(Stretch));
  g_array_set_clear_func(leg, stretch_clear);
  g_array_set_size(leg, count);
  HopWork work = hop_work(G_MAXINT64, trials->solver->cancellable);
  for (guint place = 0; place < count; place++) {
    HopSpan part = part_of(span, place, count);
    while (hop_forward_position(world, &trials->on_route) < part.low &&
           !hop_playback_is_over(&trials->playback, &trials->on_route) && hop_work_spend(&work, 1))
      hop_playback_step(&trials->playback, &trials->on_route);
    hop_state_assign(&stretch_at(leg, place)->entry, &trials->on_route);
    stretch_at(leg, place)->end = part.high;
  }
  return leg;
}

static void play_try(Trials *trials, GArray *leg) {
  HopSolver *solver = trials->solver;
  const HopWorld *world = solver->world;
  HopMilli until = stretch_at(leg, leg->len - 1)->end;
  g_auto(HopState) state = {};
  for (guint place = 0; place < leg->len && hop_solver_begin_work(solver); place++) {
    hop_state_assign(&state, &stretch_at(leg, place)->entry);
    if (state.outcome == HOP_PLAYING)
      solver->strategy->play(solver->self, &state, until, &trials->hand);
    HopMilli position = hop_forward_position(world, &state);
    if (state.outcome == HOP_WON || (state.outcome == HOP_PLAYING && position >= until))
      return;
    /* A fall counts where it began. */
    HopMilli farthest = world->game->forward == HOP_AXIS_Y ? state.highest : position;
    while (place + 1 < leg->len && stretch_at(leg, place)->end <= farthest)
      place++;
    stretch_at(leg, place)->deaths++;
    HopPoint middle = hop_box_middle(hop_player_box(world, &state));
    g_array_append_val(trials->rating->deaths, middle);
  }
}

static double share_dead(const Trials *trials, const GArray *leg, guint place) {
  return (double)stretch_at(leg, place)->deaths / trials->tries;
}

/* The share of tries that get from stretch `first` to the leg's end, or through `ticks` of it. */
static double share_through(const Trials *trials, const GArray *leg, guint first, gint64 ticks) {
  double share = 1;
  for (guint place = first; place < leg->len; place++) {
    if (stretch_at(leg, place)->entry.tick - stretch_at(leg, first)->entry.tick >= ticks)
      break;
    share *= 1 - share_dead(trials, leg, place);
  }
  return share;
}

static GArray *play_leg(Trials *trials, HopSpan span) {
  GArray *leg = cut_into_stretches(trials, span);
  for (guint try = 0; try < trials->tries; try++)
    play_try(trials, leg);
  gint64 spell = hop_rules_ticks(&trials->solver->world->rules, SPELL_MS);
  for (guint first = 0; first < leg->len; first++) {
    double share = share_through(trials, leg, first, spell);
    trials->hardest = MIN(trials->hardest, share);
  }
  return leg;
}

static void play_all(Trials *trials) {
  HopRating *rating = trials->rating;
  g_autoptr(GArray) leg = play_leg(trials, rating->course);
  rating->clear_rate = share_through(trials, leg, 0, G_MAXINT64);
  for (guint place = 0; place < leg->len; place++) {
    double share = share_dead(trials, leg, place);
    g_array_append_val(rating->curve, share);
  }
}

/* A sample begins its part of the course, unless that part holds the `narrowest` place. */
static void play_samples(Trials *trials, HopMilli narrowest) {
  HopRating *rating = trials->rating;
  double thinning = (double)trials->playback.end / MOST_TICKS;
  rating->clear_rate = 1;
  for (int sample = 0; sample < SAMPLES; sample++) {
    HopSpan part = part_of(rating->course, sample, SAMPLES);
    HopMilli length = (HopMilli)((double)(part.high - part.low) / thinning), from = part.low;
    if (part.low <= narrowest && narrowest < part.high)
      from = CLAMP(narrowest - length / 2, part.low, part.high - length);
    g_autoptr(GArray) leg = play_leg(trials, (HopSpan){from, from + length});
    double share = 1 - share_through(trials, leg, 0, G_MAXINT64);
    g_array_append_val(rating->curve, share);
    rating->clear_rate *= pow(1 - share, thinning);
  }
}

static guint count_tries(const HopSolver *solver, HopSpan course, gint64 ticks) {
  const HopWorld *world = solver->world;
  HopMilli player = hop_rules_player_size(&world->rules, world->game->forward);
  double crowd = 0; /* The objects about the player at one time, on average. */
  HopBookmark bookmark = {};
  HopNear near = hop_near(world, course, &bookmark);
  for (const HopBody *body; (body = hop_near_next(&near));) {
    HopMilli length = MIN(body->span.high, course.high) - MAX(body->span.low, course.low);
    crowd += (double)(length + player) / (double)(course.high - course.low + player);
  }
  double tries = CLAMP(TICKS_OF_PLAY / ticks, FEWEST_TRIES, MOST_TRIES);
  return (guint)ceil(tries / MAX(crowd / CROWD_THAT_SLOWS, 1));
}

/* Sets the rating's window, and its stars if only a machine hits that. Returns where on the forward
 * axis it is narrowest. */
static HopMilli measure_window(HopSolver *solver, HopRating *rating) {
  const HopRules *rules = &solver->level->rules;
  HopPoint narrowest = solver->level->start;
  rating->window_ms = -1;
  if (solver->strategy->window != nullptr) {
    solver->puzzle.work.budget = MIN(solver->budget, WORK_FOR_WINDOW);
    gint64 widest = hop_rules_ticks(rules, WIDEST_WINDOW_MS);
    gint64 ticks = solver->strategy->window(solver->self, widest, &narrowest);
    /* The replay itself shows that one tick is enough. */
    rating->window_ms = (double)(MAX(ticks, 1) * rules->tick_ms) / 1000;
    if (ticks > 0 && rating->window_ms < HOP_HUMAN_WINDOW_MS)
      rating->stars = HOP_MAX_STARS;
  }
  return hop_point_along(narrowest, solver->level->game->forward);
}

static const HopReplay *choose_lesson(HopSolver *solver) {
  const HopReplay *lesson = nullptr;
  if (solver->strategy->lesson != nullptr && hop_solver_begin_work(solver))
    lesson = solver->strategy->lesson(solver->self);
  return lesson != nullptr ? lesson : solver->replay;
}

/* Returns the least share of tries that got through one spell. */
static double play_timed(HopSolver *solver, HopRating *rating) {
  const HopWorld *world = solver->world;
  HopMilli start = hop_point_along(world->start, world->game->forward);
  rating->course = (HopSpan){start, MAX(world->finish, start + 1)};
  HopMilli narrowest = measure_window(solver, rating);

  const HopReplay *lesson = choose_lesson(solver);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  Trials trials = {
      .solver = solver,
      .rating = rating,
      .hand = hop_hand(&world->rules, random),
      .tries = count_tries(solver, rating->course, lesson->ticks),
      .on_route = hop_state_begin(world),
      .playback = hop_playback(world, lesson, 0),
      .hardest = 1,
  };
  if (lesson->ticks <= MOST_TICKS)
    play_all(&trials);
  else
    play_samples(&trials, narrowest);
  hop_state_clear(&trials.on_route);
  return trials.hardest;
}

static double play_turns(HopSolver *solver, HopRating *rating) {
  rating->window_ms = -1;
  solver->strategy->rate(solver->self, rating);
  return rating->clear_rate;
}

HopRating *hop_solver_rate(HopSolver *solver) {
  if (solver->verdict != HOP_BEATABLE || !hop_solver_begin_work(solver))
    return nullptr;
  HopRating *rating = g_new0(HopRating, 1);
  rating->stars = 1;
  rating->deaths = g_array_new(FALSE, FALSE, sizeof(HopPoint));
  rating->curve = g_array_new(FALSE, FALSE, sizeof(double));
  double hardest = (solver->strategy->rate != nullptr ? play_turns : play_timed)(solver, rating);
  while (rating->stars < HOP_MAX_STARS && hardest < star_thresholds[rating->stars - 1])
    rating->stars++;
  return rating;
}
