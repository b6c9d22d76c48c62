/* An input is a map, the file "template" and the file "tileset", with form feeds between them. */
#include "format/tiled.h"
#include "fuzz/fuzz.h"

#include <glib/gstdio.h>

/* A mutated map may name any path. The linker sends our calls of g_file_test() here, so that
 * nothing outside the temporary folder is found, and a run does not depend on the machine. */
gboolean real_file_test(const char *path, GFileTest test) __asm__("__real_g_file_test");
gboolean confined_file_test(const char *path, GFileTest test) __asm__("__wrap_g_file_test");

gboolean confined_file_test(const char *path, GFileTest test) {
  return g_str_has_prefix(path, fuzz_folder()) && real_file_test(path, test);
}

static void store_next(GBytes **rest, const char *name) {
  g_autoptr(GBytes) bytes = fuzz_split(rest, '\f');
  g_autofree char *path = g_build_filename(fuzz_folder(), name, nullptr);
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);
  /* GLib 2.74 would not cut a longer file short. */
  g_remove(path);
  g_assert_true(
      g_file_set_contents_full(path, data, size, G_FILE_SET_CONTENTS_NONE, 0600, nullptr));
}

bool fuzz_tiled(GBytes *input) {
  g_autoptr(GBytes) rest = g_bytes_ref(input);
  g_autoptr(GBytes) map = fuzz_split(&rest, '\f');
  store_next(&rest, "template");
  store_next(&rest, "tileset");
  g_autofree char *path = g_build_filename(fuzz_folder(), "map.tmj", nullptr);
  g_autoptr(GArray) diagnostics = nullptr;
  g_autoptr(HopLevel) level = hop_tiled_read(map, path, &diagnostics);
  fuzz_check_diagnostics(diagnostics, level != nullptr);
  if (level != nullptr)
    fuzz_use_level(level);
  return level != nullptr;
}
