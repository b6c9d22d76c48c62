/* The levels in data/levels. Each has a replay in gold/ that wins it with every coin. */
#include "format/write.h"
#include "generate/quality.h"
#include "library/level-texts.h"
#include "library/library.h"
#include "records/result.h"

static char *source_path(const HopEntry *level, const char *folder) {
  g_autofree char *name = g_path_get_basename(level->path);
  return g_test_build_filename(G_TEST_DIST, folder, level->game->key, name, nullptr);
}

static bool is_translatable(const char *text) {
  for (gsize place = 0; place < G_N_ELEMENTS(hop_level_texts); place++) {
    if (g_strcmp0(hop_level_texts[place], text) == 0)
      return true;
  }
  return false;
}

static void check_file(const HopEntry *entry, const HopLevel *level) {
  g_autofree char *path = source_path(entry, "../data/levels");
  g_autoptr(HopFile) file = hop_file_load(path, nullptr);
  g_assert_cmpuint(file->diagnostics->len, ==, 0);
  g_autoptr(GBytes) canonical = hop_level_write(level);
  g_assert_true(g_bytes_equal(canonical, file->bytes));
  g_assert_true(is_translatable(entry->title));
  g_assert_true(is_translatable(level->text[HOP_TEXT_HINT]));
  g_assert_cmpstr(level->text[HOP_TEXT_THEME], ==, hop_theme_choices[entry->theme].key);
  g_assert_null(level->allow);
}

static void check_gold_run(const HopEntry *entry, const HopLevel *level) {
  g_autofree char *path = source_path(entry, "library/gold");
  g_autoptr(HopFile) file = hop_file_load(path, nullptr);
  HopResult result = hop_result_of_run(level, file->replay, false);
  g_assert_cmpint(result.medal, ==, HOP_MEDAL_GOLD);
  if (level->game->takes_turns)
    return;
  g_assert_cmpint(result.ticks, >=, hop_rules_ticks(&level->rules, 20000));
  g_assert_cmpint(result.ticks, <=, hop_rules_ticks(&level->rules, 60000));
}

static guint count_files(const HopGame *game) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "../data/levels", game->key, nullptr);
  g_autoptr(GDir) folder = g_dir_open(path, 0, nullptr);
  guint count = 0;
  while (g_dir_read_name(folder) != nullptr)
    count++;
  return count;
}

static void check_pack(const HopGame *game) {
  g_autoptr(HopEntry) pack = g_list_model_get_item(hop_built_in_packs(), game->id);
  g_assert_cmpuint(pack->levels->len, >=, 12);
  g_assert_cmpuint(pack->levels->len, ==, count_files(game));

  int stars = 0;
  bool taught[HOP_KIND_COUNT] = {};
  for (guint place = 0; place < pack->levels->len; place++) {
    HopEntry *entry = pack->levels->pdata[place];
    g_test_message("%s", entry->path);
    g_autoptr(HopLevel) level = hop_entry_load(entry, nullptr);
    g_assert_true(level->game == game);
    check_file(entry, level);
    check_gold_run(entry, level);

    g_autoptr(HopSolver) solver = solve_without_warnings(level);
    g_autoptr(HopRating) rating = hop_solver_rate(solver);
    g_assert_cmpint(rating->stars, >=, stars);
    g_assert_cmpint(rating->stars, <=, stars + 1);
    stars = rating->stars;
    for (guint index = 0; index < level->objects->len; index++)
      taught[hop_level_object(level, index)->kind] = true;
  }
  g_assert_cmpint(stars, ==, HOP_MAX_STARS);
  for (HopKind kind = 0; kind < HOP_KIND_COUNT; kind++)
    g_assert_cmpint(taught[kind], ==, hop_game_has_kind(game, kind));
}

static void test_packs(void) {
  check_pack(&hop_flap);
  check_pack(&hop_jump);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add_func("/built-in/packs", test_packs);
  return g_test_run();
}
