#include "fuzz/fuzz.h"

#include "generate/generate.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

/* Levels, packs and replays have one reader, which each kind of seed leads a different way. */
const FuzzTarget fuzz_targets[] = {
    {"level", fuzz_file},          {"pack", fuzz_file},
    {"replay", fuzz_file},         {"objects", fuzz_objects},
    {"share", fuzz_share},         {"tiled", fuzz_tiled},
    {"maze-text", fuzz_maze_text}, {"request", fuzz_request},
    {"answer", fuzz_answer},       {},
};

const HopLevel *fuzz_sample_level(HopGameId game) {
  static HopLevel *levels[HOP_GAME_COUNT];
  if (levels[game] == nullptr)
    levels[game] = hop_generate(hop_games[game], 1, 4, 1);
  return levels[game];
}

static void remove_tree(const char *path) {
  g_autoptr(GDir) folder = g_dir_open(path, 0, nullptr);
  for (const char *name; folder != nullptr && (name = g_dir_read_name(folder)) != nullptr;) {
    g_autofree char *inner = g_build_filename(path, name, nullptr);
    remove_tree(inner);
  }
  g_remove(path);
}

static void remove_folder(void) {
  remove_tree(fuzz_folder());
}

const char *fuzz_folder(void) {
  static char *folder;
  if (folder == nullptr) {
    folder = g_dir_make_tmp("hopwright-fuzz-XXXXXX", nullptr);
    g_assert_nonnull(folder);
    g_assert_cmpint(atexit(remove_folder), ==, 0);
  }
  return folder;
}

GBytes *fuzz_split(GBytes **rest, char separator) {
  g_autoptr(GBytes) whole = *rest;
  gsize size;
  const char *data = g_bytes_get_data(whole, &size);
  const char *found = size > 0 ? memchr(data, separator, size) : nullptr;
  gsize length = found != nullptr ? (gsize)(found - data) : size;
  gsize next = MIN(length + 1, size);
  *rest = g_bytes_new_from_bytes(whole, next, size - next);
  return g_bytes_new(data, length);
}

char *fuzz_text(GBytes *bytes) {
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);
  return g_strndup(size > 0 ? data : "", size);
}

void fuzz_check_diagnostics(const GArray *diagnostics, bool is_accepted) {
  g_assert_cmpint(hop_diagnostics_first_error(diagnostics) == nullptr, ==, is_accepted);
  for (guint index = 0; index < diagnostics->len; index++) {
    const HopDiagnostic *diagnostic = &g_array_index(diagnostics, HopDiagnostic, index);
    g_assert_true(g_utf8_validate(diagnostic->message, -1, nullptr));
    g_assert_true(g_utf8_validate(diagnostic->pointer, -1, nullptr));
    g_assert_cmpuint(diagnostic->line, >, 0);
    g_assert_cmpuint(diagnostic->column, >, 0);
  }
}

void fuzz_check_error(const GError *error, bool is_accepted) {
  g_assert_cmpint(error == nullptr, ==, is_accepted);
  g_assert_true(is_accepted || g_utf8_validate(error->message, -1, nullptr));
}
