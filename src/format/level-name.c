/* "FILE#3" names the third level of a pack. */
#include "format/file.h"

#include <glib/gi18n.h>
#include <string.h>

char *hop_split_level_name(const char *name, guint *number) {
  const char *mark = strrchr(name, '#');
  guint64 parsed = 0;
  bool is_numbered = mark != nullptr && !g_file_test(name, G_FILE_TEST_EXISTS) &&
                     g_ascii_string_to_unsigned(mark + 1, 10, 1, G_MAXINT, &parsed, nullptr);
  *number = parsed;
  return is_numbered ? g_strndup(name, mark - name) : g_strdup(name);
}

gint hop_file_find_level(const HopFile *file, guint number, GError **error) {
  guint count = hop_file_level_count(file), index = MAX(number, 1) - 1;
  bool has_errors = hop_diagnostics_first_error(file->diagnostics) != nullptr;
  if (file->kind == HOP_FILE_REPLAY) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("This is a replay, not a level"));
  } else if (number == 0 && count > 1) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                _("This is a pack; name one of its levels by adding #1 to #%u"), count);
  } else if (index < count ? hop_file_level(file, index) == nullptr : count == 0 && has_errors) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("The file has errors"));
  } else if (index >= count) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                ngettext("There is no level %u: the file has %u level",
                         "There is no level %u: the file has %u levels", count),
                index + 1, count);
  } else {
    return (gint)index;
  }
  return HOP_NO_LEVEL;
}
