/* A simulated flap player. It sees what a flap on each coming tick would lead to, aims for the tick
 * that best forgives a press that is early or late, and presses with a hand's error. */
#include "solver/flap/flap.h"

#include <math.h>

constexpr int RUNG_COUNT = 4;
constexpr int RUNG_DETAIL = 2;
/* The player plans this far past where it is to stop. */
constexpr int FORESIGHT_TICKS = 256;
constexpr int MOST_TICKS_AHEAD = 1024;

/* Each rung holds the flaps after which every press may be so far off, in sigmas of the hand. The
 * first has no such demand. */
static const double rung_windows[RUNG_COUNT] = {0, 1.8, 3, 4.5};
/* What a flap is worth that is on none of the rungs, on the first, on the first two, and so on. */
static const int worths[RUNG_COUNT + 1] = {0, 30, 70, 92, 100};

struct HopLadder {
  HopSpan ticks;
  HopTable *rungs[RUNG_COUNT]; /* nullptr from the first that ran out of budget. */
};

void hop_ladder_free(HopLadder *ladder) {
  for (int rung = 0; rung < RUNG_COUNT; rung++)
    g_clear_pointer(&ladder->rungs[rung], hop_table_free);
  g_free(ladder);
}

static HopLadder *ladder_new(HopFlapSolver *flap, HopSpan ticks, const HopHand *hand) {
  HopLadder *ladder = g_new0(HopLadder, 1);
  HopWork *work = &flap->puzzle->work;
  HopWork whole = *work;
  ladder->ticks = ticks;
  for (int rung = 0; rung < RUNG_COUNT; rung++) {
    HopTerms terms = {HOP_LEAN_HARSH,
                      HOP_BARRIERS_GO_ON,
                      ticks,
                      llround(rung_windows[rung] * hand->sigma),
                      rung > 0 ? RUNG_DETAIL : 0,
                      rung > 0 ? hand->recovery : 0};
    g_autoptr(HopTable) table = hop_table_new(&flap->prover->course, terms);
    bool is_complete = hop_table_fill(table).is_complete;
    *work = hop_work(whole.budget, whole.cancellable);
    if (!is_complete)
      break;
    ladder->rungs[rung] = g_steal_pointer(&table);
  }
  return ladder;
}

/* The model's view of a real state. */
static HopFlyer flyer_of(HopCourse *course, const HopState *state) {
  HopFlyer flyer = {state->tick, state->y, state->vy};
  gint64 shielded_at = state->shield_until - course->world->shield_ticks;
  if (state->shield_until > state->tick) {
    /* As the tables have it, so that every try shares their rows. */
    HopNear then = hop_course_near(course, (HopSpan){shielded_at, shielded_at});
    for (const HopBody *body; (body = hop_near_next(&then));) {
      gint64 expiry = hop_shield_expiry(course, HOP_LEAN_HARSH, body, shielded_at);
      if (body->kind == HOP_KIND_SHIELD && expiry > MAX(flyer.mode.shield_until, state->tick))
        flyer.mode.shield_until = expiry;
    }
  }
  HopNear near = hop_course_near(course, (HopSpan){state->tick, state->tick});
  for (const HopBody *body; (body = hop_near_next(&near));) {
    bool is_noted = hop_kind_holds(body->kind) ||
                    hop_shield_timing(course, HOP_LEAN_HARSH, body) != HOP_TIMING_NONE;
    if (is_noted && hop_state_find_used(state, body->index) != nullptr)
      hop_mode_use(&flyer.mode, body);
  }
  return flyer;
}

static int worth_of_flap(const HopLadder *ladder, const HopFlyer *flyer) {
  int rung = 0;
  while (rung < RUNG_COUNT && ladder->rungs[rung] != nullptr &&
         hop_row_find(hop_table_row(ladder->rungs[rung], &flyer->mode, flyer->tick), flyer->y))
    rung++;
  return worths[rung];
}

typedef struct {
  int worth[MOST_TICKS_AHEAD]; /* Of a flap so many ticks from now. */
  int count;
  bool arrives; /* Without any flap. */
} Outlook;

/* Looks until the glide ends, or has offered `enough` ticks in a row that could not be better. */
static void look_ahead(HopFlapSolver *flap, HopFlyer flyer, int earliest, int enough,
                       Outlook *outlook) {
  HopCourse *course = &flap->prover->course;
  gint64 goal = MIN(flap->ladder->ticks.high, course->end);
  int ideal = 0, count = 0;
  bool is_alive = true;
  for (; is_alive && flyer.tick < goal && count < MOST_TICKS_AHEAD; count++) {
    bool can_flap = count >= earliest && flyer.vy <= course->world->rules.flap;
    outlook->worth[count] = can_flap ? worth_of_flap(flap->ladder, &flyer) : 0;
    if (ideal >= enough && outlook->worth[count] < worths[RUNG_COUNT])
      break;
    ideal = outlook->worth[count] == worths[RUNG_COUNT] ? ideal + 1 : 0;
    is_alive = hop_flyer_glide(&flyer, course, HOP_LEAN_HARSH);
  }
  outlook->count = count;
  outlook->arrives = is_alive && flyer.tick >= goal;
}

static gint64 worth_at(const Outlook *outlook, int tick) {
  return tick >= 0 && tick < outlook->count ? outlook->worth[tick] : 0;
}

/* The tick about which the worth is greatest, weighed by a triangle `spread` ticks to each side;
 * of equals in a row, one towards the end. -1 if no flap is worth anything. */
static int choose_aim(const Outlook *outlook, int spread) {
  int aim = -1, equals = 0;
  gint64 best = 1, sum = 0, slope = 0;
  for (int tick = 1 - spread; tick < outlook->count; tick++) {
    int entering = tick + spread - 1, turning = tick - 1, leaving = tick - spread - 1;
    slope +=
        worth_at(outlook, entering) - 2 * worth_at(outlook, turning) + worth_at(outlook, leaving);
    sum += slope;
    if (sum >= best && worth_at(outlook, tick) > 0) {
      equals = sum == best && aim == tick - 1 ? equals + 1 : 0;
      best = sum;
      aim = tick;
    }
  }
  return aim - MIN(equals / 2, 2 * spread);
}

/* The tick of the next press, if any; at `*think_again` the player looks afresh in any case. */
static gint64 plan_press(HopFlapSolver *flap, const HopState *state, gint64 ready, HopHand *hand,
                         gint64 *think_again) {
  int spread = (int)ceil(2.5 * hand->sigma);
  Outlook outlook;
  look_ahead(flap, flyer_of(&flap->prover->course, state), (int)MAX(ready - state->tick, 0),
             2 * spread, &outlook);
  int aim = outlook.arrives ? -1 : choose_aim(&outlook, spread);
  if (aim < 0) {
    *think_again = state->tick + MAX(outlook.count / 2, 1) + (outlook.arrives ? outlook.count : 0);
    return G_MAXINT64;
  }
  gint64 press = state->tick + aim + hop_hand_error(hand);
  press = MAX(press, MAX(ready, state->tick));
  *think_again = press + 1;
  return press;
}

/* Where no table can be had, the player repeats the replay from memory. */
static gint64 recall_press(const HopPuzzle *puzzle, const HopState *state, gint64 ready,
                           HopHand *hand, gint64 *think_again) {
  HopPlayback playback = hop_playback(puzzle->world, puzzle->replay, MAX(ready, state->tick));
  *think_again = G_MAXINT64;
  if (playback.next == playback.inputs->len)
    return G_MAXINT64;
  gint64 press = g_array_index(playback.inputs, HopTimedInput, playback.next).tick;
  press += hop_hand_error(hand);
  press = MAX(press, state->tick);
  *think_again = press + 1;
  return press;
}

void hop_flap_play(gpointer self, HopState *state, HopMilli until, HopHand *hand) {
  HopFlapSolver *flap = self;
  const HopWorld *world = flap->puzzle->world;
  HopCourse *course = &flap->prover->course;
  gint64 last = hop_course_ticks(course, (HopSpan){until, until}).high + FORESIGHT_TICKS;
  if (flap->ladder != nullptr &&
      (state->tick < flap->ladder->ticks.low || last != flap->ladder->ticks.high))
    g_clear_pointer(&flap->ladder, hop_ladder_free);
  if (flap->ladder == nullptr)
    flap->ladder = ladder_new(flap, (HopSpan){state->tick, last}, hand);

  gint64 ready = 0, press = 0, think_again = 0;
  while (state->outcome == HOP_PLAYING && state->x < until && hop_work_spend(course->work, 1)) {
    if (state->tick >= think_again) {
      press = flap->ladder->rungs[0] != nullptr
                  ? plan_press(flap, state, ready, hand, &think_again)
                  : recall_press(flap->puzzle, state, ready, hand, &think_again);
    }
    if (state->tick == press) {
      hop_apply(world, state, HOP_INPUT_FLAP);
      ready = press + hand->recovery;
    }
    hop_step(world, state);
  }
}
