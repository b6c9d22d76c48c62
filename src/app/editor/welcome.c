#include "app/editor/welcome.h"

#include "app/editor/recent.h"
#include "app/widgets.h"
#include "render/painter.h"

#include <glib/gi18n.h>

constexpr int PICTURE_SIZE = 72;

#define HOP_TYPE_WELCOME hop_welcome_get_type()
G_DECLARE_FINAL_TYPE(HopWelcome, hop_welcome, HOP, WELCOME, GtkBox)

struct _HopWelcome {
  GtkBox parent_instance;
  GtkBox *games;
  AdwPreferencesGroup *recent;
};

G_DEFINE_FINAL_TYPE(HopWelcome, hop_welcome, GTK_TYPE_BOX)

static void draw_player(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer game) {
  hop_paint_icon(cr, game, HOP_NO_KIND, PICTURE_SIZE);
}

static void add_game(HopWelcome *self, const HopGame *game) {
  g_autofree char *label = g_strdup_printf(_("New %s Level"), _(game->label));
  GtkWidget *picture =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE, "content-height",
                   PICTURE_SIZE, "halign", GTK_ALIGN_CENTER, nullptr);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_player, (gpointer)game, nullptr);
  GtkWidget *face = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
  gtk_box_append(GTK_BOX(face), picture);
  gtk_box_append(GTK_BOX(face), gtk_label_new(label));
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "child", face, "action-target", g_variant_new_string(game->key),
                   "action-name", "win.new-level", "css-classes",
                   (const char *[]){"card", "new-game", nullptr}, nullptr);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_box_append(self->games, button);
}

static void add_recent(HopWelcome *self, const char *path) {
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *place = g_filename_display_name(folder);
  g_autofree char *title = g_markup_escape_text(name, -1);
  g_autofree char *subtitle = g_markup_escape_text(place, -1);
  adw_preferences_group_add(self->recent,
                            g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                         "subtitle-lines", 1, "activatable", TRUE, "action-target",
                                         g_variant_new_bytestring(path), "action-name",
                                         "win.edit-file", nullptr));
}

GtkWidget *hop_welcome_new(void) {
  HopWelcome *self = g_object_new(HOP_TYPE_WELCOME, nullptr);
  for (int game = 0; game < HOP_GAME_COUNT; game++)
    add_game(self, hop_games[game]);
  g_auto(GStrv) paths = hop_recent_list();
  for (GStrv path = paths; *path != nullptr; path++)
    add_recent(self, *path);
  gtk_widget_set_visible(GTK_WIDGET(self->recent), paths[0] != nullptr);
  return GTK_WIDGET(self);
}

static void hop_welcome_class_init(HopWelcomeClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("editor/welcome.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopWelcome, games);
  gtk_widget_class_bind_template_child(widget_class, HopWelcome, recent);
}

static void hop_welcome_init(HopWelcome *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
