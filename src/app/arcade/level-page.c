#include "app/arcade/level-page.h"

#include "app/arcade/flows.h"
#include "app/arcade/thumbnail.h"
#include "app/arcade/verdict.h"
#include "app/online/standings.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopLevelPage {
  AdwBin parent_instance;
  AdwWindowTitle *heading;
  HopThumbnail *thumbnail;
  GtkLabel *title, *subtitle, *description;
  HopVerdictView *verdict;
  GtkWidget *play, *edit, *copy, *add, *remove;
  HopStandings *table;
  HopCatalog *catalog;
  HopContest *contest;
};

G_DEFINE_FINAL_TYPE(HopLevelPage, hop_level_page, ADW_TYPE_BIN)

HopLevelPage *hop_level_page_new(HopCatalog *catalog) {
  HopLevelPage *self = g_object_new(HOP_TYPE_LEVEL_PAGE, nullptr);
  self->catalog = g_object_ref(catalog);
  return self;
}

/* What is slow to find out, or can change while the player is on another page. */
static void refresh(HopLevelPage *self) {
  if (self->contest == nullptr || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  g_autoptr(HopLevel) level = hop_contest_load(self->contest, nullptr);
  hop_label_show(self->description, level != nullptr ? level->text[HOP_TEXT_DESCRIPTION] : nullptr);
  bool is_own = hop_catalog_owns(self->catalog, self->contest->entry);
  gtk_widget_set_visible(self->edit, hop_catalog_may_edit(self->catalog, self->contest->entry));
  gtk_widget_set_visible(self->remove, is_own);
  gtk_widget_set_visible(self->add, hop_catalog_lacks(self->catalog, self->contest->entry));
  hop_standings_show(self->table, self->catalog, self->contest, 0);
  hop_standings_offer_best(self->table);
}

void hop_level_page_show(HopLevelPage *self, HopContest *contest) {
  g_set_object(&self->contest, contest);
  adw_window_title_set_title(self->heading, _(contest->game->label));
  gtk_label_set_text(self->title, contest->title);
  hop_label_show(self->subtitle, contest->subtitle);
  hop_thumbnail_show(self->thumbnail, self->catalog, contest);
  hop_verdict_view_show(self->verdict, self->catalog, contest);
  gtk_widget_set_visible(self->copy, contest->endless == nullptr);
  refresh(self);
}

static void on_clicked(HopLevelPage *self, GtkWidget *button) {
  if (button == self->play)
    hop_go_play(button, self->contest);
  else if (button == self->edit)
    hop_go_edit(button, self->contest);
  else if (button == self->copy)
    hop_go_edit_copy(button, self->contest);
  else if (button == self->add)
    hop_go_add_to_library(button, self->contest->entry);
  else
    hop_go_remove_from_library(button, self->contest->entry);
}

static gboolean grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(HOP_LEVEL_PAGE(widget)->play);
}

static void dispose(GObject *object) {
  g_clear_object(&HOP_LEVEL_PAGE(object)->catalog);
  g_clear_object(&HOP_LEVEL_PAGE(object)->contest);
  G_OBJECT_CLASS(hop_level_page_parent_class)->dispose(object);
}

static void hop_level_page_class_init(HopLevelPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  g_type_ensure(HOP_TYPE_STANDINGS);
  g_type_ensure(HOP_TYPE_THUMBNAIL);
  g_type_ensure(HOP_TYPE_VERDICT_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/level-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopLevelPage, heading);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPage, thumbnail);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPage, title);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPage, subtitle);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPage, description);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPage, verdict);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPage, play);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPage, edit);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPage, copy);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPage, add);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPage, remove);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPage, table);
  gtk_widget_class_bind_template_callback(widget_class, on_clicked);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
}

static void hop_level_page_init(HopLevelPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
