#include "generate/generate.h"
#include "generate/quality.h"
#include "solver/maze/route.h"
#include "solver/maze/stroll.h"

/* How many coins a player takes who searches every corridor on the best route. */
static guint count_free_coins(const HopWorld *world) {
  g_auto(HopState) state = hop_state_begin(world);
  g_auto(HopMazeRoute) route = hop_maze_route(world, &state);
  g_autoptr(GHashTable) found = g_hash_table_new(nullptr, nullptr);
  for (guint step = 0; step < route.ways->len; step++) {
    g_autoptr(GArray) stroll = hop_stroll_new(world, &state);
    for (guint place = 0; place < stroll->len; place++) {
      guint number = hop_site_number(world->board->columns, hop_stroll_site(stroll, place));
      if (g_hash_table_contains(world->coins, GUINT_TO_POINTER(number)))
        g_hash_table_add(found, GUINT_TO_POINTER(number));
    }
    hop_apply(world, &state, hop_way_input(route.ways->data[step]));
  }
  return g_hash_table_size(found);
}

static void test_any_length_is_beatable_with_every_coin(void) {
  static const int lengths[] = {1, 2, 3, 7, 30, 210};
  for (guint seed = 0; seed < 30; seed++) {
    int length = lengths[seed % G_N_ELEMENTS(lengths)];
    g_autoptr(HopLevel) level =
        hop_generate(&hop_maze, seed, length, 1 + (int)seed % HOP_MAX_STARS);
    g_assert_cmpint(level->walls->columns, ==, length);
    g_autoptr(HopSolver) solver = solve_without_warnings(level);
    const HopWorld *world = hop_solver_world(solver);
    if (length < 100)
      g_assert_cmpuint(count_free_coins(world), ==, g_hash_table_size(world->coins));
  }
}

static int stars_of(const HopLevel *level) {
  g_autoptr(HopSolver) solver = solve_without_warnings(level);
  g_autoptr(HopRating) rating = hop_solver_rate(solver);
  return rating->stars;
}

static void test_stars(void) {
  for (guint seed = 100; seed < 130; seed++) {
    int stars = 1 + (int)seed % HOP_MAX_STARS;
    g_autoptr(HopLevel) level = hop_generate(&hop_maze, seed, 0, stars);
    g_assert_cmpint(ABS(stars_of(level) - stars), <=, stars == HOP_MAX_STARS);
  }
}

static void test_the_series_grows_harder(void) {
  g_autoptr(HopLevel) first = hop_generate_series(&hop_maze, 1);
  g_autoptr(HopLevel) late = hop_generate_series(&hop_maze, 1000);
  g_assert_cmpint(stars_of(first), ==, 1);
  g_assert_cmpint(stars_of(late), >=, 4);
}

/* Records of a day's maze are kept, so that maze may never change. */
static void test_a_day_is_pinned(void) {
  GDate day = {};
  g_date_set_dmy(&day, 25, G_DATE_DECEMBER, 2030);
  g_autoptr(HopLevel) level = hop_generate_daily(&hop_maze, &day);
  g_autofree char *fingerprint = hop_level_fingerprint(level);
  g_assert_cmpstr(fingerprint, ==,
                  "0d43f9125fcc8d0053082bf5ba27390cf2392c9d5b4b8412c7cc5c0e4a87147a");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/mazes/any-length-is-beatable", test_any_length_is_beatable_with_every_coin);
  g_test_add_func("/mazes/stars", test_stars);
  g_test_add_func("/mazes/the-series-grows-harder", test_the_series_grows_harder);
  g_test_add_func("/mazes/a-day-is-pinned", test_a_day_is_pinned);
  return g_test_run();
}
