#include "app/toolkit.h"

#include "app/widgets.h"
#include "engine/program.h"

/* GTK would parse its own theme, only for libadwaita to replace it. This is renamed in between,
 * which other threads can bear as they could not its removal. */
static char no_theme[] = "GTK_THEME=Empty";

/* GLib would not look in the build folder, or in a prefix that is not in XDG_DATA_DIRS. */
static void offer_own_schemas(void) {
  g_autofree char *own = hop_program_schema_folder();
  g_autofree char *all = g_strjoin(":", own, g_getenv("GSETTINGS_SCHEMA_DIR"), nullptr);
  g_setenv("GSETTINGS_SCHEMA_DIR", all, TRUE);
}

/* The canvases are Cairo's already. Without a GPU, GTK's default renderer shows 7 fps, and merely
 * loading OpenGL takes a quarter of the start-up and half of the memory. */
static void draw_with_cairo(void) {
  if (g_getenv("GSK_RENDERER") != nullptr)
    return;
  g_setenv("GSK_RENDERER", "cairo", FALSE);
  if (gtk_check_version(4, 16, 0) == nullptr)
    g_setenv("GDK_DISABLE", "gl", FALSE);
  else
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}

void hop_toolkit_prepare(void) {
  gtk_disable_setlocale(); /* It is set, and threads are about to use it. */
  draw_with_cairo();
  offer_own_schemas();
  if (g_getenv("GTK_THEME") == nullptr)
    putenv(no_theme);
}

static GtkCssProvider *add_styles(guint priority) {
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(provider), priority);
  return provider;
}

/* Old libadwaita has no media queries, and new libadwaita warns of a style-dark.css. */
static void on_dark_changed(AdwStyleManager *styles, GParamSpec *property, gpointer provider) {
  if (adw_style_manager_get_dark(styles))
    gtk_css_provider_load_from_resource(provider, HOP_RESOURCE("dark.css"));
  else
    gtk_css_provider_load_from_data(provider, "", 0);
}

static void load_styles(void) {
  gtk_css_provider_load_from_resource(add_styles(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION),
                                      HOP_RESOURCE("style.css"));
  GtkCssProvider *dark = add_styles(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  AdwStyleManager *styles = adw_style_manager_get_default();
  g_signal_connect_object(styles, "notify::dark", G_CALLBACK(on_dark_changed), dark, 0);
  on_dark_changed(styles, nullptr, dark);
}

void hop_toolkit_start(void) {
  gtk_init();
  gtk_settings_get_default();
  no_theme[0] = '_';
  /* GTK indexes the icons on another thread from here on, and again if a path is added. So ours
   * are in a path that it has from the start: see ui.gresource.xml. */
  adw_init();
  load_styles();
}
