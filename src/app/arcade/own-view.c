#include "app/arcade/own-view.h"

#include "app/arcade/card-grid.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopOwnView {
  AdwBin parent_instance;
  GtkEditable *search;
  GtkLabel *count;
  GtkBox *new_buttons;
  GtkWidget *scroller;
  HopCardGrid *grid;
  AdwStatusPage *nothing;
  HopCatalog *catalog;
  GtkFilterListModel *found;
};

G_DEFINE_FINAL_TYPE(HopOwnView, hop_own_view, ADW_TYPE_BIN)

static void show_count(HopOwnView *self) {
  guint count = g_list_model_get_n_items(G_LIST_MODEL(self->found));
  bool is_ready = hop_library_is_ready(self->catalog->library);
  bool is_searching = *gtk_editable_get_text(self->search) != '\0';
  g_autofree char *text = g_strdup_printf(ngettext("%u file", "%u files", count), count);
  gtk_label_set_text(self->count, count > 0 ? text : "");
  gtk_widget_set_visible(self->scroller, count > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->nothing), count == 0 && is_ready);
  adw_status_page_set_title(self->nothing, is_searching ? _("No Matches") : _("No Levels Yet"));
  adw_status_page_set_description(
      self->nothing, is_searching ? _("Search for words of a title, or for an author.")
                                  : _("Make a level, or drop a friend’s file on this window."));
}

static gboolean matches(gpointer entry, gpointer search) {
  return hop_entry_matches(entry, gtk_editable_get_text(search));
}

static void on_search_changed(HopOwnView *self) {
  gtk_filter_changed(gtk_filter_list_model_get_filter(self->found), GTK_FILTER_CHANGE_DIFFERENT);
  show_count(self);
}

static void on_search_stopped(HopOwnView *self) {
  gtk_editable_set_text(self->search, "");
}

static void add_new_buttons(HopOwnView *self) {
  for (HopGameId id = 0; id < HOP_GAME_COUNT; id++) {
    g_autofree char *label = hop_new_level_text(hop_games[id]);
    GtkWidget *button = gtk_button_new_with_label(label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", hop_games[id]->key);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.new-level");
    gtk_box_append(self->new_buttons, button);
  }
}

HopOwnView *hop_own_view_new(HopCatalog *catalog) {
  HopOwnView *self = g_object_new(HOP_TYPE_OWN_VIEW, nullptr);
  self->catalog = g_object_ref(catalog);
  self->found =
      gtk_filter_list_model_new(g_object_ref(hop_library_files(catalog->library)),
                                GTK_FILTER(gtk_custom_filter_new(matches, self->search, nullptr)));
  hop_card_grid_show(self->grid, catalog, G_LIST_MODEL(self->found));
  g_signal_connect_object(catalog->library, "scanned", G_CALLBACK(show_count), self,
                          G_CONNECT_SWAPPED);
  add_new_buttons(self);
  show_count(self);
  return self;
}

void hop_own_view_search(HopOwnView *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static gboolean grab_focus(GtkWidget *widget) {
  HopOwnView *self = HOP_OWN_VIEW(widget);
  return hop_focus_first(self->grid) || hop_focus_first(self->new_buttons) ||
         hop_focus_first(self->search);
}

static void dispose(GObject *object) {
  g_clear_object(&HOP_OWN_VIEW(object)->found);
  g_clear_object(&HOP_OWN_VIEW(object)->catalog);
  G_OBJECT_CLASS(hop_own_view_parent_class)->dispose(object);
}

static void hop_own_view_class_init(HopOwnViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  g_type_ensure(HOP_TYPE_CARD_GRID);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/own-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopOwnView, search);
  gtk_widget_class_bind_template_child(widget_class, HopOwnView, count);
  gtk_widget_class_bind_template_child(widget_class, HopOwnView, new_buttons);
  gtk_widget_class_bind_template_child(widget_class, HopOwnView, scroller);
  gtk_widget_class_bind_template_child(widget_class, HopOwnView, grid);
  gtk_widget_class_bind_template_child(widget_class, HopOwnView, nothing);
  gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
}

static void hop_own_view_init(HopOwnView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
