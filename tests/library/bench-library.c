#include "format/write.h"
#include "generate/generate.h"
#include "library/library.h"
#include "library/scan.h"
#include "support/bench.h"

#include <glib/gstdio.h>

constexpr int LEVELS = 1000;

static char *folder;

static void fill_folder(void) {
  folder = g_build_filename(g_get_user_data_dir(), "levels", nullptr);
  g_mkdir_with_parents(folder, 0700);
  for (guint seed = 0; seed < LEVELS; seed++) {
    g_autoptr(HopLevel) level = hop_generate(hop_games[seed % 2], seed, 0, 3);
    g_autoptr(GBytes) bytes = hop_level_write(level);
    g_autofree char *path = g_strdup_printf("%s/%u" HOP_FILE_SUFFIX, folder, seed);
    g_file_set_contents_full(path, g_bytes_get_data(bytes, nullptr),
                             (gssize)g_bytes_get_size(bytes), G_FILE_SET_CONTENTS_NONE, 0600,
                             nullptr);
  }
}

static void scan(gpointer known) {
  g_autoptr(HopScan) found = hop_scan(folder, g_get_user_cache_dir(), known, nullptr);
  g_assert_cmpuint(found->entries->len, ==, LEVELS);
}

static void open_library(gpointer data) {
  g_autoptr(HopLibrary) library = hop_library_new(folder, nullptr);
  while (!hop_library_is_ready(library))
    g_main_context_iteration(nullptr, TRUE);
}

static void search(gpointer data) {
  const GPtrArray *entries = data;
  guint matches = 0;
  for (guint place = 0; place < entries->len; place++)
    matches += hop_entry_matches(entries->pdata[place], "JUMP 999");
  g_assert_cmpuint(matches, ==, 1);
}

static void bench(void) {
  fill_folder();
  g_autoptr(GPtrArray) nothing = g_ptr_array_new();
  bench_report("list 1,000 levels never seen before", bench_best_ms(3, scan, nothing), 300);
  bench_report("list 1,000 levels on a later start", bench_best_ms(3, scan, nullptr), 300);
  bench_report("the main thread's part in opening the library",
               bench_best_ms(3, open_library, nullptr), 16);
  g_autoptr(HopScan) found = hop_scan(folder, g_get_user_cache_dir(), nullptr, nullptr);
  bench_report("search 1,000 levels", bench_best_ms(3, search, found->entries), 16);
  g_free(folder);
}

/* As a test, for the folders of its own that one gets. */
int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add_func("/library/bench", bench);
  return g_test_run();
}
