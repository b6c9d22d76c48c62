#include "app/read-ahead.h"

#include "library/library.h"

static GThread *reader;

static gpointer load(gpointer data) {
  g_autofree char *path = data;
  return hop_file_load(path, nullptr);
}

static gpointer read_built_in(gpointer unused) {
  return hop_built_in_packs();
}

void hop_read_ahead(char **arguments) {
  guint count = g_strv_length(arguments);
  if (count == 0 || *arguments[0] != '-') {
    g_thread_unref(g_thread_new("read-ahead", read_built_in, nullptr));
  } else if (count == 2 && g_str_equal(arguments[0], "--edit") &&
             g_str_has_suffix(arguments[1], ".json") &&
             /* A pipe can be read only once. */
             g_file_test(arguments[1], G_FILE_TEST_IS_REGULAR)) {
    reader = g_thread_new("read-ahead", load, g_strdup(arguments[1]));
  }
}

HopFile *hop_file_take(const char *path, GError **error) {
  g_autoptr(HopFile) file = reader != nullptr ? g_thread_join(g_steal_pointer(&reader)) : nullptr;
  if (file != nullptr && hop_stamp_equal(file->stamp, hop_stamp(path)))
    return g_steal_pointer(&file);
  return hop_file_load(path, error);
}
