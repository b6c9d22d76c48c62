#include "app/arcade/level-list.h"

#include "app/arcade/thumbnail.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

constexpr int PICTURE_WIDTH = 84;
constexpr int PICTURE_HEIGHT = 44;

struct _HopLevelList {
  AdwBin parent_instance;
  GtkWidget *view;
  GtkSingleSelection *selection;
  HopCatalog *catalog;
  bool is_ordered;
};

G_DEFINE_FINAL_TYPE(HopLevelList, hop_level_list, ADW_TYPE_BIN)

static guint activated_signal, dragged_signal;

static HopLevelList *list_of(GtkListItem *item) {
  return HOP_LEVEL_LIST(
      gtk_widget_get_ancestor(gtk_list_item_get_child(item), HOP_TYPE_LEVEL_LIST));
}

static GdkContentProvider *on_drag_prepare(GtkListItem *item) {
  gtk_single_selection_set_selected(list_of(item)->selection, gtk_list_item_get_position(item));
  return gdk_content_provider_new_typed(HOP_TYPE_CONTEST, gtk_list_item_get_item(item));
}

static void on_drag_begin(GtkListItem *item, GdkDrag *drag, GtkDragSource *source) {
  g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(gtk_list_item_get_child(item));
  gtk_drag_source_set_icon(source, picture, PICTURE_WIDTH / 2, PICTURE_HEIGHT / 2);
}

static gboolean on_drop(GtkListItem *item) {
  g_signal_emit(list_of(item), dragged_signal, 0, gtk_list_item_get_position(item));
  return TRUE;
}

static void let_drag(GtkListItem *item, GtkWidget *row) {
  GtkDragSource *source = gtk_drag_source_new();
  gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
  g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_drag_prepare), item);
  g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(on_drag_begin), item);
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
  GtkDropTarget *target = gtk_drop_target_new(HOP_TYPE_CONTEST, GDK_ACTION_MOVE);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), item);
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(target));
}

static void show_title(GtkListItem *item, GParamSpec *spec, HopLevelList *self) {
  const HopContest *contest = gtk_list_item_get_item(item);
  GtkWidget *row = gtk_list_item_get_child(item);
  if (contest == nullptr || row == nullptr)
    return;
  g_autofree char *numbered =
      g_strdup_printf(_("%1$u. %2$s"), gtk_list_item_get_position(item) + 1, contest->title);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(gtk_widget_get_first_child(row))),
                     self->is_ordered ? numbered : contest->title);
}

static void on_setup(HopLevelList *self, GtkListItem *item) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  gtk_box_append(GTK_BOX(row),
                 g_object_new(HOP_TYPE_THUMBNAIL, "width-request", PICTURE_WIDTH, "height-request",
                              PICTURE_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, nullptr));
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE,
                                            "ellipsize", PANGO_ELLIPSIZE_END, nullptr));
  gtk_box_append(GTK_BOX(row),
                 g_object_new(GTK_TYPE_LABEL, "css-classes",
                              (const char *[]){"dim-label", "caption", nullptr}, nullptr));
  gtk_list_item_set_child(item, row);
  g_object_set_data(G_OBJECT(row), "item", item);
  g_signal_connect_object(item, "notify::position", G_CALLBACK(show_title), self, 0);
  if (self->is_ordered)
    let_drag(item, row);
}

static void on_bind(HopLevelList *self, GtkListItem *item) {
  HopContest *contest = gtk_list_item_get_item(item);
  GtkWidget *row = gtk_list_item_get_child(item);
  hop_thumbnail_show(HOP_THUMBNAIL(gtk_widget_get_first_child(row)), self->catalog, contest);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), _(contest->game->label));
  show_title(item, nullptr, self);
}

static void on_activate(HopLevelList *self, guint position) {
  gtk_single_selection_set_selected(self->selection, position);
  g_signal_emit(self, activated_signal, 0);
}

void hop_level_list_show(HopLevelList *self, HopCatalog *catalog, GListModel *contests,
                         const char *name, bool is_ordered) {
  self->catalog = g_object_ref(catalog);
  self->is_ordered = is_ordered;
  self->selection = gtk_single_selection_new(g_object_ref(contests));
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
  self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
  g_signal_connect_swapped(self->view, "activate", G_CALLBACK(on_activate), self);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 -1);
  adw_bin_set_child(ADW_BIN(self),
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "focusable", FALSE, nullptr));
}

GtkSingleSelection *hop_level_list_selection(HopLevelList *self) {
  return self->selection;
}

void hop_level_list_select(HopLevelList *self, guint position, bool focuses) {
  gtk_single_selection_set_selected(self->selection, position);
  gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", position);
  for (GtkWidget *holder = gtk_widget_get_first_child(self->view); focuses && holder != nullptr;
       holder = gtk_widget_get_next_sibling(holder)) {
    GtkWidget *row = gtk_widget_get_first_child(holder);
    if (row != nullptr &&
        gtk_list_item_get_position(g_object_get_data(G_OBJECT(row), "item")) == position)
      gtk_widget_grab_focus(holder);
  }
}

static void finalize(GObject *object) {
  g_clear_object(&HOP_LEVEL_LIST(object)->catalog);
  G_OBJECT_CLASS(hop_level_list_parent_class)->finalize(object);
}

static void hop_level_list_class_init(HopLevelListClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "level-list");
  activated_signal = g_signal_new("activated", HOP_TYPE_LEVEL_LIST, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 0);
  dragged_signal = g_signal_new("dragged", HOP_TYPE_LEVEL_LIST, G_SIGNAL_RUN_LAST, 0, nullptr,
                                nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void hop_level_list_init(HopLevelList *self) {
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
