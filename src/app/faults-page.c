#include "app/faults-page.h"

#include "app/quotes.h"
#include "app/widgets.h"

struct _HopFaultsPage {
  AdwBin parent_instance;
  AdwWindowTitle *title;
  GtkStringList *quotes;
};

G_DEFINE_FINAL_TYPE(HopFaultsPage, hop_faults_page, ADW_TYPE_BIN)

static guint leave_signal;

void hop_faults_page_show(HopFaultsPage *self, const char *path, const HopFile *file) {
  g_autofree char *name = g_filename_display_basename(path);
  adw_window_title_set_title(self->title, name);
  g_auto(GStrv) quotes = hop_quote_diagnostics(file);
  gtk_string_list_splice(self->quotes, 0, g_list_model_get_n_items(G_LIST_MODEL(self->quotes)),
                         (const char *const *)quotes);
}

static void on_setup(HopFaultsPage *self, GtkListItem *item) {
  gtk_list_item_set_activatable(item, FALSE);
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                             PANGO_WRAP_WORD_CHAR, "xalign", 0.0, nullptr));
}

static void on_bind(HopFaultsPage *self, GtkListItem *item) {
  gtk_label_set_markup(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static void on_leave(GtkWidget *widget, const char *name, GVariant *parameter) {
  g_signal_emit(widget, leave_signal, 0);
}

static void hop_faults_page_class_init(HopFaultsPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("faults-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopFaultsPage, title);
  gtk_widget_class_bind_template_child(widget_class, HopFaultsPage, quotes);
  gtk_widget_class_bind_template_callback(widget_class, on_setup);
  gtk_widget_class_bind_template_callback(widget_class, on_bind);
  gtk_widget_class_install_action(widget_class, "page.back", nullptr, on_leave);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "page.back", nullptr);
  leave_signal = g_signal_new("leave", HOP_TYPE_FAULTS_PAGE, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                              nullptr, G_TYPE_NONE, 0);
}

static void hop_faults_page_init(HopFaultsPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
