/* A simulated player, who has learnt the safest route. At each bounce they see where they are and
 * plan the next hop, and each press and release of it comes a little early or late. After a miss
 * they take a moment to notice, and then look for a way back up to the route. */
#include "solver/jump/jump.h"
#include "solver/jump/risk.h"
#include "solver/jump/steer.h"

#include <math.h>

constexpr int REACTION_MS = 250;
/* Of the length of a move. */
constexpr double DISTANCE_ERROR = 0.05;
constexpr int CAUTION_STOREYS = 8;
constexpr int PLAN_STOREYS = 3;
constexpr int PLAN_BUDGET = 60000;
/* A player gives up after so many plans in a row that do not lead back to the route. */
constexpr int MOST_PLANS = 6;

typedef struct {
  const JumpField *field;
  HopState *state;
  HopHand *hand;
  HopMilli until;
  GArray *inputs; /* Of HopTimedInput, for the hop in hand. */
  gint64 *thought_left;
  gint64 rested_at; /* The first tick at which they can press again. */
} Player;

static bool is_done(const Player *player) {
  return player->state->outcome != HOP_PLAYING || player->state->y >= player->until ||
         hop_work_is_over(player->field->work);
}

static void step(Player *player) {
  hop_step(player->field->world, player->state);
  hop_work_spend(player->field->work, 1);
}

/* Returns the tick at which the input really comes. */
static gint64 add_input(Player *player, gint64 tick, gint64 earliest, HopInput input) {
  HopTimedInput timed = {(gint32)MAX(tick, earliest), input};
  g_array_append_val(player->inputs, timed);
  return timed.tick;
}

/* How many ticks too long a key is held: the errors of a press and a release, and a misjudgement
 * of the distance, which grows with it. */
static gint64 hold_error(const Player *player, gint64 ticks, bool at_moving_target) {
  HopHand hand = *player->hand;
  hand.sigma = hypot(G_SQRT2 * hand.sigma, DISTANCE_ERROR * (double)ticks);
  if (at_moving_target)
    hand.sigma *= JUMP_MOVING_ERROR_PERCENT / 100.0;
  return hop_hand_error(&hand);
}

/* Each move makes up for the error of the one before. A key that stays down across a bounce is
 * neither let go nor pressed again. */
static void attempt_moves(Player *player, const GArray *moves, const JumpMoment *landing) {
  const JumpMove *move = (const JumpMove *)moves->data;
  gint64 now = player->state->tick, earliest = now;
  int held = player->state->direction;
  gint64 astray = 0; /* In cells to the right. */
  if (held != 0 && (moves->len == 0 || move[0].from > now)) {
    earliest = add_input(player, now + hop_hand_error(player->hand), now, HOP_INPUT_STOP);
    astray = held * (earliest - now);
  }
  for (guint index = 0; index < moves->len; index++) {
    gint64 from = move[index].from, ticks = move[index].until - from;
    if (from > now || move[index].direction != held) {
      from = earliest =
          add_input(player, from + hop_hand_error(player->hand), MAX(earliest, player->rested_at),
                    jump_input_for(move[index].direction));
      player->rested_at = from + player->hand->recovery;
    }
    if (move[index].until < (index + 1 < moves->len ? move[index + 1].from : landing->tick)) {
      gint64 wanted = ticks - move[index].direction * astray;
      gint64 error = hold_error(player, ticks, landing->object_moves);
      earliest = add_input(player, from + wanted + error, earliest, HOP_INPUT_STOP);
      astray = move[index].direction * (earliest - from - wanted);
    }
  }
}

static int compare_ticks(gconstpointer a, gconstpointer b) {
  return ((const HopTimedInput *)a)->tick - ((const HopTimedInput *)b)->tick;
}

/* Plays from within leg `from` to leg `to`. False if that does not go as planned. */
static bool hop(Player *player, JumpSteering *steering, guint from, guint to) {
  HopState *state = player->state;
  const JumpMoment *landing = &jump_trail_leg(steering->trail, to)->moment;
  gint64 cell = jump_ring_cell(&player->field->ring, state->x), began = state->tick;
  if (!jump_steer(steering, from, to, began, &cell))
    return false;
  g_array_set_size(player->inputs, 0);
  attempt_moves(player, steering->moves, landing);
  for (guint leg = from; leg < to; leg++) {
    const JumpMoment *moment = &jump_trail_leg(steering->trail, leg)->moment;
    if (moment->cause == JUMP_CAUSE_SHOT && moment->tick >= began + state->shot.flying)
      add_input(player, moment->tick + hop_hand_error(player->hand), began, moment->input);
  }
  g_array_sort(player->inputs, compare_ticks);

  HopPlayback playback = {player->field->world, player->inputs};
  while (state->tick < landing->tick && state->launched_at <= began && !is_done(player)) {
    hop_playback_step(&playback, state);
    hop_work_spend(player->field->work, 1);
  }
  return state->tick == landing->tick && state->y == landing->y;
}

/* Follows a narrowed trail, from the leg that the player is in, until that fails or they land at
 * `height` or above. Returns the leg that they were last in. */
static guint follow(Player *player, const JumpTrail *trail, HopMilli height) {
  g_auto(JumpSteering) steering = jump_steering(player->field, trail);
  guint leg = jump_trail_at(trail, player->state->tick);
  while (leg + 1 < trail->legs->len && !is_done(player)) {
    guint next = jump_trail_next_landing(trail, leg);
    if (!hop(player, &steering, leg, next) || player->state->y >= height)
      break;
    leg = next;
  }
  return leg;
}

static void notice_miss(Player *player) {
  const HopState *state = player->state;
  gint64 noticed = state->tick + hop_rules_ticks(&player->field->world->rules, REACTION_MS);
  while (state->tick < noticed && state->launched_at < state->tick && !is_done(player))
    step(player);
}

/* Follows the best way that is quickly found, even if it falls short, to a landing at `height`. */
static void improvise(Player *player, HopMilli height) {
  HopWork thought =
      hop_work(MIN(PLAN_BUDGET, *player->thought_left), player->field->work->cancellable);
  JumpField field = *player->field;
  field.work = &thought;
  HopMilli goal = player->state->highest + PLAN_STOREYS * field.storey;
  g_autoptr(JumpTrail) trail = jump_trail_new(&field, player->state, 0);
  JumpModel model = jump_model_faithful(&field, goal);
  model.caution = CAUTION_STOREYS * field.storey;
  JumpClimb climb = jump_climb_begin(model, trail, player->state->y + 1, 1);
  jump_climb(&climb);
  *player->thought_left -= thought.spent;
  jump_trail_narrow(trail, &field.ring);
  follow(player, trail, height);
}

/* The first landing after `leg` that is the highest yet and has no shot in the air, or the end. */
static guint next_foothold(const JumpTrail *trail, guint leg) {
  HopMilli peak = jump_trail_leg(trail, leg)->peak;
  while (leg + 1 < trail->legs->len && (jump_trail_leg(trail, leg)->moment.y <= peak ||
                                        jump_trail_leg(trail, leg)->moment.shot != nullptr))
    leg = jump_trail_next_landing(trail, leg);
  return leg;
}

/* Whoever has landed as high as the lesson's `leg` has made good their miss. They are put on the
 * lesson again, in step with all that moves, so that the rest is as hard for them as for others. */
static bool rejoin(Player *player, const JumpTrail *lesson, guint leg) {
  HopState *state = player->state;
  if (leg + 1 == lesson->legs->len || state->launched_at != state->tick ||
      state->y < jump_trail_leg(lesson, leg)->moment.y)
    return false;
  const JumpRing *ring = &player->field->ring;
  gint64 cell = jump_trail_middle(lesson, ring, jump_trail_leg(lesson, leg)->mark);
  player->rested_at = 0;
  hop_state_clear(state);
  *state = jump_moment_state(&jump_trail_leg(lesson, leg)->moment, player->field->world,
                             jump_ring_x(ring, cell));
  return true;
}

/* Returns whether the player is back on the lesson. */
static bool recover(Player *player, const JumpTrail *lesson, guint leg) {
  HopMilli height =
      leg + 1 < lesson->legs->len ? jump_trail_leg(lesson, leg)->moment.y : G_MAXINT64;
  for (guint plans = 0; plans < MOST_PLANS && !is_done(player); plans++) {
    HopMilli highest = player->state->highest;
    notice_miss(player);
    if (!is_done(player) && rejoin(player, lesson, leg))
      return true;
    if (!is_done(player))
      improvise(player, height);
    plans = player->state->highest > highest + player->field->hop ? 0 : plans;
  }
  return false;
}

void jump_play_trail(JumpSolver *solver, const JumpTrail *lesson, HopState *state, HopMilli until,
                     HopHand *hand) {
  g_autoptr(GArray) inputs = g_array_new(FALSE, FALSE, sizeof(HopTimedInput));
  Player player = {&solver->field, state, hand, until, inputs, &solver->thought_left};
  /* A win that only the level's `proof` shows is not known as a trail. */
  bool is_whole = jump_trail_end(lesson)->moment.cause == JUMP_CAUSE_GOAL;
  guint leg = lesson->legs->len - 1;
  do
    leg = is_whole ? next_foothold(lesson, follow(&player, lesson, G_MAXINT64)) : leg;
  while (recover(&player, lesson, leg));
}

void jump_play(gpointer self, HopState *state, HopMilli until, HopHand *hand) {
  JumpSolver *solver = self;
  jump_play_trail(solver, solver->lesson != nullptr ? solver->lesson : solver->trail, state, until,
                  hand);
}
