#include "app/online/offer-row.h"

#include "app/arcade/flows.h"
#include "app/online/chosen-server.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopOfferRow {
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *title, *subtitle;
  GtkSpinner *spinner;
  GtkWidget *records;
  GtkButton *button;

  HopLibrary *library;
  const HopOffer *offer;
  HopEntry *entry; /* The library's copy, or NULL. */
  GCancellable *pending;
  bool is_update; /* It goes to the cache, until the player says whether it replaces the old. */
};

G_DEFINE_FINAL_TYPE(HopOfferRow, hop_offer_row, GTK_TYPE_BOX)

static void show_state(HopOfferRow *self) {
  const char *title = gtk_label_get_text(self->title);
  bool is_held = self->entry != NULL, is_pack = self->offer->is_pack;
  g_autofree char *name = g_strdup_printf(!is_held  ? _("Download %s")
                                          : is_pack ? _("Open %s")
                                                    : _("Play %s"),
                                          title);
  g_autofree char *records = g_strdup_printf(_("Records of %s"), title);
  gtk_label_set_text(GTK_LABEL(gtk_button_get_child(self->button)), !is_held  ? _("Download")
                                                                    : is_pack ? _("Open")
                                                                              : _("Play"));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 -1);
  gtk_widget_set_css_classes(GTK_WIDGET(self->button),
                             (const char *[]){is_held ? "accent" : NULL, NULL});
  hop_widget_name(self->records, records);
  gtk_widget_set_visible(self->records, is_held && !is_pack);
  gtk_spinner_set_spinning(self->spinner, self->pending != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), self->pending != NULL);
}

static bool is_the_pack(const HopEntry *entry, const HopOffer *offer) {
  bool is_same = entry->levels != NULL && entry->levels->len == offer->levels->len;
  for (guint index = 0; is_same && index < offer->levels->len; index++)
    is_same = g_str_equal(((HopEntry *)entry->levels->pdata[index])->fingerprint,
                          offer->levels->pdata[index]);
  return is_same;
}

static bool is_namesake(const HopEntry *entry, const HopOffer *offer) {
  return entry->levels != NULL && offer->is_pack && g_str_equal(entry->title, offer->title) &&
         g_str_equal(entry->author, offer->author);
}

static HopEntry *find_file(HopLibrary *library, const HopOffer *offer,
                           bool (*matches)(const HopEntry *entry, const HopOffer *offer)) {
  GListModel *files = hop_library_files(library);
  for (guint place = 0; place < g_list_model_get_n_items(files); place++) {
    g_autoptr(HopEntry) entry = g_list_model_get_item(files, place);
    if (matches(entry, offer))
      return entry;
  }
  return NULL;
}

static HopEntry *find_copy(HopLibrary *library, const HopOffer *offer) {
  if (offer->is_pack)
    return find_file(library, offer, is_the_pack);
  return offer->levels->len == 1 ? hop_library_find(library, offer->levels->pdata[0]) : NULL;
}

static void follow_library(HopOfferRow *self) {
  g_set_object(&self->entry, find_copy(self->library, self->offer));
  show_state(self);
}

static void on_downloaded(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  g_autoptr(HopEntry) entry = hop_client_finish(result, &error);
  if (hop_was_called_off(error))
    return;
  HopOfferRow *self = data;
  g_clear_object(&self->pending);
  if (!self->is_update)
    g_set_object(&self->entry, entry);
  show_state(self);
  if (entry == NULL) {
    hop_toast(data, _("Nothing was downloaded. %s"), error->message);
  } else if (!self->is_update) {
    hop_toast(data, "%s", _("Added to My Levels"));
  } else if (entry->levels != NULL && gtk_widget_get_mapped(data)) {
    g_autoptr(HopContest) pack = hop_contest_new_for_entry(entry, NULL);
    hop_go_play(data, pack);
    hop_go_install_pack(data);
  }
}

static void download(HopOfferRow *self, HopClient *server) {
  g_autofree char *cache = g_build_filename(g_get_user_cache_dir(), "hopwright", "downloads", NULL);
  self->is_update = find_file(self->library, self->offer, is_namesake) != NULL;
  hop_client_download(server, self->offer,
                      self->is_update ? cache : hop_library_folder(self->library),
                      hop_call_anew(&self->pending, on_downloaded, self));
  show_state(self);
}

static void on_clicked(HopOfferRow *self, GtkWidget *button) {
  g_autoptr(HopClient) server = hop_chosen_server();
  if (self->entry != NULL) {
    g_autoptr(HopContest) contest = hop_contest_new_for_entry(self->entry, NULL);
    (button == self->records ? hop_go_to_details : hop_go_play)(button, contest);
  } else if (server != NULL && self->pending == NULL) {
    download(self, server);
  }
}

static char *describe(const HopOffer *offer) {
  g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
  guint count = offer->levels->len;
  g_autofree char *size =
      g_strdup_printf(ngettext("Pack of %u level", "Pack of %u levels", count), count);
  if (offer->game != NULL)
    g_strv_builder_add(parts, _(offer->game->label));
  if (offer->is_pack)
    g_strv_builder_add(parts, size);
  if (*offer->author != '\0')
    g_strv_builder_add(parts, offer->author);
  g_auto(GStrv) list = g_strv_builder_end(parts);
  return g_strjoinv(" · ", list);
}

GtkWidget *hop_offer_row_new(HopLibrary *library, const HopOffer *offer) {
  HopOfferRow *self = g_object_new(HOP_TYPE_OFFER_ROW, NULL);
  self->library = g_object_ref(library);
  self->offer = offer;
  g_autofree char *icon = g_strdup_printf(
      "hop-%s-symbolic", offer->game != NULL && !offer->is_pack ? offer->game->key : "own");
  g_autofree char *subtitle = describe(offer);
  gtk_image_set_from_icon_name(self->icon, icon);
  gtk_label_set_text(self->title, hop_title_text(offer->title));
  hop_label_show(self->subtitle, subtitle);
  g_signal_connect_object(library, "scanned", G_CALLBACK(follow_library), self, G_CONNECT_SWAPPED);
  follow_library(self);
  return GTK_WIDGET(self);
}

static void unroot(GtkWidget *widget) {
  HopOfferRow *self = HOP_OFFER_ROW(widget);
  hop_call_off(&self->pending);
  g_signal_handlers_disconnect_by_data(self->library, self);
  GTK_WIDGET_CLASS(hop_offer_row_parent_class)->unroot(widget);
}

static void dispose(GObject *object) {
  g_clear_object(&HOP_OFFER_ROW(object)->library);
  g_clear_object(&HOP_OFFER_ROW(object)->entry);
  G_OBJECT_CLASS(hop_offer_row_parent_class)->dispose(object);
}

static void hop_offer_row_class_init(HopOfferRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->unroot = unroot;
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("online/offer-row.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopOfferRow, icon);
  gtk_widget_class_bind_template_child(widget_class, HopOfferRow, title);
  gtk_widget_class_bind_template_child(widget_class, HopOfferRow, subtitle);
  gtk_widget_class_bind_template_child(widget_class, HopOfferRow, spinner);
  gtk_widget_class_bind_template_child(widget_class, HopOfferRow, records);
  gtk_widget_class_bind_template_child(widget_class, HopOfferRow, button);
  gtk_widget_class_bind_template_callback(widget_class, on_clicked);
}

static void hop_offer_row_init(HopOfferRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
