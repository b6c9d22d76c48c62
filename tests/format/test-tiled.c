/* Seeded round trips. tests/cli/test_tiled.py has the maps that Hopwright did not write. */
#include "format/diagnostic.h"
#include "format/disk.h"
#include "format/tiled.h"
#include "support/ornate-level.h"

#include <glib/gstdio.h>

static GBytes *resave_in_tiled(GBytes *map) {
  g_autoptr(GError) error = nullptr;
  const char *folder = g_get_user_cache_dir();
  g_mkdir_with_parents(folder, 0700);
  g_autofree char *ours = g_build_filename(folder, "ours.tmj", nullptr);
  g_autofree char *theirs = g_build_filename(folder, "theirs.tmj", nullptr);
  g_assert_true(hop_save(ours, map, nullptr, nullptr, nullptr));
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_subprocess_launcher_setenv(launcher, "QT_QPA_PLATFORM", "offscreen", TRUE);
  for (const char *const *name =
           (const char *[]){"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", nullptr};
       *name != nullptr; name++)
    g_subprocess_launcher_setenv(launcher, *name, folder, TRUE);
  g_autoptr(GSubprocess) tiled = g_subprocess_launcher_spawn(
      launcher, &error, "tiled", "--export-map", "json", ours, theirs, nullptr);
  g_assert_no_error(error);
  g_assert_true(g_subprocess_wait_check(tiled, nullptr, nullptr));
  return hop_load(theirs, nullptr, nullptr);
}

static void round_trips(guint seeds, GBytes *(*resave)(GBytes *map)) {
  for (guint seed = 0; seed < seeds; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopLevel) level = ornate_level(random, seed % 2 == 0 ? &hop_flap : &hop_jump);
    if (seed % 4 >= 2) {
      level->finish = HOP_MAX_COORDINATE - 1;
      hop_level_add(level, HOP_KIND_COIN, HOP_MAX_COORDINATE - 1, 1 - HOP_MAX_COORDINATE);
    }
    g_autoptr(GBytes) written = hop_tiled_write(level, nullptr);
    g_autoptr(GBytes) map = resave(written);
    g_autoptr(GArray) diagnostics = nullptr;
    g_autoptr(HopLevel) back = hop_tiled_read(map, "map.tmj", &diagnostics);
    for (guint index = 0; index < diagnostics->len; index++)
      g_assert_cmpstr(g_array_index(diagnostics, HopDiagnostic, index).code, ==, "unknown-key");
    assert_saved_alike(level, back);
  }
}

static void test_round_trips(void) {
  round_trips(200, g_bytes_ref);
}

static void test_through_tiled(void) {
  round_trips(16, resave_in_tiled);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add_func("/tiled/round-trips", test_round_trips);
  g_test_add_func("/tiled/through-tiled", test_through_tiled);
  return g_test_run();
}
