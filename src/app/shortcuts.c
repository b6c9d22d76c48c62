/* GTK 4.8 builds a shortcuts window from XML alone, so the editor's commands are written as that.
 */
#include "app/shortcuts.h"

#include "app/editor/actions.h"

#include <glib/gi18n.h>

typedef struct {
  const char *label, *accelerator;
} Key;

static const Key canvas_keys[] = {
    {N_("Pick from the palette"), "1...9 0 minus"},
    {N_("Move the selection, or the object to place"), "Left Right Up Down"},
    {N_("Move by one pixel"), "<Control>Left <Control>Right"},
    {N_("Move ten times as far"), "<Shift>Left <Shift>Right"},
    {N_("Place"), "Return"},
    {N_("Open the menu"), "Menu <Shift>F10"},
    {N_("While dragging: no snapping"), "Control_L"},
    {N_("While dragging: keep straight"), "Shift_L"},
    {N_("While dragging: pan"), "space"},
};

static const Key play_keys[] = {
    {N_("Flap"), "space Up w"}, {N_("Steer"), "Left Right a d"}, {N_("Shoot"), "space Up w"},
    {N_("Pause"), "p Escape"},  {N_("Try again"), "r"},          {N_("Full screen"), "F11"},
};

static G_GNUC_PRINTF(2, 3) void append(GString *xml, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *escaped = g_markup_vprintf_escaped(format, arguments);
  va_end(arguments);
  g_string_append(xml, escaped);
}

static void open_part(GString *xml, const char *class, const char *title) {
  append(xml, "<child><object class='GtkShortcuts%s'><property name='title'>%s</property>", class,
         _(title));
}

static void close_part(GString *xml) {
  g_string_append(xml, "</object></child>");
}

static void add_key(GString *xml, Key key) {
  open_part(xml, "Shortcut", key.label);
  append(xml, "<property name='accelerator'>%s</property>", key.accelerator);
  close_part(xml);
}

static void add_keys(GString *xml, const char *title, const Key *keys, gsize count) {
  open_part(xml, "Group", title);
  for (gsize place = 0; place < count; place++)
    add_key(xml, keys[place]);
  close_part(xml);
}

static void add_commands(GString *xml, HopCommandGroup group) {
  open_part(xml, "Group", hop_command_groups[group]);
  for (gsize place = 0; place < hop_command_count; place++) {
    g_autofree char *accelerator = hop_command_accelerator(&hop_commands[place]);
    if (hop_commands[place].group == group && accelerator != nullptr)
      add_key(xml, (Key){hop_commands[place].label, accelerator});
  }
  close_part(xml);
}

static void open_section(GString *xml, const char *name, const char *title) {
  open_part(xml, "Section", title);
  append(xml,
         "<property name='section-name'>%s</property><property name='max-height'>12</property>",
         name);
}

void hop_shortcuts_present(GtkWindow *parent, bool for_editing) {
  g_autoptr(GString) xml =
      g_string_new("<interface><object class='GtkShortcutsWindow' id='window'>");
  open_section(xml, "editing", N_("Editing"));
  add_keys(xml, N_("On the Canvas"), canvas_keys, G_N_ELEMENTS(canvas_keys));
  for (HopCommandGroup group = 0; group < HOP_GROUP_COUNT; group++)
    add_commands(xml, group);
  close_part(xml);
  open_section(xml, "playing", N_("Playing"));
  add_keys(xml, N_("Playing"), play_keys, G_N_ELEMENTS(play_keys));
  close_part(xml);
  g_string_append(xml, "</object></interface>");

  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, -1);
  GObject *window = gtk_builder_get_object(builder, "window");
  g_object_set(window, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, "title",
               _("Keyboard Shortcuts"), "section-name", for_editing ? "editing" : "playing",
               nullptr);
  gtk_window_present(GTK_WINDOW(window));
}
