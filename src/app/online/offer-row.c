#include "app/online/offer-row.h"

#include "app/arcade/flows.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopOfferRow {
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *title, *subtitle;
  GtkSpinner *spinner;
  GtkWidget *records;
  GtkButton *button;

  HopDownloads *downloads;
  const HopOffer *offer;
  HopEntry *entry; /* The library's copy, or nullptr. */
};

G_DEFINE_FINAL_TYPE(HopOfferRow, hop_offer_row, GTK_TYPE_BOX)

static void show_state(HopOfferRow *self) {
  const char *title = gtk_label_get_text(self->title);
  bool is_held = self->entry != nullptr, is_pack = self->offer->is_pack;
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
                             (const char *[]){is_held ? "accent" : nullptr, nullptr});
  hop_widget_name(self->records, records);
  gtk_widget_set_visible(self->records, is_held && !is_pack);
  bool is_coming = hop_downloads_is_under_way(self->downloads, self->offer);
  gtk_spinner_set_spinning(self->spinner, is_coming);
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), is_coming);
}

static void follow_library(HopOfferRow *self) {
  g_set_object(&self->entry, hop_downloads_find(self->downloads, self->offer));
  show_state(self);
}

/* The library may not have scanned the new file yet. */
static void on_download_ended(HopOfferRow *self, const char *id, HopEntry *entry) {
  if (!g_str_equal(id, self->offer->id))
    return;
  g_set_object(&self->entry, entry);
  show_state(self);
}

static void on_clicked(HopOfferRow *self, GtkWidget *button) {
  if (self->entry != nullptr) {
    g_autoptr(HopContest) contest = hop_contest_new_for_entry(self->entry, nullptr);
    (button == self->records ? hop_go_to_details : hop_go_play)(button, contest);
  } else {
    hop_downloads_begin(self->downloads, self->offer);
    show_state(self);
  }
}

static char *describe(const HopOffer *offer) {
  g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
  guint count = offer->levels->len;
  g_autofree char *size =
      g_strdup_printf(ngettext("Pack of %u level", "Pack of %u levels", count), count);
  if (offer->game != nullptr)
    g_strv_builder_add(parts, _(offer->game->label));
  if (offer->is_pack)
    g_strv_builder_add(parts, size);
  if (*offer->author != '\0')
    g_strv_builder_add(parts, offer->author);
  g_auto(GStrv) list = g_strv_builder_end(parts);
  return g_strjoinv(" · ", list);
}

GtkWidget *hop_offer_row_new(HopDownloads *downloads, const HopOffer *offer) {
  HopOfferRow *self = g_object_new(HOP_TYPE_OFFER_ROW, nullptr);
  self->downloads = g_object_ref(downloads);
  self->offer = offer;
  g_autofree char *icon = g_strdup_printf(
      "hop-%s-symbolic", offer->game != nullptr && !offer->is_pack ? offer->game->key : "own");
  g_autofree char *subtitle = describe(offer);
  gtk_image_set_from_icon_name(self->icon, icon);
  gtk_label_set_text(self->title, hop_title_text(offer->title));
  hop_label_show(self->subtitle, subtitle);
  hop_follow(downloads, "scanned", G_CALLBACK(follow_library), self);
  hop_follow(downloads, "ended", G_CALLBACK(on_download_ended), self);
  follow_library(self);
  return GTK_WIDGET(self);
}

static void unroot(GtkWidget *widget) {
  HopOfferRow *self = HOP_OFFER_ROW(widget);
  g_signal_handlers_disconnect_by_data(self->downloads, self);
  GTK_WIDGET_CLASS(hop_offer_row_parent_class)->unroot(widget);
}

static void dispose(GObject *object) {
  g_clear_object(&HOP_OFFER_ROW(object)->downloads);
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
