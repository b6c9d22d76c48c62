/* Stored replays must end the same way under every compiler and at every optimisation level. If a
 * hash here changes, so has the physics. */
#include "engine/replay.h"

constexpr int RUNS = 200;
constexpr int OBJECTS = 120;
constexpr int TICKS = 2000;

/* Its own generator, so that nothing but the engine can change a hash. */
static gint64 draw(guint64 *seed, gint64 limit) {
  *seed = *seed * 6364136223846793005U + 1442695040888963407U;
  return (gint64)(*seed >> 33) % limit;
}

static HopLevel *drawn_level(const HopGame *game, guint64 *seed) {
  HopLevel *level = hop_level_new(game);
  hop_level_set_preset(level, &game->presets[draw(seed, game == &hop_flap ? 3 : 1)]);
  level->start = level->preset->start;
  level->finish = HOP_PX(4000);
  hop_level_add(level, HOP_KIND_SHIELD, level->start.x, level->start.y);
  for (int index = 0; index < OBJECTS; index++) {
    HopKind kind = draw(seed, 1 + (game == &hop_flap ? HOP_KIND_SHIELD : HOP_KIND_JETPACK));
    HopMilli along = draw(seed, level->finish), across = draw(seed, HOP_PX(400));
    HopPoint at = hop_point_on(game->forward, along, across);
    HopMove *move = &hop_level_add(level, kind, at.x, at.y)->move;
    if (draw(seed, 3) == 0) {
      move->dx = draw(seed, HOP_PX(200)) - HOP_PX(100);
      move->dy = draw(seed, HOP_PX(200)) - HOP_PX(100);
      move->period = 31 + draw(seed, 300);
      move->phase = draw(seed, 600) - 300;
    }
  }
  return level;
}

static void hash_run(GChecksum *sum, const HopGame *game, guint64 seed) {
  g_autoptr(HopLevel) level = drawn_level(game, &seed);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) state = hop_state_begin(world);
  while (state.outcome == HOP_PLAYING && state.tick < TICKS) {
    if (draw(&seed, 4) == 0)
      hop_apply(world, &state, draw(&seed, HOP_INPUT_SHOOT_RIGHT + 1));
    HopEvents events = hop_step(world, &state);
    gint64 numbers[] = {events,
                        state.x,
                        state.y,
                        state.vy,
                        state.camera,
                        state.shot.x,
                        state.shot.y,
                        state.shield_until,
                        hop_score(world, &state)};
    for (gsize place = 0; place < G_N_ELEMENTS(numbers); place++)
      numbers[place] = GINT64_TO_LE(numbers[place]);
    g_checksum_update(sum, (const guchar *)numbers, sizeof numbers);
  }
}

static void assert_hash(const HopGame *game, const char *expected) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  for (guint64 seed = 0; seed < RUNS; seed++)
    hash_run(sum, game, seed);
  g_assert_cmpstr(g_checksum_get_string(sum), ==, expected);
}

static void test_flap(void) {
  assert_hash(&hop_flap, "1ed796dc9d52ab579d157b48addfd2f3fcc11ee01cf706b57e61d5d15fd11e9b");
}

static void test_jump(void) {
  assert_hash(&hop_jump, "93f1508ff03ea169ac7d2485dd51e80a5585b6356bd228ae612799fcb4a475f0");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/determinism/flap", test_flap);
  g_test_add_func("/determinism/jump", test_jump);
  return g_test_run();
}
