#include "app/arcade/library-page.h"

#include "app/arcade/endless-view.h"
#include "app/arcade/own-view.h"
#include "app/arcade/pack-view.h"
#include "app/devices.h"
#include "app/online/online-view.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

#define ENDLESS_TAB "endless"
#define OWN_TAB "own"
#define ONLINE_TAB "online"

struct _HopLibraryPage {
  AdwBin parent_instance;
  AdwViewStack *tabs;
  GMenu *new_menu, *main_menu;
  GtkMenuButton *new_button, *menu_button;
  HopCatalog *catalog;
  GPtrArray *bins; /* One for each tab: the built-in packs' come first. */
  AdwBin *shown;
};

G_DEFINE_FINAL_TYPE(HopLibraryPage, hop_library_page, ADW_TYPE_BIN)

static guint shown_index(HopLibraryPage *self) {
  guint index = 0;
  g_ptr_array_find(self->bins, self->shown, &index);
  return index;
}

static GtkWidget *make_view(HopLibraryPage *self, const char *tab) {
  if (g_str_equal(tab, ENDLESS_TAB))
    return GTK_WIDGET(hop_endless_view_new(self->catalog));
  if (g_str_equal(tab, OWN_TAB))
    return GTK_WIDGET(hop_own_view_new(self->catalog));
  if (g_str_equal(tab, ONLINE_TAB))
    return GTK_WIDGET(hop_online_view_new(self->catalog->library));
  g_autoptr(HopEntry) pack = g_list_model_get_item(hop_built_in_packs(), shown_index(self));
  return GTK_WIDGET(hop_pack_view_new(self->catalog, pack));
}

/* A tab is made when it is first shown, and hidden from screen readers when it is left. */
static void on_tab_changed(HopLibraryPage *self) {
  AdwBin *old = self->shown;
  self->shown = ADW_BIN(adw_view_stack_get_visible_child(self->tabs));
  if (self->shown == nullptr || self->shown == old)
    return;
  const char *tab = adw_view_stack_get_visible_child_name(self->tabs);
  if (adw_bin_get_child(self->shown) == nullptr)
    adw_bin_set_child(self->shown, make_view(self, tab));
  gtk_widget_set_visible(adw_bin_get_child(self->shown), TRUE);
  if (old == nullptr)
    return;
  gtk_widget_set_visible(adw_bin_get_child(old), FALSE);
  g_settings_set_string(hop_settings(), "library-tab", tab);
}

static void add_tab(HopLibraryPage *self, const char *name, const char *title) {
  GtkWidget *bin = adw_bin_new();
  g_autofree char *icon = g_strdup_printf("hop-%s-symbolic", name);
  adw_view_stack_add_titled_with_icon(self->tabs, bin, name, title, icon);
  g_ptr_array_add(self->bins, bin);
}

HopLibraryPage *hop_library_page_new(HopCatalog *catalog) {
  HopLibraryPage *self = g_object_new(HOP_TYPE_LIBRARY_PAGE, nullptr);
  self->catalog = g_object_ref(catalog);
  for (HopGameId id = 0; id < HOP_GAME_COUNT; id++) {
    const HopGame *game = hop_games[id];
    add_tab(self, game->key, _(game->label));
    g_autofree char *label = hop_new_level_text(game);
    g_autofree char *action = g_strconcat("win.new-level::", game->key, nullptr);
    g_menu_append(self->new_menu, label, action);
  }
  g_menu_append(self->new_menu, _("New from _Generated…"), "win.new-generated");
  g_menu_append(self->new_menu, _("New _Pack…"), "arcade.new-pack");
  add_tab(self, ENDLESS_TAB, _("Endless"));
  add_tab(self, OWN_TAB, _("My Levels"));
  add_tab(self, ONLINE_TAB, _("Online"));

  g_autofree char *tab = g_settings_get_string(hop_settings(), "library-tab");
  if (adw_view_stack_get_child_by_name(self->tabs, tab) != nullptr)
    adw_view_stack_set_visible_child_name(self->tabs, tab);
  g_signal_connect_object(self->tabs, "notify::visible-child", G_CALLBACK(on_tab_changed), self,
                          G_CONNECT_SWAPPED);
  on_tab_changed(self);
  return self;
}

static void on_menu(GtkWidget *widget, const char *name, GVariant *parameter) {
  gtk_menu_button_popup(HOP_LIBRARY_PAGE(widget)->menu_button);
}

static void on_turn(GtkWidget *widget, const char *name, GVariant *step) {
  HopLibraryPage *self = HOP_LIBRARY_PAGE(widget);
  gint64 index = hop_mod((gint64)shown_index(self) + g_variant_get_int32(step), self->bins->len);
  adw_view_stack_set_visible_child(self->tabs, self->bins->pdata[index]);
  gtk_widget_grab_focus(widget);
}

static void on_search(GtkWidget *widget, const char *name, GVariant *parameter) {
  HopLibraryPage *self = HOP_LIBRARY_PAGE(widget);
  adw_view_stack_set_visible_child_name(self->tabs, OWN_TAB);
  hop_own_view_search(HOP_OWN_VIEW(adw_bin_get_child(self->shown)));
}

static gboolean grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(adw_bin_get_child(HOP_LIBRARY_PAGE(widget)->shown));
}

static void dispose(GObject *object) {
  HopLibraryPage *self = HOP_LIBRARY_PAGE(object);
  if (self->catalog != nullptr)
    g_signal_handlers_disconnect_by_data(self->tabs, self);
  g_clear_object(&self->catalog);
  g_clear_pointer(&self->bins, g_ptr_array_unref);
  G_OBJECT_CLASS(hop_library_page_parent_class)->dispose(object);
}

static void hop_library_page_class_init(HopLibraryPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/library-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopLibraryPage, tabs);
  gtk_widget_class_bind_template_child(widget_class, HopLibraryPage, new_menu);
  gtk_widget_class_bind_template_child(widget_class, HopLibraryPage, main_menu);
  gtk_widget_class_bind_template_child(widget_class, HopLibraryPage, new_button);
  gtk_widget_class_bind_template_child(widget_class, HopLibraryPage, menu_button);
  gtk_widget_class_install_action(widget_class, "library.turn", "i", on_turn);
  gtk_widget_class_install_action(widget_class, "library.search", nullptr, on_search);
  gtk_widget_class_install_action(widget_class, "library.menu", nullptr, on_menu);
}

static void fill_menu(GtkMenuButton *button, gpointer model) {
  if (gtk_menu_button_get_menu_model(button) == nullptr)
    gtk_menu_button_set_menu_model(button, model);
}

static void hop_library_page_init(HopLibraryPage *self) {
  self->bins = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->new_button, fill_menu, self->new_menu, nullptr);
  gtk_menu_button_set_create_popup_func(self->menu_button, fill_menu, self->main_menu, nullptr);
}
