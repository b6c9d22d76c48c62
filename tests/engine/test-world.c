/* The engine looks only at what is near and forgets what is past. That must change nothing. */
#include "model.h"
#include "run.h"
#include "support/physics.h"
#include "support/random-level.h"

constexpr int SEEDS = 400;
constexpr int OBJECTS = 60;
constexpr int TICKS = 1500;

/* With some objects very long, some that travel far, and a shield so that runs get somewhere. */
static HopLevel *varied_level(GRand *random, const HopGame *game) {
  HopLevel *level = random_level(random, game, OBJECTS);
  bool is_upward = game->forward == HOP_AXIS_Y;
  for (guint index = 0; index < level->objects->len; index += 7) {
    HopObject *object = hop_level_object(level, index);
    HopMilli length = HOP_PX(1) << g_rand_int_range(random, 6, 24);
    if (index % 2 == 0) {
      object->move = (HopMove){is_upward ? 0 : HOP_PX(-900), is_upward ? HOP_PX(-900) : 0, 401, -7};
    } else if (object->kind != HOP_KIND_HOLE && object->kind != HOP_KIND_PIPE) {
      *(is_upward ? &object->box.y : &object->box.x) -= length / 2;
      *(is_upward ? &object->box.height : &object->box.width) += length;
    }
  }
  if (g_rand_int_range(random, 0, 4) != 0) {
    hop_level_set_rule(level, HOP_RULE_TICK_MS, g_rand_int_range(random, 3000, 20000));
    hop_level_add(level, HOP_KIND_SHIELD, level->start.x, level->start.y);
  }
  return level;
}

static HopWorld *world_by_appending(const HopLevel *level) {
  g_autoptr(HopLevel) empty = hop_level_copy_without_objects(level);
  HopWorld *world = hop_world_new(empty);
  for (guint index = 0; index < level->objects->len; index++)
    hop_world_append(world, hop_level_object(level, index));
  return world;
}

static bool wants_to_press(GRand *random, const Model *model, HopInput *input) {
  *input = model->is_jump ? g_rand_int_range(random, HOP_INPUT_LEFT, PHYSICS_INPUT_COUNT)
                          : HOP_INPUT_FLAP;
  if (model->is_jump)
    return g_rand_int_range(random, 0, 10) == 0;
  return model->y < model->level->rules.height / 2 && g_rand_int_range(random, 0, 4) == 0;
}

static HopEvents compare_with_model(const HopGame *game, guint seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(HopLevel) level = varied_level(random, game);
  g_autoptr(HopWorld) world = seed % 2 ? hop_world_new(level) : world_by_appending(level);
  g_auto(Model) model = model_begin(level);
  g_auto(HopState) state = hop_state_begin(world);
  g_auto(HopState) copy = {};
  HopEvents events = 0;
  while (state.outcome == HOP_PLAYING && state.tick < TICKS) {
    HopInput input;
    if (wants_to_press(random, &model, &input)) {
      model_press(&model, input);
      events |= hop_apply(world, &state, input);
    }
    /* Each tick is played on a copy, so a copy must hold everything. */
    hop_state_assign(&copy, &state);
    events |= hop_step(world, &copy);
    hop_state_assign(&state, &copy);
    model_step(&model);
    gint64 actual[] = {state.x,      state.y,       state.vy,
                       state.camera, state.outcome, hop_score(world, &state)};
    gint64 expected[] = {model.x,      model.y,       model.vy,
                         model.camera, model.outcome, model_score(&model)};
    for (gsize place = 0; place < G_N_ELEMENTS(actual); place++) {
      if (actual[place] != expected[place])
        g_error("seed %u, tick %d: value %zu differs", seed, (int)state.tick, place);
    }
  }
  return events;
}

static void test_against_model(gconstpointer game) {
  HopEvents events = 0, all = HOP_EVENT_WON * 2 - 1;
  for (guint seed = 0; seed < SEEDS; seed++)
    events |= compare_with_model(game, seed);
  HopEvents foreign = game == &hop_flap ? HOP_EVENT_FLIGHT | HOP_EVENT_SHOT
                                        : HOP_EVENT_FLAP | HOP_EVENT_PIPE_PASSED;
  g_assert_cmphex(events, ==, all & ~foreign);
}

/* An endless run: coins are dealt just ahead, beside one object as long as the level. */
static void test_used_list_stays_small(gconstpointer data) {
  const HopGame *game = data;
  g_auto(Run) run = run_new(game, 0, 200);
  run_add_sized(&run, HOP_KIND_COIN, 0, 0, 100000000, 100000000);
  run_ticks(&run, 0);
  gint64 dealt = 1;
  for (int tick = 0; tick < 100000; tick++) {
    if (tick % 10 == 0) {
      HopObject coin = hop_object_make(game, HOP_KIND_COIN, run.state.x, run.state.y);
      hop_world_append(run.world, &coin);
      dealt++;
    }
    run.state.vy = HOP_PX(3);
    run_ticks(&run, 1);
    g_assert_cmpuint(run.state.used_count, <, 40);
  }
  g_assert_cmpint(run.state.coins, ==, dealt);
}

static void test_replay_ends(void) {
  g_auto(Run) run = run_new(&hop_jump, 0, 0);
  run_ticks(&run, 0);
  g_autoptr(HopReplay) replay = hop_replay_new(nullptr);
  hop_replay_add(replay, 5, HOP_INPUT_LEFT);
  hop_replay_add(replay, 5, HOP_INPUT_RIGHT);
  g_auto(HopState) unbounded = hop_replay_run(run.world, replay);
  g_assert_cmpint(unbounded.tick, ==, 5 + 6000);
  replay->ticks = 7;
  g_auto(HopState) bounded = hop_replay_run(run.world, replay);
  g_assert_cmpint(bounded.x, ==, HOP_PX(5));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_data_func("/world/flap/against-model", &hop_flap, test_against_model);
  g_test_add_data_func("/world/jump/against-model", &hop_jump, test_against_model);
  g_test_add_data_func("/world/flap/used-list", &hop_flap, test_used_list_stays_small);
  g_test_add_data_func("/world/jump/used-list", &hop_jump, test_used_list_stays_small);
  g_test_add_func("/world/replay-ends", test_replay_ends);
  return g_test_run();
}
