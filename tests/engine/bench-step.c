/* The engine's tick, for a player who travels through the level without dying. */
#include "support/bench.h"
#include "support/physics.h"
#include "support/random-level.h"

constexpr int TICKS = 2000000;
constexpr int TARGET_TICKS_PER_MS = 20000;

/* Keeps to the middle of the view in flap, and weaves and shoots in jump. */
static void steer(const HopWorld *world, HopState *state) {
  if (state->y < world->rules.height / 2 && state->vy < 0)
    hop_apply(world, state, HOP_INPUT_FLAP);
  if (state->tick % 32 == 0)
    hop_apply(world, state, HOP_INPUT_LEFT + state->tick / 32 % (PHYSICS_INPUT_COUNT - 1));
  if (world->game->forward == HOP_AXIS_Y && state->y < state->camera + world->rules.height / 3)
    state->vy = world->rules.bounce;
}

static void play(gpointer data) {
  const HopWorld *world = data;
  for (gint64 ticks = 0; ticks < TICKS;) {
    g_auto(HopState) state = hop_state_begin(world);
    state.shield_until = G_MAXINT64;
    for (; state.outcome != HOP_WON && ticks < TICKS; ticks++) {
      state.outcome = HOP_PLAYING;
      steer(world, &state);
      hop_step(world, &state);
    }
    g_assert_cmpint(state.tick, >, 0);
  }
}

int main(void) {
  static const guint counts[] = {100, 100000};
  for (int game = 0; game < PHYSICS_GAME_COUNT; game++) {
    for (gsize size = 0; size < G_N_ELEMENTS(counts); size++) {
      g_autoptr(GRand) random = g_rand_new_with_seed(1);
      g_autoptr(HopLevel) level = random_level(random, hop_games[game], counts[size]);
      g_autoptr(HopWorld) world = hop_world_new(level);
      g_autofree char *work = g_strdup_printf("%d ticks of %s among %u mixed objects", TICKS,
                                              level->game->key, counts[size]);
      bench_report(work, bench_best_ms(5, play, world), (double)TICKS / TARGET_TICKS_PER_MS);
    }
  }
  return 0;
}
