#include "generate/endless.h"
#include "generate/generate.h"
#include "support/bench.h"

constexpr HopMilli STRIDE = HOP_PX(15); /* As far as anything goes in a tick. */

typedef struct {
  HopEndless *endless;
  HopState player;
} Run;

static void generate(gpointer game) {
  hop_level_free(hop_generate(game, 1, HOP_GENERATE_MAX_LENGTH, 3));
}

static void deal_for_a_tick(gpointer data) {
  Run *run = data;
  run->player.y = run->player.x += STRIDE;
  hop_endless_deal(run->endless, &run->player);
}

static double slowest_deal(const HopGame *game) {
  g_autoptr(HopEndless) endless = hop_endless_new(game, &game->presets[0], 1);
  Run run = {endless};
  double slowest = 0;
  while (run.player.x < hop_endless_world(endless)->finish) {
    double taken = bench_best_ms(1, deal_for_a_tick, &run);
    slowest = MAX(slowest, taken);
  }
  return slowest;
}

int main(void) {
  for (int id = 0; id <= HOP_GAME_JUMP; id++) {
    const HopGame *game = hop_games[id];
    g_autofree char *whole = g_strdup_printf("generate %s, 100,000 obstacles", game->key);
    bench_report(whole, bench_best_ms(3, generate, (gpointer)game), 1000);
    g_autofree char *deal =
        g_strdup_printf("endless %s: slowest deal in 200,000 objects", game->key);
    bench_report(deal, slowest_deal(game), 3);
  }
  return 0;
}
