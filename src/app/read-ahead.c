#include "app/read-ahead.h"

static GThread *reader;

static gpointer load(gpointer data) {
  g_autofree char *path = data;
  return hop_file_load(path, NULL);
}

void hop_read_ahead(const char *path) {
  /* A pipe can be read only once. */
  if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
    reader = g_thread_new("read-ahead", load, g_strdup(path));
}

HopFile *hop_file_take(const char *path, GError **error) {
  g_autoptr(HopFile) file = reader != NULL ? g_thread_join(g_steal_pointer(&reader)) : NULL;
  if (file != NULL && hop_stamp_equal(file->stamp, hop_stamp(path)))
    return g_steal_pointer(&file);
  return hop_file_load(path, error);
}
