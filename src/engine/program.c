#include "engine/program.h"

#include "engine/folders.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Both paths are relative to the program's own folder. */
static char *find_folder(const char *when_built, const char *when_installed) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", nullptr);
  g_autofree char *own =
      program != nullptr ? g_path_get_dirname(program) : g_strdup(HOP_BIN_FOLDER);
  g_autofree char *marker = g_build_filename(own, "../engine/folders.h", nullptr);
  return g_canonicalize_filename(
      g_file_test(marker, G_FILE_TEST_EXISTS) ? when_built : when_installed, own);
}

void hop_program_start(void) {
  g_autofree char *translations = find_folder("../../po", HOP_BIN_TO_LOCALES);
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

char *hop_program_schema_folder(void) {
  return find_folder(".", HOP_BIN_TO_SCHEMAS);
}

char *hop_program_module_folder(void) {
  return find_folder("../device", HOP_BIN_TO_MODULES);
}
