#include "app/application.h"

#include <glib/gi18n.h>
#include <locale.h>

/* The build leaves the compiled schemas beside the program, for a run without installing. */
static void offer_built_schemas(void) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program != NULL ? program : "");
  g_setenv("GSETTINGS_SCHEMA_DIR", folder, FALSE);
}

int main(int argc, char **argv) {
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, HOP_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  g_set_application_name("Hopwright");

  /* The canvases are Cairo's already. Without a GPU, GTK's default renderer shows 7 fps. */
  g_setenv("GSK_RENDERER", "cairo", FALSE);
  offer_built_schemas();

  g_autoptr(HopApplication) application = hop_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
