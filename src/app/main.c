#include "app/application.h"
#include "app/read-ahead.h"
#include "engine/program.h"

/* GLib would not look in the build folder, or in a prefix that is not in XDG_DATA_DIRS. */
static void offer_own_schemas(void) {
  g_autofree char *own = hop_program_schema_folder();
  g_autofree char *all = g_strjoin(":", own, g_getenv("GSETTINGS_SCHEMA_DIR"), NULL);
  g_setenv("GSETTINGS_SCHEMA_DIR", all, TRUE);
}

/* The canvases are Cairo's already. Without a GPU, GTK's default renderer shows 7 fps, and merely
 * loading OpenGL takes a quarter of the start-up and half of the memory. */
static void draw_with_cairo(void) {
  if (g_getenv("GSK_RENDERER") != NULL)
    return;
  g_setenv("GSK_RENDERER", "cairo", FALSE);
  if (gtk_check_version(4, 16, 0) == NULL)
    g_setenv("GDK_DISABLE", "gl", FALSE);
  else
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}

int main(int argc, char **argv) {
  hop_program_start();
  g_set_application_name("Hopwright");

  draw_with_cairo();
  offer_own_schemas();
  if (argc == 3 && g_str_equal(argv[1], "--edit") && g_str_has_suffix(argv[2], ".json"))
    hop_read_ahead(argv[2]);

  g_autoptr(HopApplication) application = hop_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
