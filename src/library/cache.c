#include "library/cache.h"

#include <glib/gstdio.h>

constexpr int KEEP_DAYS = 90;

char *hop_cache_folder(const char *chosen) {
  return chosen != nullptr
             ? g_build_filename(chosen, HOP_VERSION, nullptr)
             : g_build_filename(g_get_user_cache_dir(), "hopwright", HOP_VERSION, nullptr);
}

GBytes *hop_cache_read(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, nullptr);
  char *data;
  gsize size;
  return g_file_get_contents(path, &data, &size, nullptr) ? g_bytes_new_take(data, size) : nullptr;
}

/* Whole or not at all, and a new file costs no wait for the disk. */
void hop_cache_write(const char *folder, const char *name, gconstpointer data, gsize size) {
  g_autofree char *path = g_build_filename(folder, name, nullptr);
  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents_full(path, data, (gssize)size,
                           G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600,
                           nullptr);
}

void hop_cache_prune(const char *folder) {
  gint64 oldest = (g_get_real_time() - KEEP_DAYS * G_TIME_SPAN_DAY) / G_TIME_SPAN_SECOND;
  g_autoptr(GDir) listing = g_dir_open(folder, 0, nullptr);
  for (const char *name; listing != nullptr && (name = g_dir_read_name(listing));) {
    g_autofree char *path = g_build_filename(folder, name, nullptr);
    GStatBuf status;
    if (g_lstat(path, &status) == 0 && status.st_mtime < oldest)
      g_unlink(path);
  }
}
