#include "library/store.h"

#include "format/file.h"

#include <glib/gstdio.h>
#include <string.h>

constexpr int LONGEST_STEM = 80; /* In bytes. */

char *hop_file_stem(const char *title) {
  g_autofree char *valid = g_utf8_make_valid(title, -1);
  GString *stem = g_string_new(nullptr);
  bool apart = false;
  for (const char *at = valid; *at != '\0' && stem->len < LONGEST_STEM; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    bool is_kept = g_unichar_isalnum(character) || (stem->len > 0 && g_unichar_ismark(character));
    if (is_kept && apart)
      g_string_append_c(stem, '-');
    if (is_kept)
      g_string_append_unichar(stem, g_unichar_tolower(character));
    apart = !is_kept && stem->len > 0;
  }
  if (stem->len == 0)
    g_string_append(stem, "level");
  return g_string_free(stem, FALSE);
}

char *hop_file_title(const char *path) {
  char *name = g_filename_display_basename(path);
  const char *suffix = g_str_has_suffix(name, HOP_FILE_SUFFIX) ? HOP_FILE_SUFFIX : ".json";
  if (g_str_has_suffix(name, suffix) && !g_str_equal(name, suffix))
    name[strlen(name) - strlen(suffix)] = '\0';
  return name;
}

bool hop_is_stored_at(const char *path, GBytes *bytes) {
  if (hop_stamp(path).size != (gint64)g_bytes_get_size(bytes))
    return false;
  g_autoptr(GBytes) held = hop_load(path, nullptr, nullptr);
  return held != nullptr && g_bytes_equal(held, bytes);
}

/* Makes an empty file, which only one of several programs can. */
static bool claim(const char *path, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileOutputStream) stream = g_file_create(file, G_FILE_CREATE_NONE, nullptr, error);
  return stream != nullptr;
}

char *hop_store(const char *folder, const char *title, GBytes *bytes, GError **error) {
  g_autofree char *stem = hop_file_stem(title);
  g_mkdir_with_parents(folder, 0700);
  for (guint number = 1;; number++) {
    g_autofree char *path = number == 1
                                ? g_strconcat(folder, "/", stem, HOP_FILE_SUFFIX, nullptr)
                                : g_strdup_printf("%s/%s-%u" HOP_FILE_SUFFIX, folder, stem, number);
    g_autoptr(GError) refusal = nullptr;
    if (claim(path, &refusal)) {
      if (hop_save_document(path, bytes, nullptr, nullptr, error))
        return g_steal_pointer(&path);
      g_unlink(path);
      return nullptr;
    }
    if (!g_error_matches(refusal, G_IO_ERROR, G_IO_ERROR_EXISTS)) {
      g_propagate_error(error, g_steal_pointer(&refusal));
      return nullptr;
    }
    if (hop_is_stored_at(path, bytes))
      return g_steal_pointer(&path);
  }
}
