#include "app/editor/command-palette.h"

#include "app/editor/actions.h"
#include "app/editor/workspace.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

#define HOP_TYPE_COMMAND_PALETTE hop_command_palette_get_type()
G_DECLARE_FINAL_TYPE(HopCommandPalette, hop_command_palette, HOP, COMMAND_PALETTE, AdwWindow)

struct _HopCommandPalette {
  AdwWindow parent_instance;
  HopEditor *editor;
  GtkEditable *search;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(HopCommandPalette, hop_command_palette, ADW_TYPE_WINDOW)

static const HopCommand *command_of(GtkListBoxRow *row) {
  return g_object_get_data(G_OBJECT(row), "command");
}

/* Selects the first row on show from `place` on, going by `step`, if there is one. */
static void select_from(HopCommandPalette *self, int place, int step) {
  GtkListBoxRow *row;
  while ((row = place >= 0 ? gtk_list_box_get_row_at_index(self->list, place) : nullptr) !=
             nullptr &&
         !gtk_widget_get_visible(GTK_WIDGET(row)))
    place += step;
  if (row == nullptr)
    return;
  gtk_list_box_select_row(self->list, row);
  GtkAllocation area;
  gtk_widget_get_allocation(GTK_WIDGET(row), &area);
  gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(self->list), area.y, area.y + area.height);
}

static void on_typed(HopCommandPalette *self) {
  const char *wanted = gtk_editable_get_text(self->search);
  GtkListBoxRow *row;
  for (int place = 0; (row = gtk_list_box_get_row_at_index(self->list, place)) != nullptr; place++)
    gtk_widget_set_visible(GTK_WIDGET(row),
                           g_str_match_string(wanted, _(command_of(row)->label), TRUE));
  gtk_list_box_unselect_all(self->list);
  select_from(self, 0, 1);
  gtk_adjustment_set_value(gtk_list_box_get_adjustment(self->list), 0);
}

static void on_row_activated(HopCommandPalette *self, GtkListBoxRow *row) {
  const HopCommand *command = command_of(row);
  HopEditor *editor = self->editor;
  gtk_window_destroy(GTK_WINDOW(self));
  hop_command_activate(command, editor);
}

static void on_entered(HopCommandPalette *self) {
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  if (row != nullptr)
    on_row_activated(self, row);
}

static gboolean on_key(HopCommandPalette *self, guint keyval) {
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  int step = keyval == GDK_KEY_Up ? -1 : 1;
  if (keyval == GDK_KEY_Escape)
    gtk_window_destroy(GTK_WINDOW(self));
  else if (row != nullptr && (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down))
    select_from(self, gtk_list_box_row_get_index(row) + step, step);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void add_row(HopCommandPalette *self, const HopCommand *command) {
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "label", _(command->label), "xalign",
                                             0.0, "hexpand", TRUE, nullptr));
  g_autofree char *accelerator = hop_command_accelerator(command);
  guint key;
  GdkModifierType modifiers;
  if (accelerator != nullptr && gtk_accelerator_parse(accelerator, &key, &modifiers)) {
    g_autofree char *text = gtk_accelerator_get_label(key, modifiers);
    GtkWidget *keys = gtk_label_new(text);
    gtk_widget_add_css_class(keys, "dim-label");
    gtk_box_append(GTK_BOX(line), keys);
  }
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, nullptr);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(command->label), -1);
  g_object_set_data(G_OBJECT(row), "command", (gpointer)command);
  gtk_list_box_append(self->list, row);
}

void hop_command_palette_present(HopEditor *editor) {
  HopCommandPalette *self = g_object_new(HOP_TYPE_COMMAND_PALETTE, "transient-for",
                                         gtk_widget_get_root(GTK_WIDGET(editor)), nullptr);
  self->editor = editor;
  hop_follow(editor, "unmap", G_CALLBACK(gtk_window_destroy), self);
  for (gsize place = 0; place < hop_command_count; place++) {
    if (hop_command_is_possible(&hop_commands[place], editor))
      add_row(self, &hop_commands[place]);
  }
  select_from(self, 0, 1);
  gtk_window_present(GTK_WINDOW(self));
}

static void hop_command_palette_class_init(HopCommandPaletteClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              HOP_RESOURCE("editor/command-palette.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopCommandPalette, search);
  gtk_widget_class_bind_template_child(widget_class, HopCommandPalette, list);
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
  gtk_widget_class_bind_template_callback(widget_class, on_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void hop_command_palette_init(HopCommandPalette *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
