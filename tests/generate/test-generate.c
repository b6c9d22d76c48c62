/* With `-m slow`, a thousand seeds for each game. */
#include "format/write.h"
#include "generate/generate.h"
#include "generate/quality.h"

static void test_beatable(gconstpointer game) {
  static const guint lengths[] = {200, 1, 2, 3, 7, 20, 45};
  for (guint seed = 0; seed < (g_test_slow() ? 1000 : 35); seed++) {
    guint length = lengths[seed % G_N_ELEMENTS(lengths)];
    g_autoptr(HopLevel) level = hop_generate(game, seed, length, (int)(seed % HOP_MAX_STARS) + 1);
    g_assert_cmpuint(count_obstacles(level), ==, length);
    hop_solver_free(solve_without_warnings(level));
  }
}

static void test_stars(gconstpointer game) {
  static const guint lengths[] = {0, 10, 30, 100};
  guint seeds = g_test_slow() ? 200 : 20, near = 0, exact = 0;
  for (guint seed = 0; seed < seeds; seed++) {
    int stars = (int)(seed % HOP_MAX_STARS) + 1;
    g_autoptr(HopLevel) level =
        hop_generate(game, seed, lengths[seed % G_N_ELEMENTS(lengths)], stars);
    g_autoptr(HopSolver) solver = solve_without_warnings(level);
    g_autoptr(HopRating) rating = hop_solver_rate(solver);
    near += ABS(rating->stars - stars) <= 1;
    exact += rating->stars == stars;
  }
  g_test_message("of %u, %u within a star and %u exact", seeds, near, exact);
  g_assert_cmpuint(near, >=, seeds - seeds / 10);
}

static void test_longest_level_can_be_read(gconstpointer game) {
  g_autoptr(HopLevel) level = hop_generate(game, 1, HOP_GENERATE_MAX_LENGTH, 1);
  g_autoptr(GBytes) bytes = hop_level_write(level);
  g_autoptr(HopFile) file = hop_file_read(bytes);
  g_assert_cmpuint(file->diagnostics->len, ==, 0);
  g_assert_cmpuint(count_obstacles(file->level), ==, HOP_GENERATE_MAX_LENGTH);
}

/* Friends compare their scores on these, so a change to them must be meant. */
static void test_days_are_pinned(gconstpointer data) {
  static const char *const pinned[HOP_GAME_COUNT] = {
      "b572c0860009df9372666b836c35a210",
      "717942d0a42dce7ab76169ef519330d9",
  };
  const HopGame *game = data;
  g_autoptr(GChecksum) fortnight = g_checksum_new(G_CHECKSUM_MD5);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
  g_autoptr(GDate) day = g_date_new_dmy(25, G_DATE_DECEMBER, 2030);
  for (int count = 0; count < 14; count++, g_date_add_days(day, 1)) {
    g_autoptr(HopLevel) level = hop_generate_daily(game, day);
    hop_solver_free(solve_without_warnings(level));
    char *fingerprint = hop_level_fingerprint(level);
    g_checksum_update(fortnight, (const guchar *)fingerprint, -1);
    g_assert_true(g_hash_table_add(seen, fingerprint));
  }
  g_assert_cmpstr(g_checksum_get_string(fortnight), ==, pinned[game->id]);
}

static void add(const HopGame *game, const char *name, GTestDataFunc test) {
  g_autofree char *path = g_strdup_printf("/generate/%s/%s", game->key, name);
  g_test_add_data_func(path, game, test);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  for (int game = 0; game <= HOP_GAME_JUMP; game++) {
    add(hop_games[game], "beatable", test_beatable);
    add(hop_games[game], "stars", test_stars);
    add(hop_games[game], "longest-level-can-be-read", test_longest_level_can_be_read);
    add(hop_games[game], "days-are-pinned", test_days_are_pinned);
  }
  return g_test_run();
}
