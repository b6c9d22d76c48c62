#include "app/arcade/endless-view.h"

#include "app/arcade/card-grid.h"
#include "app/widgets.h"

struct _HopEndlessView {
  AdwBin parent_instance;
  HopCardGrid *endless, *daily;
  HopCatalog *catalog;
  GDate day;
  guint series[HOP_GAME_COUNT]; /* The level of each that is on show. */
};

G_DEFINE_FINAL_TYPE(HopEndlessView, hop_endless_view, ADW_TYPE_BIN)

static void show_today(HopEndlessView *self) {
  GDate today = hop_today();
  if (g_date_valid(&self->day) && g_date_compare(&today, &self->day) == 0)
    return;
  self->day = today;
  g_autoptr(GListModel) contests = hop_contests_daily(&today);
  hop_card_grid_show(self->daily, self->catalog, contests);
}

static bool has_won(HopCatalog *catalog, const HopGame *game, guint number) {
  g_autofree char *table = hop_table_series(game, number);
  const HopBest *best = hop_catalog_best(catalog, table);
  return best != nullptr && best->won;
}

/* A series stands at its first level that has not been won. */
static void show_endless(HopEndlessView *self) {
  g_autoptr(GListModel) contests = hop_contests_endless();
  bool has_changed = false;
  for (HopGameId id = 0; id < HOP_GAME_COUNT; id++) {
    if (!hop_games[id]->takes_turns)
      continue;
    guint number = 1;
    while (has_won(self->catalog, hop_games[id], number))
      number++;
    g_autoptr(HopContest) contest = hop_contest_new_in_series(hop_games[id], number);
    g_list_store_append(G_LIST_STORE(contests), contest);
    has_changed |= number != self->series[id];
    self->series[id] = number;
  }
  if (has_changed)
    hop_card_grid_show(self->endless, self->catalog, contests);
}

HopEndlessView *hop_endless_view_new(HopCatalog *catalog) {
  HopEndlessView *self = g_object_new(HOP_TYPE_ENDLESS_VIEW, nullptr);
  self->catalog = g_object_ref(catalog);
  g_signal_connect(self, "map", G_CALLBACK(show_endless), nullptr);
  g_signal_connect(self, "map", G_CALLBACK(show_today), nullptr);
  return self;
}

static void dispose(GObject *object) {
  g_clear_object(&HOP_ENDLESS_VIEW(object)->catalog);
  G_OBJECT_CLASS(hop_endless_view_parent_class)->dispose(object);
}

static gboolean grab_focus(GtkWidget *widget) {
  return hop_focus_first(HOP_ENDLESS_VIEW(widget)->endless);
}

static void hop_endless_view_class_init(HopEndlessViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  g_type_ensure(HOP_TYPE_CARD_GRID);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/endless-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopEndlessView, endless);
  gtk_widget_class_bind_template_child(widget_class, HopEndlessView, daily);
}

static void hop_endless_view_init(HopEndlessView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
