#include "app/arcade/arcade-private.h"

#include "app/arcade/help-page.h"
#include "app/arcade/title-page.h"
#include "app/devices.h"
#include "app/pad.h"
#include "app/preferences.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(HopArcade, hop_arcade, ADW_TYPE_BIN)

static guint edit_level_signal;

HopArcade *hop_arcade_of(GtkWidget *inside) {
  return HOP_ARCADE(gtk_widget_get_ancestor(inside, HOP_TYPE_ARCADE));
}

void hop_arcade_show(HopArcade *self, gpointer page) {
  if (self->play != nullptr && page != self->play) {
    hop_play_page_stop(self->play);
    g_ptr_array_remove(self->trail, self->play);
  }
  guint place;
  bool is_return = g_ptr_array_find(self->trail, page, &place);
  if (is_return)
    g_ptr_array_set_size(self->trail, (gint)place);
  g_ptr_array_add(self->trail, page);

  /* The stack puts the focus back where it was, if it was ever on the page. */
  bool was_left = g_object_get_data(page, "was-left") != nullptr;
  GtkWidget *old = gtk_stack_get_visible_child(self->pages);
  g_object_set_data(G_OBJECT(old), "was-left", gtk_widget_get_focus_child(old));
  hop_stack_show(self->pages, page);
  if (!is_return || !was_left)
    hop_focus_first(page);
}

static void go_back(HopArcade *self) {
  hop_arcade_show(self, self->trail->pdata[MAX(self->trail->len, 2) - 2]);
}

static gpointer add_page(HopArcade *self, GType type) {
  GtkWidget *page = g_object_new(type, nullptr);
  gtk_stack_add_child(self->pages, page);
  return page;
}

void hop_arcade_make_level_pages(HopArcade *self) {
  if (self->play != nullptr)
    return;
  self->play = add_page(self, HOP_TYPE_PLAY_PAGE);
  self->level_page = hop_level_page_new(self->catalog);
  self->results = hop_results_new(self->catalog);
  gtk_stack_add_child(self->pages, GTK_WIDGET(self->level_page));
  hop_play_page_set_results(self->play, GTK_WIDGET(self->results));
  hop_play_page_set_badge(self->play, self->badge);
  g_signal_connect_swapped(self->play, "leave", G_CALLBACK(go_back), self);
  g_signal_connect_swapped(self->play, "try-ended", G_CALLBACK(hop_arcade_on_try_ended), self);
}

void hop_arcade_show_faults(HopArcade *self, const char *path, const HopFile *file) {
  if (self->faults == nullptr) {
    self->faults = add_page(self, HOP_TYPE_FAULTS_PAGE);
    g_signal_connect_swapped(self->faults, "leave", G_CALLBACK(go_back), self);
  }
  hop_faults_page_show(self->faults, path, file);
  hop_arcade_show(self, self->faults);
}

void hop_arcade_turn_to(HopArcade *self, HopContest *contest) {
  if (g_set_object(&self->current, contest))
    hop_level_page_show(self->level_page, contest);
  hop_verdict_view_show(self->verdict, self->catalog, contest);
  gtk_widget_set_visible(self->add_button, hop_catalog_lacks(self->catalog, contest->entry));
}

void hop_arcade_show_pack(HopArcade *self, HopEntry *pack) {
  self->awaits_library = false;
  hop_arcade_show(self, self->pack_page);
  hop_arcade_set_pack(self, pack);
}

void hop_go_to_details(GtkWidget *from, HopContest *contest) {
  HopArcade *self = hop_arcade_of(from);
  hop_arcade_make_level_pages(self);
  hop_arcade_show(self, self->level_page);
  hop_arcade_turn_to(self, contest);
}

HopLevel *hop_arcade_load(HopArcade *self, HopContest *contest) {
  g_autoptr(GError) error = nullptr;
  HopLevel *level = hop_contest_load(contest, &error);
  if (level == nullptr)
    hop_alert(GTK_WIDGET(self), _("The Level Cannot Be Read"), error->message);
  return level;
}

void hop_go_edit_copy(GtkWidget *from, HopContest *contest) {
  HopArcade *self = hop_arcade_of(from);
  g_autoptr(HopLevel) level = hop_arcade_load(self, contest);
  if (level != nullptr)
    g_signal_emit(self, edit_level_signal, 0, level);
}

void hop_go_edit(GtkWidget *from, HopContest *contest) {
  HopArcade *self = hop_arcade_of(from);
  if (!hop_catalog_may_edit(self->catalog, contest->entry)) {
    hop_go_edit_copy(from, contest);
    return;
  }
  /* The level page would go stale as the file changes. */
  const HopEntry *entry = contest->entry;
  g_autofree char *path = entry->number != 0 ? g_strdup_printf("%s#%u", entry->path, entry->number)
                                             : g_strdup(entry->path);
  bool came_by_pack = g_ptr_array_find(self->trail, self->pack_page, nullptr);
  hop_arcade_show(self, came_by_pack ? self->pack_page : GTK_WIDGET(self->library));
  gtk_widget_activate_action(GTK_WIDGET(self), "win.edit-file", "^ay", path);
}

static void on_add(HopArcade *self) {
  hop_go_add_to_library(GTK_WIDGET(self), self->current->entry);
}

static void on_trouble(HopArcade *self, const char *message) {
  hop_alert(GTK_WIDGET(self), _("Trouble With the Records"), message);
}

static void on_back(GtkWidget *widget, const char *name, GVariant *parameter) {
  go_back(HOP_ARCADE(widget));
}

static void on_help(GtkWidget *widget, const char *name, GVariant *parameter) {
  HopArcade *self = HOP_ARCADE(widget);
  if (self->help == nullptr)
    self->help = add_page(self, HOP_TYPE_HELP_PAGE);
  hop_arcade_show(self, self->help);
}

static void on_preferences(GtkWidget *widget, const char *name, GVariant *parameter) {
  hop_preferences_present(widget);
}

static void on_window_active_changed(HopArcade *self, GParamSpec *spec, GtkWindow *window) {
  if (gtk_window_is_active(window))
    hop_catalog_refresh(self->catalog);
}

static void map(GtkWidget *widget) {
  HopArcade *self = HOP_ARCADE(widget);
  GTK_WIDGET_CLASS(hop_arcade_parent_class)->map(widget);
  hop_catalog_refresh(self->catalog);
  g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::is-active",
                           G_CALLBACK(on_window_active_changed), self);
  gtk_widget_grab_focus(widget);
}

static void unmap(GtkWidget *widget) {
  g_signal_handlers_disconnect_by_data(gtk_widget_get_root(widget), widget);
  GTK_WIDGET_CLASS(hop_arcade_parent_class)->unmap(widget);
}

/* The window is closing, perhaps on an endless run that has earned a place. */
static void unrealize(GtkWidget *widget) {
  if (HOP_ARCADE(widget)->play != nullptr)
    hop_play_page_stop(HOP_ARCADE(widget)->play);
  GTK_WIDGET_CLASS(hop_arcade_parent_class)->unrealize(widget);
}

static gboolean grab_focus(GtkWidget *widget) {
  return hop_focus_first(gtk_stack_get_visible_child(HOP_ARCADE(widget)->pages));
}

static void dispose(GObject *object) {
  HopArcade *self = HOP_ARCADE(object);
  if (self->catalog != nullptr) {
    g_signal_handlers_disconnect_by_data(self->catalog, self);
    g_signal_handlers_disconnect_by_data(self->catalog->library, self);
  }
  G_OBJECT_CLASS(hop_arcade_parent_class)->dispose(object);
  g_clear_object(&self->catalog);
  g_clear_object(&self->current);
  g_clear_object(&self->pack);
  g_clear_pointer(&self->trail, g_ptr_array_unref);
  g_clear_pointer(&self->played, hop_level_free);
  g_clear_pointer(&self->visiting, hop_replay_free);
  g_clear_pointer(&self->visitor, g_free);
  g_clear_pointer(&self->visitor_path, g_free);
}

static void hop_arcade_class_init(HopArcadeClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->map = map;
  widget_class->unmap = unmap;
  widget_class->unrealize = unrealize;
  widget_class->grab_focus = grab_focus;
  g_type_ensure(HOP_TYPE_VERDICT_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/arcade.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopArcade, pages);
  gtk_widget_class_bind_template_child(widget_class, HopArcade, pack_page);
  gtk_widget_class_bind_template_child(widget_class, HopArcade, pack_slot);
  gtk_widget_class_bind_template_child(widget_class, HopArcade, badge);
  gtk_widget_class_bind_template_child(widget_class, HopArcade, add_button);
  gtk_widget_class_bind_template_child(widget_class, HopArcade, verdict);
  gtk_widget_class_bind_template_callback(widget_class, on_add);
  gtk_widget_class_install_action(widget_class, "page.back", nullptr, on_back);
  gtk_widget_class_install_action(widget_class, "arcade.help", nullptr, on_help);
  gtk_widget_class_install_action(widget_class, "arcade.preferences", nullptr, on_preferences);
  gtk_widget_class_install_action(widget_class, "arcade.paste", nullptr, hop_arcade_paste);
  gtk_widget_class_install_action(widget_class, "arcade.new-pack", nullptr, hop_arcade_new_pack);
  edit_level_signal = g_signal_new("edit-level", HOP_TYPE_ARCADE, G_SIGNAL_RUN_LAST, 0, nullptr,
                                   nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

/* The title is on no trail, so going back from it leads to the library. */
static void show_first_page(HopArcade *self) {
  gpointer page = self->library;
  g_ptr_array_add(self->trail, page);
  if (!g_settings_get_boolean(hop_settings(), "title-seen") && hop_may_animate(GTK_WIDGET(self)))
    page = add_page(self, HOP_TYPE_TITLE_PAGE);
  hop_stack_show(self->pages, page);
}

static gboolean start_pad(gpointer self) {
  hop_pad_start();
  return G_SOURCE_REMOVE;
}

static void hop_arcade_init(HopArcade *self) {
  self->catalog = hop_catalog_new();
  self->trail = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  self->library = hop_library_page_new(self->catalog);
  gtk_stack_add_child(self->pages, GTK_WIDGET(self->library));
  g_signal_connect_swapped(self->catalog, "trouble", G_CALLBACK(on_trouble), self);
  g_signal_connect_swapped(self->catalog->library, "scanned", G_CALLBACK(hop_arcade_greet_visitor),
                           self);
  g_signal_connect_swapped(self->catalog->library, "scanned", G_CALLBACK(hop_arcade_follow_pack),
                           self);
  show_first_page(self);
  hop_after_first_frame(self, start_pad);
}
