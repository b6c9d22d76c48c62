#include "app/arcade/help-page.h"

#include "app/arcade/badges.h"
#include "app/play/scheme.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

constexpr int OBJECT_COLUMNS = 2;
constexpr int ICON_SIZE = 48;

struct _HopHelpPage {
  AdwBin parent_instance;
  GtkWidget *scroller;
  GtkGrid *controls, *objects;
  int control_rows;
};

G_DEFINE_FINAL_TYPE(HopHelpPage, hop_help_page, ADW_TYPE_BIN)

static const HopSchemeHelp devices = {nullptr, N_("Keyboard"), N_("Pointer or touch"),
                                      N_("Gamepad")};

static const HopSchemeHelp everywhere[] = {
    {N_("Pause"), N_("P or Escape"), N_("The pause button"), N_("Start")},
    {N_("Retry"), N_("R"), N_("The restart button"), N_("Y")},
    {N_("Choose"), N_("Arrows and Enter"), N_("Click or tap"), N_("Stick or pad, and A")},
    {N_("Go back"), N_("Escape"), N_("The back button"), N_("B")},
    {N_("Change tab"), N_("Ctrl+Page Up or Down"), N_("The tabs"), N_("Shoulder buttons")},
    {N_("See records"), N_("Tab, from a card"), N_("The cup on a card"), N_("X")},
};

static GtkWidget *label_new(const char *untranslated, const char *style) {
  return g_object_new(GTK_TYPE_LABEL, "label", _(untranslated), "xalign", 0.0, "wrap", TRUE,
                      "hexpand", TRUE, "css-classes", (const char *[]){style, nullptr}, nullptr);
}

static GtkWidget *icon_new(const HopGame *game, HopKind kind) {
  GtkDrawingArea *icon =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height", ICON_SIZE,
                   "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, nullptr);
  hop_show_object(icon, game, kind);
  return GTK_WIDGET(icon);
}

static void add_row(HopHelpPage *self, GtkWidget *first, const HopSchemeHelp *row,
                    const char *style) {
  const char *cells[] = {row->keyboard, row->pointer, row->gamepad};
  gtk_grid_attach(self->controls, first, 0, self->control_rows, 1, 1);
  for (int column = 0; column < (int)G_N_ELEMENTS(cells); column++)
    gtk_grid_attach(self->controls, label_new(cells[column], style), column + 1, self->control_rows,
                    1, 1);
  self->control_rows++;
}

static void add_controls(HopHelpPage *self, const char *title, const HopSchemeHelp *rows,
                         guint count) {
  if (self->control_rows > 0)
    gtk_grid_attach(self->controls, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0,
                    self->control_rows++, 4, 1);
  add_row(self, label_new(title, "title-3"), &devices, "dim-label");
  for (guint index = 0; index < count; index++)
    add_row(self, label_new(rows[index].deed, "heading"), &rows[index], nullptr);
}

static void add_object(HopHelpPage *self, HopKind kind) {
  HopGameId id = 0;
  while (id + 1 < HOP_GAME_COUNT && !hop_game_has_kind(hop_games[id], kind))
    id++;
  GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                               GTK_ALIGN_CENTER, nullptr);
  gtk_box_append(words, label_new(hop_kinds[kind].label, "heading"));
  gtk_box_append(words, label_new(hop_kinds[kind].help, "dim-label"));
  GtkBox *item = g_object_new(GTK_TYPE_BOX, "spacing", 14, nullptr);
  gtk_box_append(item, icon_new(hop_games[id], kind));
  gtk_box_append(item, GTK_WIDGET(words));
  gtk_grid_attach(self->objects, GTK_WIDGET(item), kind % OBJECT_COLUMNS, kind / OBJECT_COLUMNS, 1,
                  1);
}

static gboolean grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(HOP_HELP_PAGE(widget)->scroller);
}

static void hop_help_page_class_init(HopHelpPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/help-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopHelpPage, scroller);
  gtk_widget_class_bind_template_child(widget_class, HopHelpPage, controls);
  gtk_widget_class_bind_template_child(widget_class, HopHelpPage, objects);
}

static void hop_help_page_init(HopHelpPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (HopGameId id = 0; id < HOP_GAME_COUNT; id++)
    add_controls(self, hop_games[id]->label, hop_schemes[id]->help, hop_schemes[id]->help_count);
  add_controls(self, N_("Everywhere"), everywhere, G_N_ELEMENTS(everywhere));
  for (HopKind kind = 0; kind < HOP_KIND_COUNT; kind++)
    add_object(self, kind);
}
