#include "app/editor/panels.h"

#include "app/editor/stamp-shelf.h"
#include "app/widgets.h"
#include "render/maze.h"

#include <glib/gi18n.h>

#define HOP_TYPE_PALETTE hop_palette_get_type()
G_DECLARE_FINAL_TYPE(HopPalette, hop_palette, HOP, PALETTE, GtkBox)

typedef struct {
  HopPalette *palette;
  HopGrip grip;
  GtkToggleButton *pick, *hide, *lock;
} Entry;

struct _HopPalette {
  GtkBox parent_instance;
  HopWorkspace *workspace;
  Entry entries[HOP_BRUSH_GOAL + HOP_KIND_COUNT]; /* The first selects. */
  guint count;
};

G_DEFINE_FINAL_TYPE(HopPalette, hop_palette, GTK_TYPE_BOX)

const char *hop_palette_key(guint place) {
  static const char *const keys[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "minus"};
  return place < G_N_ELEMENTS(keys) ? keys[place] : nullptr;
}

static void refresh(HopPalette *self) {
  HopTool *tool = self->workspace->tool;
  HopDocument *document = self->workspace->document;
  gtk_toggle_button_set_active(self->entries[0].pick, !hop_tool_is_placing(tool));
  for (Entry *entry = self->entries + 1; entry < self->entries + self->count; entry++) {
    HopGrip held = hop_tool_grip(tool);
    gtk_toggle_button_set_active(entry->pick,
                                 held.brush == entry->grip.brush && held.kind == entry->grip.kind);
    if (entry->grip.kind == HOP_NO_KIND)
      continue;
    guint bit = HOP_BIT(entry->grip.kind);
    gtk_toggle_button_set_active(entry->hide, (hop_document_hidden(document) & bit) != 0);
    gtk_toggle_button_set_active(entry->lock, (hop_document_locked(document) & bit) != 0);
  }
}

static void on_picked(Entry *entry) {
  hop_workspace_pick(entry->palette->workspace, entry->grip);
  gtk_widget_activate_action(GTK_WIDGET(entry->palette), "edit.focus-canvas", nullptr);
}

static void on_mask_clicked(Entry *entry, GtkToggleButton *button) {
  HopWorkspace *workspace = entry->palette->workspace;
  guint bit = HOP_BIT(entry->grip.kind);
  hop_workspace_set_masks(
      workspace, hop_document_hidden(workspace->document) ^ (button == entry->hide ? bit : 0),
      hop_document_locked(workspace->document) ^ (button == entry->lock ? bit : 0));
}

static void draw_picture(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const Entry *entry = data;
  cairo_translate(cr, 0, (height - width) / 2.0);
  switch (entry->grip.brush) {
  case HOP_BRUSH_RISING:
    hop_paint_wall_icon(cr, HOP_WALL_RISING, width);
    break;
  case HOP_BRUSH_FALLING:
    hop_paint_wall_icon(cr, HOP_WALL_FALLING, width);
    break;
  case HOP_BRUSH_OPEN:
    hop_paint_wall_icon(cr, HOP_WALL_NONE, width);
    break;
  case HOP_BRUSH_GOAL:
    hop_paint_goal_icon(cr, width);
    break;
  default:
    hop_paint_icon(cr, entry->palette->workspace->level->game, entry->grip.kind, width);
  }
}

static GtkToggleButton *set_up_mask(Entry *entry, GtkBuilder *parts, const char *id, char *name) {
  GtkWidget *button = GTK_WIDGET(gtk_builder_get_object(parts, id));
  hop_widget_name(button, name);
  g_free(name);
  gtk_widget_set_visible(button, TRUE);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_mask_clicked), entry);
  return GTK_TOGGLE_BUTTON(button);
}

static const char *symbol_for(HopBrush brush) {
  if (brush == HOP_BRUSH_TURN)
    return "object-rotate-right-symbolic";
  if (brush == HOP_BRUSH_WEAVE)
    return "hop-maze-symbolic";
  return brush == HOP_BRUSH_SELECT ? "hop-pointer-symbolic" : nullptr;
}

static void add_entry(HopPalette *self, HopGrip grip, const char *key) {
  const char *label = _(hop_grip_label(grip)), *help = _(hop_grip_help(grip));
  g_autoptr(GtkBuilder) parts =
      gtk_builder_new_from_resource(HOP_RESOURCE("editor/palette-row.ui"));
  Entry *entry = &self->entries[self->count++];
  *entry = (Entry){self, grip, GTK_TOGGLE_BUTTON(gtk_builder_get_object(parts, "pick"))};
  g_signal_connect_swapped(entry->pick, "clicked", G_CALLBACK(on_picked), entry);
  gtk_accessible_update_property(GTK_ACCESSIBLE(entry->pick), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help, -1);
  hop_set_tooltip(GTK_WIDGET(entry->pick), help);
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(parts, "label")), label);
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(parts, "key")), key);

  const char *symbol = symbol_for(grip.brush);
  GObject *picture = gtk_builder_get_object(parts, symbol != nullptr ? "symbol" : "picture");
  gtk_widget_set_visible(GTK_WIDGET(picture), TRUE);
  if (symbol != nullptr)
    gtk_image_set_from_icon_name(GTK_IMAGE(picture), symbol);
  else
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_picture, entry, nullptr);
  if (grip.kind != HOP_NO_KIND) {
    entry->hide = set_up_mask(entry, parts, "hide", g_strdup_printf(_("Hide: %s"), label));
    entry->lock = set_up_mask(entry, parts, "lock", g_strdup_printf(_("Lock: %s"), label));
  }
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(gtk_builder_get_object(parts, "row")));
}

GtkWidget *hop_palette_new(HopWorkspace *workspace) {
  HopPalette *self =
      g_object_new(HOP_TYPE_PALETTE, "orientation", GTK_ORIENTATION_VERTICAL, nullptr);
  self->workspace = hop_workspace_hold(workspace, self);
  gtk_widget_add_css_class(GTK_WIDGET(self), "palette");
  add_entry(self, HOP_GRIP_SELECT, "V");
  HopGrip grip;
  for (guint place = 0;
       (grip = hop_palette_grip(workspace->level, place)).brush != HOP_BRUSH_SELECT; place++) {
    const char *key = hop_palette_key(place);
    g_autofree char *key_label =
        key != nullptr ? gtk_accelerator_get_label(gdk_keyval_from_name(key), 0) : g_strdup("");
    add_entry(self, grip, key_label);
  }
  gtk_box_append(GTK_BOX(self), hop_stamp_shelf_new(workspace));
  hop_follow(workspace, "tool-changed", G_CALLBACK(refresh), self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void hop_palette_class_init(HopPaletteClass *class) {}

static void hop_palette_init(HopPalette *self) {}
