#include "app/arcade/card.h"

#include "app/arcade/badges.h"
#include "app/arcade/flows.h"
#include "app/arcade/thumbnail.h"
#include "app/arcade/verdict.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopCard {
  GtkBox parent_instance;
  GtkWidget *play, *edit, *details, *warning;
  HopThumbnail *thumbnail;
  GtkDrawingArea *medal;
  GtkLabel *number, *title, *best, *note;
  HopVerdictView *verdict;
  HopCatalog *catalog;
  HopContest *contest;
};

G_DEFINE_FINAL_TYPE(HopCard, hop_card, GTK_TYPE_BOX)

static char *note_text(HopCard *self) {
  HopEntry *entry = self->contest->entry;
  if (self->contest->endless != nullptr &&
      hop_catalog_best(self->catalog, self->contest->table) == nullptr)
    return g_strdup(_("No runs yet"));
  if (entry == nullptr)
    return g_strdup(self->contest->subtitle);
  if (entry->problem != nullptr)
    return g_strdup(_("Cannot be read"));
  return entry->levels != nullptr ? hop_progress_text(hop_catalog_progress(self->catalog, entry))
                                  : nullptr;
}

static void show_records(HopCard *self) {
  const HopBest *best = hop_catalog_best(self->catalog, self->contest->table);
  g_autofree char *score = best != nullptr ? hop_best_text(best->score) : nullptr;
  g_autofree char *note = note_text(self);
  hop_label_show(self->best, score);
  hop_label_show(self->note, note);
  hop_show_medal(self->medal, best != nullptr ? best->medal : HOP_MEDAL_NONE);
}

static void name_buttons(HopCard *self) {
  const HopContest *contest = self->contest;
  bool is_own = hop_catalog_may_edit(self->catalog, contest->entry);
  g_autofree char *play =
      g_strdup_printf(contest->table != nullptr ? _("Play %s") : _("Open %s"), contest->title);
  g_autofree char *edit =
      g_strdup_printf(is_own ? _("Edit %s") : _("Edit a Copy of %s"), contest->title);
  g_autofree char *details = g_strdup_printf(_("Records of %s"), contest->title);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, play,
                                 -1);
  hop_widget_name(self->edit, edit);
  hop_widget_name(self->details, details);
}

void hop_card_show(HopCard *self, HopContest *contest) {
  HopEntry *entry = contest->entry;
  if (entry != nullptr && self->contest != nullptr && entry == self->contest->entry)
    return;
  g_set_object(&self->contest, contest);
  g_autofree char *number = contest->pack != nullptr ? hop_number_text(entry->number) : nullptr;
  hop_label_show(self->number, number);
  gtk_label_set_text(self->title, contest->title);
  gtk_widget_set_visible(self->warning, entry != nullptr && entry->problem != nullptr);
  gtk_widget_set_visible(self->edit, contest->table != nullptr && contest->endless == nullptr);
  gtk_widget_set_visible(self->details, contest->table != nullptr);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "card.details", contest->table != nullptr);
  hop_thumbnail_show(self->thumbnail, self->catalog, contest);
  hop_verdict_view_show(self->verdict, self->catalog, contest);
  name_buttons(self);
  show_records(self);
}

HopCard *hop_card_new(HopCatalog *catalog) {
  HopCard *self = g_object_new(HOP_TYPE_CARD, nullptr);
  self->catalog = g_object_ref(catalog);
  g_signal_connect_object(catalog, "records-changed", G_CALLBACK(show_records), self,
                          G_CONNECT_SWAPPED);
  return self;
}

static void on_play(HopCard *self) {
  hop_go_play(GTK_WIDGET(self), self->contest);
}

static void on_edit(HopCard *self) {
  hop_go_edit(GTK_WIDGET(self), self->contest);
}

static void on_details(GtkWidget *widget, const char *name, GVariant *parameter) {
  hop_go_to_details(widget, HOP_CARD(widget)->contest);
}

static gboolean grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(HOP_CARD(widget)->play);
}

static gboolean focus(GtkWidget *widget, GtkDirectionType direction) {
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS(hop_card_parent_class)->focus(widget, direction);
  return gtk_widget_get_focus_child(widget) == nullptr && grab_focus(widget);
}

static void dispose(GObject *object) {
  g_clear_object(&HOP_CARD(object)->catalog);
  g_clear_object(&HOP_CARD(object)->contest);
  G_OBJECT_CLASS(hop_card_parent_class)->dispose(object);
}

static void hop_card_class_init(HopCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->focus = focus;
  widget_class->grab_focus = grab_focus;
  g_type_ensure(HOP_TYPE_THUMBNAIL);
  g_type_ensure(HOP_TYPE_VERDICT_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/card.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopCard, play);
  gtk_widget_class_bind_template_child(widget_class, HopCard, edit);
  gtk_widget_class_bind_template_child(widget_class, HopCard, details);
  gtk_widget_class_bind_template_child(widget_class, HopCard, warning);
  gtk_widget_class_bind_template_child(widget_class, HopCard, thumbnail);
  gtk_widget_class_bind_template_child(widget_class, HopCard, medal);
  gtk_widget_class_bind_template_child(widget_class, HopCard, number);
  gtk_widget_class_bind_template_child(widget_class, HopCard, title);
  gtk_widget_class_bind_template_child(widget_class, HopCard, best);
  gtk_widget_class_bind_template_child(widget_class, HopCard, note);
  gtk_widget_class_bind_template_child(widget_class, HopCard, verdict);
  gtk_widget_class_bind_template_callback(widget_class, on_play);
  gtk_widget_class_bind_template_callback(widget_class, on_edit);
  gtk_widget_class_install_action(widget_class, "card.details", nullptr, on_details);
}

static void hop_card_init(HopCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
