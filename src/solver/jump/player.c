/* A simulated player, who knows the route. At each bounce they see where they are and plan the
 * next hop, and each press and release of it comes a little early or late. After a miss they take
 * a moment to notice, and then look for a new way a few storeys up. */
#include "solver/jump/jump.h"
#include "solver/jump/steer.h"

#define REACTION_MS 250
#define PLAN_STOREYS 6
/* The end of a plan is not followed, as it may lead nowhere. */
#define UNTRUSTED_STOREYS 3
#define PLAN_BUDGET 60000
/* A player gives up after so many plans in a row that get them no higher. */
#define MOST_FRUITLESS_PLANS 4

typedef struct {
  const JumpField *field;
  HopState *state;
  HopHand *hand;
  HopMilli until;
  GArray *inputs; /* Of HopTimedInput, for the hop in hand. */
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
static gint64 attempt(Player *player, gint64 tick, gint64 earliest, HopInput input) {
  gint64 late = tick + hop_hand_error(player->hand);
  HopTimedInput timed = {(gint32)MAX(late, earliest), input};
  g_array_append_val(player->inputs, timed);
  return timed.tick;
}

/* A key that stays down across a bounce is neither let go nor pressed again. */
static void attempt_moves(Player *player, const GArray *moves, gint64 landing) {
  const JumpMove *move = (const JumpMove *)moves->data;
  gint64 now = player->state->tick, earliest = now;
  int held = player->state->direction;
  if (held != 0 && (moves->len == 0 || move[0].from > now))
    earliest = attempt(player, now, now, HOP_INPUT_STOP);
  for (guint index = 0; index < moves->len; index++) {
    if (move[index].from > now || move[index].direction != held)
      earliest = attempt(player, move[index].from, earliest, jump_input_for(move[index].direction));
    gint64 next = index + 1 < moves->len ? move[index + 1].from : landing;
    if (move[index].until < next)
      earliest = attempt(player, move[index].until, earliest, HOP_INPUT_STOP);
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
  g_array_set_size(steering->moves, 0);
  if (!jump_steer(steering, from, to, began, &cell))
    return false;
  g_array_set_size(player->inputs, 0);
  attempt_moves(player, steering->moves, landing->tick);
  for (guint leg = from; leg < to; leg++) {
    const JumpMoment *moment = &jump_trail_leg(steering->trail, leg)->moment;
    if (moment->cause == JUMP_CAUSE_SHOT && moment->tick >= began + state->shot.flying)
      attempt(player, moment->tick, began, moment->input);
  }
  g_array_sort(player->inputs, compare_ticks);

  HopPlayback playback = {player->field->world, player->inputs};
  while (state->tick < landing->tick && state->launched_at <= began && !is_done(player)) {
    hop_playback_step(&playback, state);
    hop_work_spend(player->field->work, 1);
  }
  return state->tick == landing->tick && state->y == landing->y;
}

/* Follows a narrowed trail, from the leg that the player is in, to a landing above `height`. */
static void follow(Player *player, const JumpTrail *trail, HopMilli height) {
  g_auto(JumpSteering) steering = jump_steering(player->field, trail);
  guint leg = jump_trail_at(trail, player->state->tick);
  while (leg + 1 < trail->legs->len && player->state->y <= height && !is_done(player)) {
    guint next = jump_trail_next_landing(trail, leg);
    if (!hop(player, &steering, leg, next))
      return;
    leg = next;
  }
}

static void notice_miss(Player *player) {
  const HopState *state = player->state;
  gint64 noticed = state->tick + hop_rules_ticks(&player->field->world->rules, REACTION_MS);
  while (state->tick < noticed && state->launched_at < state->tick && !is_done(player))
    step(player);
}

/* Follows the best way that is quickly found, even if it falls short. */
static void improvise(Player *player) {
  HopWork thought = hop_work(PLAN_BUDGET, player->field->work->cancellable);
  JumpField field = *player->field;
  field.work = &thought;
  HopMilli goal = player->state->highest + PLAN_STOREYS * field.storey;
  g_autoptr(JumpTrail) trail = jump_trail_new(field.world, player->state);
  JumpClimb climb =
      jump_climb_begin(jump_model_faithful(&field, goal), trail, player->state->y + 1, 2);
  jump_climb(&climb);
  hop_work_spend(player->field->work, thought.spent);
  jump_trail_narrow(trail, &field.ring);
  follow(player, trail, goal - UNTRUSTED_STOREYS * field.storey);
}

void jump_play(gpointer self, HopState *state, HopMilli until, HopHand *hand) {
  const JumpSolver *solver = self;
  g_autoptr(GArray) inputs = g_array_new(FALSE, FALSE, sizeof(HopTimedInput));
  Player player = {&solver->field, state, hand, until, inputs};
  if (solver->verdict == HOP_BEATABLE)
    follow(&player, solver->trail, G_MAXINT64);
  for (guint fruitless = 0; fruitless < MOST_FRUITLESS_PLANS && !is_done(&player);) {
    HopMilli highest = state->highest;
    if (state->launched_at >= 0)
      notice_miss(&player);
    if (!is_done(&player))
      improvise(&player);
    fruitless = state->highest > highest ? 0 : fruitless + 1;
  }
}
