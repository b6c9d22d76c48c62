/* Finds a state to play from: at the point itself, or else on the nearest launch that will do, or
 * else on the winning run. */
#include "solver/jump/jump.h"

constexpr int MOST_LAUNCHES = 8;

static double distance(const HopWorld *world, const HopState *state, HopPoint point) {
  HopMilli across = hop_mod(state->x + world->rules.player_width / 2 - point.x, world->rules.width);
  double x = (double)MIN(across, world->rules.width - across);
  double y = (double)(state->y - point.y) + (double)world->rules.player_height / 2;
  return x * x + y * y;
}

typedef struct {
  const HopBody *body;
  double distance;
} Launch;

static int nearest_first(gconstpointer a, gconstpointer b) {
  double one = ((const Launch *)a)->distance, other = ((const Launch *)b)->distance;
  return (one > other) - (one < other);
}

static void add_launch(GArray *launches, const JumpField *field, const HopBody *body,
                       HopPoint point) {
  if (!hop_kind_holds(body->kind) || body->span.high >= field->world->finish)
    return;
  g_auto(HopState) state = jump_state_launched(field, body);
  Launch launch = {body, distance(field->world, &state, point)};
  g_array_append_val(launches, launch);
}

/* The nearest few, and in an impossible level the one above the last place that is. */
static GArray *list_launches(JumpSolver *solver, HopPoint point) {
  const JumpField *field = &solver->field;
  GArray *launches = g_array_new(FALSE, FALSE, sizeof(Launch));
  HopBookmark bookmark = {};
  HopNear near = hop_near(field->world, (HopSpan){0, field->world->finish}, &bookmark);
  for (const HopBody *body; (body = hop_near_next(&near));)
    add_launch(launches, field, body, point);
  g_array_sort(launches, nearest_first);
  g_array_set_size(launches, MIN(launches->len, MOST_LAUNCHES));
  if (solver->verdict == HOP_IMPOSSIBLE) {
    const GArray *blocks = jump_blocks(solver);
    const HopBody *beyond = g_array_index(blocks, JumpBlock, blocks->len - 1).target;
    if (beyond != nullptr)
      add_launch(launches, field, beyond, point);
  }
  return launches;
}

/* Returns the distance of the state that it assigns, or G_MAXDOUBLE if there is no winning run. */
static double nearest_on_replay(const JumpSolver *solver, HopPoint point, HopState *nearest) {
  const HopWorld *world = solver->field.world;
  double least = G_MAXDOUBLE;
  if (solver->puzzle->replay == nullptr)
    return least;
  g_auto(HopState) state = hop_state_begin(world);
  HopPlayback playback = hop_playback(world, solver->puzzle->replay, 0);
  HopWork work = hop_work(G_MAXINT64, solver->field.work->cancellable);
  for (; !hop_playback_is_over(&playback, &state) && hop_work_spend(&work, 1);
       hop_playback_step(&playback, &state)) {
    if (distance(world, &state, point) < least) {
      least = distance(world, &state, point);
      hop_state_assign(nearest, &state);
    }
  }
  /* Whoever takes over holds no key. */
  nearest->direction = 0;
  return least;
}

static bool take_if_winning(const JumpField *field, HopState *candidate, HopMilli leeway,
                            HopState *state) {
  if (candidate->y >= field->world->finish ||
      !jump_climb_is_proven(field, candidate, leeway, candidate->y + 1, field->world->finish,
                            JUMP_SIDE_ROUNDS))
    return false;
  hop_state_assign(state, candidate);
  return true;
}

bool jump_state_near(gpointer self, HopPoint point, HopState *state) {
  JumpSolver *solver = self;
  const JumpField *field = &solver->field;
  HopPoint feet = {point.x, MAX(point.y - field->world->rules.player_height / 2, 0)};
  g_auto(HopState) dropped = jump_state_dropped(field, feet);
  if (take_if_winning(field, &dropped, 0, state))
    return true;

  double on_replay = nearest_on_replay(solver, point, state);
  g_autoptr(GArray) launches = list_launches(solver, point);
  for (guint index = 0; index < launches->len; index++) {
    const Launch *launch = &g_array_index(launches, Launch, index);
    g_auto(HopState) launched = jump_state_launched(field, launch->body);
    if (launch->distance < on_replay &&
        take_if_winning(field, &launched, jump_origin_leeway(field, launch->body), state))
      return true;
  }
  return on_replay < G_MAXDOUBLE;
}
