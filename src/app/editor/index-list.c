#include "app/editor/index-list.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

#define HOP_TYPE_INDEX_MODEL hop_index_model_get_type()
G_DECLARE_FINAL_TYPE(HopIndexModel, hop_index_model, HOP, INDEX_MODEL, GObject)

struct _HopIndexModel {
  GObject parent_instance;
  HopWorkspace *workspace;
  const HopIndexSource *source;
  GtkWidget *view;  /* Which owns the model. */
  GPtrArray *bound; /* Of GtkListItem. */
  guint count;
  GtkBitset *selection;
};

static GType get_item_type(GListModel *model) {
  return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model) {
  return HOP_INDEX_MODEL(model)->count;
}

static gpointer get_item(GListModel *model, guint position) {
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, nullptr) : nullptr;
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static GtkBitset *get_selection_in_range(GtkSelectionModel *model, guint position, guint count) {
  return gtk_bitset_ref(HOP_INDEX_MODEL(model)->selection);
}

static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask) {
  HopIndexModel *self = HOP_INDEX_MODEL(model);
  g_autoptr(GtkBitset) newly = gtk_bitset_copy(selected), rows = gtk_bitset_copy(self->selection);
  gtk_bitset_intersect(newly, mask);
  gtk_bitset_subtract(rows, mask);
  gtk_bitset_union(rows, newly);
  self->source->set_selection(self->workspace, rows, newly);
  return TRUE;
}

static void selection_model_init(GtkSelectionModelInterface *interface) {
  interface->get_selection_in_range = get_selection_in_range;
  interface->set_selection = set_selection;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(HopIndexModel, hop_index_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static void finalize(GObject *object) {
  g_ptr_array_unref(HOP_INDEX_MODEL(object)->bound);
  gtk_bitset_unref(HOP_INDEX_MODEL(object)->selection);
  G_OBJECT_CLASS(hop_index_model_parent_class)->finalize(object);
}

static void hop_index_model_class_init(HopIndexModelClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
}

static void hop_index_model_init(HopIndexModel *self) {
  self->bound = g_ptr_array_new();
  self->selection = gtk_bitset_new_empty();
}

static void fill_row(GtkListItem *item, HopIndexModel *self) {
  guint index = gtk_list_item_get_position(item);
  if (index >= self->source->count(self->workspace))
    return;
  HopRowText text = self->source->describe(self->workspace, index);
  GtkWidget *row = gtk_list_item_get_child(item);
  GtkLabel *title = GTK_LABEL(gtk_widget_get_first_child(row));
  GtkLabel *detail = GTK_LABEL(gtk_widget_get_last_child(row));
  if (!g_str_equal(gtk_label_get_text(title), text.title) ||
      !g_str_equal(gtk_label_get_text(detail), text.detail)) {
    gtk_label_set_text(title, text.title);
    gtk_label_set_text(detail, text.detail);
    g_autofree char *spoken = g_strjoin(" ", text.title, text.detail, nullptr);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(row)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, g_strchomp(spoken), -1);
  }
  gtk_widget_set_opacity(row, text.is_dim ? 0.45 : 1);
  g_free(text.title);
  g_free(text.detail);
}

static void set_up_row(HopIndexModel *self, GtkListItem *item) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *detail = gtk_label_new(nullptr);
  gtk_widget_set_css_classes(detail, (const char *[]){"dim-label", "numeric", nullptr});
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE,
                                            "ellipsize", PANGO_ELLIPSIZE_END, nullptr));
  gtk_box_append(GTK_BOX(row), detail);
  gtk_list_item_set_child(item, row);
}

static void bind_row(HopIndexModel *self, GtkListItem *item) {
  g_ptr_array_add(self->bound, item);
  fill_row(item, self);
}

static void unbind_row(HopIndexModel *self, GtkListItem *item) {
  g_ptr_array_remove_fast(self->bound, item);
}

static void refresh_selection(HopIndexModel *self) {
  g_autoptr(GtkBitset) before = self->selection;
  self->selection = gtk_bitset_new_empty();
  self->source->get_selection(self->workspace, self->selection);
  if (self->count == 0 || gtk_bitset_equals(before, self->selection))
    return;
  gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, self->count);
  if (gtk_bitset_get_size(self->selection) == 1)
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u",
                               gtk_bitset_get_minimum(self->selection));
}

/* Rows come and go at the end alone, so that the list keeps its place and its focus. */
static void refresh(HopIndexModel *self) {
  if (!gtk_widget_get_mapped(self->view))
    return;
  guint before = self->count;
  self->count = self->source->count(self->workspace);
  guint common = MIN(before, self->count);
  if (before != self->count)
    g_list_model_items_changed(G_LIST_MODEL(self), common, before - common, self->count - common);
  g_ptr_array_foreach(self->bound, (GFunc)fill_row, self);
  refresh_selection(self);
}

GtkWidget *hop_index_list_new(HopWorkspace *workspace, const HopIndexSource *source) {
  HopIndexModel *self = g_object_new(HOP_TYPE_INDEX_MODEL, nullptr);
  self->workspace = hop_workspace_hold(workspace, self);
  self->source = source;
  GtkListItemFactory *rows = gtk_signal_list_item_factory_new();
  hop_follow(rows, "setup", G_CALLBACK(set_up_row), self);
  hop_follow(rows, "bind", G_CALLBACK(bind_row), self);
  hop_follow(rows, "unbind", G_CALLBACK(unbind_row), self);
  self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self), rows);
  gtk_widget_add_css_class(self->view, "navigation-sidebar");
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(source->name), -1);
  hop_follow(self->view, "map", G_CALLBACK(refresh), self);
  hop_follow(workspace->document, "changed", G_CALLBACK(refresh), self);
  hop_follow(workspace->document, "selection-changed", G_CALLBACK(refresh), self);
  return self->view;
}
