#include "app/application.h"

#include "app/editor/actions.h"
#include "app/recovery.h"
#include "app/toolkit.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _HopApplication {
  AdwApplication parent_instance;
  bool edits;
};

G_DEFINE_FINAL_TYPE(HopApplication, hop_application, ADW_TYPE_APPLICATION)

static HopWindow *open_window(HopApplication *self, const char *path, bool edits) {
  HopWindow *window = hop_window_new(GTK_APPLICATION(self));
  (edits ? hop_window_edit : hop_window_play)(window, path);
  gtk_window_present(GTK_WINDOW(window));
  return window;
}

static void activate(GApplication *application) {
  HopApplication *self = HOP_APPLICATION(application);
  hop_offer_recovery(open_window(self, nullptr, self->edits));
}

static void open_files(GApplication *application, GFile **files, int count, const char *hint) {
  HopApplication *self = HOP_APPLICATION(application);
  HopWindow *window = nullptr;
  for (int place = 0; place < count; place++) {
    g_autofree char *name = g_file_get_parse_name(files[place]);
    const char *path = g_file_peek_path(files[place]);
    window = open_window(self, path != nullptr ? path : name, self->edits);
  }
  hop_offer_recovery(window);
}

static void new_window(GSimpleAction *action, GVariant *parameter, gpointer self) {
  open_window(self, nullptr, true);
}

static void about(GSimpleAction *action, GVariant *parameter, gpointer self) {
  adw_show_about_window(gtk_application_get_active_window(self), "application-name", "Hopwright",
                        "application-icon", HOP_APP_ID, "version", HOP_VERSION, "comments",
                        _("Make and play arcade levels that are proven beatable."), nullptr);
}

static void end_windows(GtkApplication *application, void (*end)(GtkWindow *window)) {
  g_autolist(GtkWindow) windows = g_list_copy(gtk_application_get_windows(application));
  for (GList *window = windows; window != nullptr; window = window->next)
    g_object_ref(window->data);
  for (GList *window = windows; window != nullptr; window = window->next)
    end(window->data);
}

static void quit(GSimpleAction *action, GVariant *parameter, gpointer self) {
  end_windows(self, gtk_window_close);
}

/* Nobody is there to answer a question, so unsaved work stays in its draft. */
static gboolean on_told_to_end(gpointer self) {
  end_windows(self, gtk_window_destroy);
  return G_SOURCE_REMOVE;
}

static void startup(GApplication *application) {
  static const GActionEntry entries[] = {
      {"new-window", new_window}, {"about", about}, {"quit", quit}};
  hop_toolkit_start();
  G_APPLICATION_CLASS(hop_application_parent_class)->startup(application);
  g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries),
                                  application);
  for (const HopCommand *command = hop_commands; command < hop_commands + hop_command_count;
       command++) {
    if (!hop_command_is_the_editors(command) && command->keys != nullptr)
      gtk_application_set_accels_for_action(GTK_APPLICATION(application), command->action,
                                            (const char *[]){command->keys, nullptr});
  }
  g_unix_signal_add(SIGTERM, on_told_to_end, application);
  g_unix_signal_add(SIGINT, on_told_to_end, application);
  g_unix_signal_add(SIGHUP, on_told_to_end, application);
}

static int handle_local_options(GApplication *application, GVariantDict *options) {
  if (g_variant_dict_contains(options, "version")) {
    g_print("hopwright %s\n", HOP_VERSION);
    return 0;
  }
  HOP_APPLICATION(application)->edits = g_variant_dict_contains(options, "edit");
  return -1;
}

static void hop_application_class_init(HopApplicationClass *class) {
  G_APPLICATION_CLASS(class)->startup = startup;
  G_APPLICATION_CLASS(class)->handle_local_options = handle_local_options;
  G_APPLICATION_CLASS(class)->activate = activate;
  G_APPLICATION_CLASS(class)->open = open_files;
}

static void hop_application_init(HopApplication *self) {
  GApplication *application = G_APPLICATION(self);
  g_application_add_main_option(application, "edit", 'e', 0, G_OPTION_ARG_NONE,
                                _("Open the editor"), nullptr);
  g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                _("Print the version"), nullptr);
  g_application_set_option_context_parameter_string(application, _("[FILE…]"));
  g_application_set_option_context_summary(
      application, _("Opens the library, or plays a level, a pack or a replay."));
}

HopApplication *hop_application_new(void) {
  HopApplication *self =
      g_object_new(HOP_TYPE_APPLICATION, "application-id", HOP_APP_ID, "flags",
                   G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN, nullptr);
  g_application_set_resource_base_path(G_APPLICATION(self), nullptr);
  return self;
}
