/* What any page can ask of its window, and files that are dropped on it. */
#include "app/window.h"

#include "app/dialogs.h"
#include "app/editor/generated.h"
#include "app/latin-key.h"
#include "app/shortcuts.h"
#include "edit/finish.h"

/* A file is opened for what the window is being used for. */
static void open_path(gpointer window, const char *path) {
  (hop_window_is_editing(window) ? hop_window_edit : hop_window_play)(window, path);
}

static void choose_file(GSimpleAction *action, GVariant *parameter, gpointer window) {
  hop_choose_file_to_open(window, hop_window_path(window), open_path);
}

static void new_level(GSimpleAction *action, GVariant *key, gpointer window) {
  for (int game = 0; game < HOP_GAME_COUNT; game++) {
    if (g_str_equal(hop_games[game]->key, g_variant_get_string(key, nullptr)))
      hop_window_edit_level(window, hop_level_new_for_editing(hop_games[game]));
  }
}

static void edit_generated(gpointer window, HopLevel *level) {
  hop_window_edit_level(window, level);
}

static void new_generated(GSimpleAction *action, GVariant *parameter, gpointer window) {
  hop_ask_to_generate(window, edit_generated);
}

static void edit_file(GSimpleAction *action, GVariant *path, gpointer window) {
  hop_window_edit(window, g_variant_get_bytestring(path));
}

static void show_library(GSimpleAction *action, GVariant *parameter, gpointer window) {
  hop_window_play(window, nullptr);
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer window) {
  hop_shortcuts_present(window, hop_window_is_editing(window));
}

/* The first file comes here, and each other gets a window. */
static gboolean on_dropped(HopWindow *self, const GValue *value) {
  bool is_editing = hop_window_is_editing(self), is_first = true;
  for (GSList *file = g_value_get_boxed(value); file != nullptr; file = file->next) {
    const char *path = g_file_peek_path(file->data);
    if (path == nullptr)
      continue;
    HopWindow *window =
        is_first ? self : hop_window_new(gtk_window_get_application(GTK_WINDOW(self)));
    (is_editing ? hop_window_edit : hop_window_play)(window, path);
    gtk_widget_show(GTK_WIDGET(window));
    is_first = false;
  }
  return !is_first;
}

void hop_window_add_actions(HopWindow *self) {
  static const GActionEntry entries[] = {
      {"open", choose_file},
      {"new-level", new_level, "s"},
      {"new-generated", new_generated},
      {"edit-file", edit_file, "ay"},
      {"library", show_library},
      {"show-help-overlay", show_shortcuts},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  hop_use_latin_shortcuts(GTK_WINDOW(self));
  GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_dropped), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}
