#include "app/online/online-view.h"

#include "app/devices.h"
#include "app/online/chosen-server.h"
#include "app/online/offer-row.h"
#include "app/online/outbox-bar.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

constexpr int ROWS_AT_A_TIME = 40;

struct _HopOnlineView {
  GtkBox parent_instance;
  GtkWidget *welcome, *browser, *scroller, *more, *spinner;
  GtkEditable *address_entry, *search;
  GtkLabel *address_fault, *address;
  HopOutboxBar *outbox;
  GtkBox *list;
  AdwStatusPage *nothing;

  HopDownloads *downloads;
  GPtrArray *offers; /* nullptr until the server has listed them. */
  guint next;        /* The first that has not been considered for a row. */
  GCancellable *pending;
};

G_DEFINE_FINAL_TYPE(HopOnlineView, hop_online_view, GTK_TYPE_BOX)

/* `title` is nullptr for none. */
static void show_nothing(HopOnlineView *self, const char *title, const char *description) {
  g_autofree char *markup = g_markup_escape_text(description, -1);
  adw_status_page_set_title(self->nothing, title != nullptr ? title : "");
  adw_status_page_set_description(self->nothing, markup);
  gtk_widget_set_visible(GTK_WIDGET(self->nothing), title != nullptr);
}

static void remove_rows(HopOnlineView *self) {
  for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self->list)));)
    gtk_box_remove(self->list, row);
  self->next = 0;
  gtk_widget_hide(self->scroller);
}

/* Moves `next` to an offer that the search finds. False if there are no more. */
static bool find_next(HopOnlineView *self) {
  const char *query = gtk_editable_get_text(self->search);
  for (; self->next < self->offers->len; self->next++) {
    const HopOffer *offer = self->offers->pdata[self->next];
    g_autofree char *words = g_strjoin(" ", offer->title, offer->author, nullptr);
    if (g_str_match_string(query, words, TRUE))
      return true;
  }
  return false;
}

static void add_rows(HopOnlineView *self) {
  GtkWidget *last = gtk_widget_get_last_child(GTK_WIDGET(self->list));
  for (int count = 0; count < ROWS_AT_A_TIME && find_next(self); count++)
    gtk_box_append(self->list,
                   hop_offer_row_new(self->downloads, self->offers->pdata[self->next++]));
  if (last != nullptr)
    hop_focus_first(gtk_widget_get_next_sibling(last));
  gtk_widget_set_visible(self->more, find_next(self));
}

static void show_offers(HopOnlineView *self) {
  if (self->offers == nullptr)
    return;
  remove_rows(self);
  bool has_rows = find_next(self);
  add_rows(self);
  gtk_widget_set_visible(self->scroller, has_rows);
  if (self->offers->len == 0)
    show_nothing(self, _("No Levels Here"),
                 _("This server still keeps records of endless and daily runs."));
  else
    show_nothing(self, has_rows ? nullptr : _("No Matches"),
                 _("Search for words of a title, or for an author."));
}

static void on_listed(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = nullptr;
  GPtrArray *offers = hop_client_finish(result, &error);
  if (hop_was_called_off(error))
    return;
  HopOnlineView *self = data;
  g_clear_object(&self->pending);
  gtk_widget_hide(self->spinner);
  self->offers = offers;
  if (offers != nullptr)
    show_offers(self);
  else
    show_nothing(self, _("Cannot List the Levels"), error->message);
}

static void reload(HopOnlineView *self) {
  if (self->downloads == nullptr)
    return;
  g_autoptr(HopClient) server = hop_chosen_server();
  hop_call_off(&self->pending);
  remove_rows(self);
  g_clear_pointer(&self->offers, g_ptr_array_unref);
  hop_outbox_bar_refresh(self->outbox);
  gtk_widget_set_visible(self->welcome, server == nullptr);
  gtk_widget_set_visible(self->browser, server != nullptr);
  if (server == nullptr)
    return;
  gtk_label_set_text(self->address, server->address);
  gtk_editable_set_text(self->address_entry, server->address);
  show_nothing(self, nullptr, "");
  gtk_widget_show(self->spinner);
  hop_client_list(server, hop_call_anew(&self->pending, on_listed, self));
}

static void on_map(HopOnlineView *self) {
  if (self->offers == nullptr && self->pending == nullptr)
    reload(self);
  else
    hop_outbox_bar_refresh(self->outbox);
}

static void choose(HopOnlineView *self, const char *address) {
  g_settings_set_string(hop_settings(), HOP_SERVER_SETTING, address);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_connect(HopOnlineView *self) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopClient) server =
      hop_client_new(gtk_editable_get_text(self->address_entry), nullptr, &error);
  hop_label_show(self->address_fault, error != nullptr ? error->message : nullptr);
  if (server != nullptr)
    choose(self, server->address);
}

static void on_disconnect(HopOnlineView *self) {
  choose(self, "");
}

HopOnlineView *hop_online_view_new(HopLibrary *library) {
  HopOnlineView *self = g_object_new(HOP_TYPE_ONLINE_VIEW, nullptr);
  self->downloads = hop_downloads_new(library, GTK_WIDGET(self));
  hop_follow_chosen_server(self, G_CALLBACK(reload));
  reload(self);
  return self;
}

static gboolean grab_focus(GtkWidget *widget) {
  HopOnlineView *self = HOP_ONLINE_VIEW(widget);
  if (gtk_widget_get_visible(self->welcome))
    return gtk_widget_grab_focus(GTK_WIDGET(self->address_entry));
  return hop_focus_first(self->list) || hop_focus_first(self->search);
}

static void unroot(GtkWidget *widget) {
  hop_downloads_call_off(HOP_ONLINE_VIEW(widget)->downloads);
  GTK_WIDGET_CLASS(hop_online_view_parent_class)->unroot(widget);
}

static void dispose(GObject *object) {
  HopOnlineView *self = HOP_ONLINE_VIEW(object);
  hop_call_off(&self->pending);
  g_clear_object(&self->downloads);
  G_OBJECT_CLASS(hop_online_view_parent_class)->dispose(object);
  g_clear_pointer(&self->offers, g_ptr_array_unref);
}

static void hop_online_view_class_init(HopOnlineViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  widget_class->unroot = unroot;
  g_type_ensure(HOP_TYPE_OUTBOX_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("online/online-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopOnlineView, welcome);
  gtk_widget_class_bind_template_child(widget_class, HopOnlineView, browser);
  gtk_widget_class_bind_template_child(widget_class, HopOnlineView, scroller);
  gtk_widget_class_bind_template_child(widget_class, HopOnlineView, more);
  gtk_widget_class_bind_template_child(widget_class, HopOnlineView, spinner);
  gtk_widget_class_bind_template_child(widget_class, HopOnlineView, address_entry);
  gtk_widget_class_bind_template_child(widget_class, HopOnlineView, search);
  gtk_widget_class_bind_template_child(widget_class, HopOnlineView, address_fault);
  gtk_widget_class_bind_template_child(widget_class, HopOnlineView, address);
  gtk_widget_class_bind_template_child(widget_class, HopOnlineView, outbox);
  gtk_widget_class_bind_template_child(widget_class, HopOnlineView, list);
  gtk_widget_class_bind_template_child(widget_class, HopOnlineView, nothing);
  gtk_widget_class_bind_template_callback(widget_class, add_rows);
  gtk_widget_class_bind_template_callback(widget_class, show_offers);
  gtk_widget_class_bind_template_callback(widget_class, reload);
  gtk_widget_class_bind_template_callback(widget_class, on_map);
  gtk_widget_class_bind_template_callback(widget_class, on_connect);
  gtk_widget_class_bind_template_callback(widget_class, on_disconnect);
}

static void hop_online_view_init(HopOnlineView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
