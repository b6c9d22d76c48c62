#include "app/arcade/pack-view.h"

#include "app/arcade/badges.h"
#include "app/arcade/card-grid.h"
#include "app/arcade/flows.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopPackView {
  AdwBin parent_instance;
  GtkWidget *banner;
  GtkDrawingArea *mascot;
  GtkLabel *title, *author, *tally;
  GtkProgressBar *progress;
  GtkButton *go_on, *new_level, *add, *edit, *export, *remove;
  HopCardGrid *grid;
  HopCatalog *catalog;
  HopEntry *pack;
};

G_DEFINE_FINAL_TYPE(HopPackView, hop_pack_view, ADW_TYPE_BIN)

static void show_progress(HopPackView *self) {
  HopProgress progress = hop_catalog_progress(self->catalog, self->pack);
  g_autofree char *tally = hop_progress_text(progress);
  gtk_label_set_text(self->tally, tally);
  gtk_progress_bar_set_fraction(self->progress, (double)progress.won / MAX(progress.count, 1));
  gtk_button_set_label(self->go_on, progress.won == 0 ? _("Play") : _("Continue"));
  gtk_widget_set_visible(GTK_WIDGET(self->go_on), progress.count > 0);
}

static void show_game(HopPackView *self, const HopGame *game) {
  hop_show_object(self->mascot, game, HOP_NO_KIND);
  gtk_widget_add_css_class(self->banner, game->key);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->new_level), "s", game->key);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->new_level), "win.new-level");
}

HopPackView *hop_pack_view_new(HopCatalog *catalog, HopEntry *pack) {
  HopPackView *self = g_object_new(HOP_TYPE_PACK_VIEW, nullptr);
  self->catalog = g_object_ref(catalog);
  self->pack = g_object_ref(pack);
  hop_label_show(self->title, pack->title);
  hop_label_show(self->author, pack->built_in ? nullptr : pack->author);
  if (pack->levels->len > 0)
    show_game(self, HOP_ENTRY(pack->levels->pdata[0])->game);
  bool is_own = hop_catalog_owns(catalog, pack);
  gtk_widget_set_visible(GTK_WIDGET(self->new_level), pack->built_in);
  gtk_widget_set_visible(GTK_WIDGET(self->add), !pack->built_in && !is_own);
  gtk_widget_set_visible(GTK_WIDGET(self->edit), is_own);
  gtk_widget_set_visible(GTK_WIDGET(self->export), is_own);
  gtk_widget_set_visible(GTK_WIDGET(self->remove), is_own);

  g_autoptr(GListModel) contests = hop_contests_of_pack(pack);
  hop_card_grid_show(self->grid, catalog, contests);
  g_signal_connect_object(catalog, "records-changed", G_CALLBACK(show_progress), self,
                          G_CONNECT_SWAPPED);
  show_progress(self);
  return self;
}

static void on_go_on(HopPackView *self) {
  guint next = hop_catalog_progress(self->catalog, self->pack).next;
  g_autoptr(HopContest) contest =
      hop_contest_new_for_entry(self->pack->levels->pdata[next], self->pack);
  hop_go_play(GTK_WIDGET(self), contest);
}

static void on_add(HopPackView *self) {
  hop_go_install_pack(GTK_WIDGET(self));
}

static void on_edit(HopPackView *self) {
  hop_go_edit_pack(GTK_WIDGET(self), self->pack);
}

static void on_export(HopPackView *self) {
  hop_go_export_pack(GTK_WIDGET(self), self->pack);
}

static void on_remove(HopPackView *self) {
  hop_go_remove_from_library(GTK_WIDGET(self), self->pack);
}

static gboolean grab_focus(GtkWidget *widget) {
  HopPackView *self = HOP_PACK_VIEW(widget);
  return gtk_widget_grab_focus(GTK_WIDGET(self->pack->levels->len > 0 ? self->go_on : self->edit));
}

static void dispose(GObject *object) {
  g_clear_object(&HOP_PACK_VIEW(object)->catalog);
  g_clear_object(&HOP_PACK_VIEW(object)->pack);
  G_OBJECT_CLASS(hop_pack_view_parent_class)->dispose(object);
}

static void hop_pack_view_class_init(HopPackViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  g_type_ensure(HOP_TYPE_CARD_GRID);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/pack-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopPackView, banner);
  gtk_widget_class_bind_template_child(widget_class, HopPackView, mascot);
  gtk_widget_class_bind_template_child(widget_class, HopPackView, title);
  gtk_widget_class_bind_template_child(widget_class, HopPackView, author);
  gtk_widget_class_bind_template_child(widget_class, HopPackView, tally);
  gtk_widget_class_bind_template_child(widget_class, HopPackView, progress);
  gtk_widget_class_bind_template_child(widget_class, HopPackView, go_on);
  gtk_widget_class_bind_template_child(widget_class, HopPackView, new_level);
  gtk_widget_class_bind_template_child(widget_class, HopPackView, add);
  gtk_widget_class_bind_template_child(widget_class, HopPackView, edit);
  gtk_widget_class_bind_template_child(widget_class, HopPackView, export);
  gtk_widget_class_bind_template_child(widget_class, HopPackView, remove);
  gtk_widget_class_bind_template_child(widget_class, HopPackView, grid);
  gtk_widget_class_bind_template_callback(widget_class, on_go_on);
  gtk_widget_class_bind_template_callback(widget_class, on_add);
  gtk_widget_class_bind_template_callback(widget_class, on_edit);
  gtk_widget_class_bind_template_callback(widget_class, on_export);
  gtk_widget_class_bind_template_callback(widget_class, on_remove);
}

static void hop_pack_view_init(HopPackView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
