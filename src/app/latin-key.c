#include "app/latin-key.h"

#include <linux/input-event-codes.h>
#include <string.h>

guint hop_latin_key(guint keyval, guint keycode) {
  static const struct {
    guint first;
    const char *letters;
  } rows[] = {{KEY_Q, "qwertyuiop"}, {KEY_A, "asdfghjkl"}, {KEY_Z, "zxcvbnm"}};
  gunichar character = gdk_keyval_to_unicode(keyval);
  if (!g_unichar_isalpha(character) || g_unichar_get_script(character) == G_UNICODE_SCRIPT_LATIN)
    return 0;
  for (gsize row = 0; row < G_N_ELEMENTS(rows); row++) {
    guint place = keycode - HOP_KEYCODE(rows[row].first);
    if (place < strlen(rows[row].letters))
      return (guchar)rows[row].letters[place];
  }
  return 0;
}

static bool is_trigger(GtkShortcutTrigger *trigger, guint letter, GdkModifierType held) {
  if (GTK_IS_ALTERNATIVE_TRIGGER(trigger)) {
    GtkAlternativeTrigger *either = GTK_ALTERNATIVE_TRIGGER(trigger);
    return is_trigger(gtk_alternative_trigger_get_first(either), letter, held) ||
           is_trigger(gtk_alternative_trigger_get_second(either), letter, held);
  }
  return GTK_IS_KEYVAL_TRIGGER(trigger) &&
         gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger)) == letter &&
         gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger)) == held;
}

static bool run_shortcut(GtkWidget *widget, guint letter, GdkModifierType held) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
  for (guint place = 0; place < g_list_model_get_n_items(controllers); place++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, place);
    GListModel *shortcuts =
        GTK_IS_SHORTCUT_CONTROLLER(controller) ? G_LIST_MODEL(controller) : nullptr;
    for (guint each = 0; shortcuts != nullptr && each < g_list_model_get_n_items(shortcuts);
         each++) {
      g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, each);
      if (is_trigger(gtk_shortcut_get_trigger(shortcut), letter, held) &&
          gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut), 0, widget,
                                       gtk_shortcut_get_arguments(shortcut)))
        return true;
    }
  }
  return false;
}

/* Only keys that nothing has taken come this far. */
static gboolean on_key(GtkWindow *window, guint keyval, guint keycode, GdkModifierType held) {
  guint letter = hop_latin_key(keyval, keycode);
  GtkWidget *focus = gtk_window_get_focus(window);
  for (GtkWidget *widget = focus != nullptr ? focus : GTK_WIDGET(window);
       letter != 0 && widget != nullptr; widget = gtk_widget_get_parent(widget)) {
    if (run_shortcut(widget, letter, held & gtk_accelerator_get_default_mod_mask()))
      return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

void hop_use_latin_shortcuts(GtkWindow *window) {
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), window);
  gtk_widget_add_controller(GTK_WIDGET(window), keys);
}
