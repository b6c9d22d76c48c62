/* With `-m slow`, a thousand seeds for each preset. */
#include "generate/endless.h"
#include "generate/quality.h"
#include "solver/checks.h"
#include "support/cases.h"
#include "support/physics.h"

/* Deals as for a player who has got that far. */
static void deal_to(HopEndless *endless, HopMilli position) {
  hop_endless_deal(endless, &(HopState){.x = position, .y = position});
}

/* A run of at least that many pipes or platforms. */
static HopLevel *deal(const HopGame *game, const HopPreset *preset, guint64 seed, guint count) {
  g_autoptr(HopEndless) endless = hop_endless_new(game, preset, seed);
  for (;;) {
    g_autoptr(HopLevel) level = hop_endless_to_level(endless);
    if (count_obstacles(level) >= count)
      return g_steal_pointer(&level);
    deal_to(endless, level->finish);
  }
}

static void for_each_mode(void (*check)(const HopGame *, const HopPreset *)) {
  for (int game = 0; game <= HOP_GAME_JUMP; game++) {
    for (guint preset = 0; preset < hop_games[game]->preset_count; preset++)
      check(hop_games[game], &hop_games[game]->presets[preset]);
  }
}

static void check_beatable(const HopGame *game, const HopPreset *preset) {
  for (guint seed = 0; seed < (g_test_slow() ? 1000 : 10); seed++) {
    g_autoptr(HopLevel) level = deal(game, preset, seed, 200);
    hop_solver_free(solve_expecting(level, HOP_BEATABLE));
  }
  g_autoptr(HopLevel) marathon = deal(game, preset, 0, g_test_slow() ? 20000 : 2000);
  hop_solver_free(solve_expecting(marathon, HOP_BEATABLE));
}

static void test_beatable(void) {
  for_each_mode(check_beatable);
}

/* Plays the first half of a win while the world is dealt, and then nothing until death. */
static void check_run_becomes_a_level(const HopGame *game, const HopPreset *preset) {
  g_autoptr(HopLevel) preview = deal(game, preset, 7, 150);
  g_autoptr(HopSolver) solver = solve_expecting(preview, HOP_BEATABLE);
  g_autoptr(HopReplay) replay = hop_replay_new(nullptr);
  const GArray *win = hop_solver_replay(solver)->inputs;
  g_array_append_vals(replay->inputs, win->data, win->len / 2);

  g_autoptr(HopEndless) endless = hop_endless_new(game, preset, 7);
  const HopWorld *world = hop_endless_world(endless);
  g_auto(HopState) live = hop_state_begin(world);
  HopPlayback playback = hop_playback(world, replay, 0);
  while (!hop_playback_is_over(&playback, &live)) {
    gint before = world->body_count;
    hop_endless_deal(endless, &live);
    g_assert_cmpint(world->body_count - before, <=, 8);
    hop_playback_step(&playback, &live);
  }
  g_assert_cmpint(live.outcome, !=, HOP_WON);
  g_assert_cmpint(hop_point_along((HopPoint){live.x, live.y}, game->forward), >,
                  preview->finish / 4);

  g_autoptr(HopLevel) level = hop_endless_to_level(endless);
  g_autoptr(HopWorld) kept = hop_world_new(level);
  g_auto(HopState) again = hop_replay_run(kept, replay);
  g_assert_cmpint(again.tick, ==, live.tick);
  g_assert_cmpint(again.outcome, ==, live.outcome);
  g_assert_cmpint(hop_score(kept, &again), ==, hop_score(world, &live));
}

static void test_run_becomes_a_level(void) {
  for_each_mode(check_run_becomes_a_level);
}

static void check_dealt_ahead(const HopGame *game, const HopPreset *preset) {
  g_autoptr(HopEndless) endless = hop_endless_new(game, preset, 1);
  g_assert_cmpint(hop_endless_world(endless)->body_count, >, 1);
}

static void test_begins_dealt_ahead(void) {
  for_each_mode(check_dealt_ahead);
}

static void test_ends_when_a_level_is_full(void) {
  g_autoptr(HopEndless) endless = hop_endless_new(&hop_jump, &hop_jump.presets[0], 1);
  deal_to(endless, HOP_MAX_COORDINATE);
  const HopWorld *world = hop_endless_world(endless);
  g_assert_cmpint(world->body_count, <=, HOP_MAX_OBJECTS);
  g_assert_cmpint(world->body_count, >, HOP_MAX_OBJECTS - 100);
}

static void test_arcade_pipes(void) {
  g_autoptr(HopLevel) level = deal(&hop_flap, &hop_flap.presets[1], 1, 1000);
  HopSpan upper = {G_MAXINT64, 0};
  for (guint index = 0; index < level->objects->len; index++) {
    HopBox opening = hop_level_object(level, index)->box;
    g_assert_cmpint(opening.height, ==, HOP_PX(100));
    HopMilli length = level->rules.height - hop_box_top(opening);
    upper = (HopSpan){MIN(upper.low, length), MAX(upper.high, length)};
  }
  g_assert_cmpint(upper.low, ==, HOP_PX(60));
  g_assert_cmpint(upper.high, ==, HOP_PX(223));
}

static void test_tweet_pipes(void) {
  g_autofree char *text = case_text("tweet-level.json");
  g_autoptr(HopLevel) original = level_from_text(text);
  g_autoptr(HopLevel) level = deal(&hop_flap, original->preset, 5, original->objects->len);
  g_assert_cmpmem(&level->start, sizeof level->start, &original->start, sizeof original->start);
  for (guint index = 0; index < original->objects->len; index++)
    g_assert_true(
        hop_object_plays_like(hop_level_object(level, index), hop_level_object(original, index)));
}

static void test_jump_has_everything(void) {
  for (guint seed = 0; seed < 20; seed++) {
    g_autoptr(HopLevel) level = deal(&hop_jump, &hop_jump.presets[0], seed, 400);
    guint kinds = 0, sliding = 0;
    for (guint index = 0; index < level->objects->len; index++) {
      const HopObject *object = hop_level_object(level, index);
      kinds |= HOP_BIT(object->kind);
      sliding += object->kind == HOP_KIND_PLATFORM && object->move.period != 0;
    }
    g_assert_cmphex(kinds, ==, HOP_BIT(PHYSICS_KIND_COUNT) - 1);
    g_assert_cmpuint(sliding, >, 0);
  }
}

static void check_grows_harder(const HopGame *game, const HopPreset *preset) {
  if (g_str_equal(preset->key, "tweet")) /* The same all the way, as it always was. */
    return;
  g_autoptr(HopLevel) level = deal(game, preset, 3, game == &hop_flap ? 120 : 500);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  g_autoptr(HopRating) rating = hop_solver_rate(solver);
  double thirds[3] = {};
  for (guint place = 0; place < rating->curve->len; place++)
    thirds[place * 3 / rating->curve->len] += g_array_index(rating->curve, double, place);
  g_test_message("deaths by thirds: %.2f, %.2f, %.2f", thirds[0], thirds[1], thirds[2]);
  g_assert_cmpfloat(thirds[2], >, 1.3 * thirds[0]);
}

static void test_grows_harder(void) {
  for_each_mode(check_grows_harder);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/endless/beatable", test_beatable);
  g_test_add_func("/endless/run-becomes-a-level", test_run_becomes_a_level);
  g_test_add_func("/endless/begins-dealt-ahead", test_begins_dealt_ahead);
  g_test_add_func("/endless/ends-when-a-level-is-full", test_ends_when_a_level_is_full);
  g_test_add_func("/endless/arcade-pipes", test_arcade_pipes);
  g_test_add_func("/endless/tweet-pipes", test_tweet_pipes);
  g_test_add_func("/endless/jump-has-everything", test_jump_has_everything);
  g_test_add_func("/endless/grows-harder", test_grows_harder);
  return g_test_run();
}
