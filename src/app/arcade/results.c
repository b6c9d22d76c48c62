#include "app/arcade/results.h"

#include "app/arcade/badges.h"
#include "app/arcade/flows.h"
#include "app/devices.h"
#include "app/online/standings.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopResults {
  GtkBox parent_instance;
  GtkLabel *outcome, *score, *best, *coins, *feats, *goal, *place;
  GtkDrawingArea *medal, *coin;
  GtkWidget *naming, *next, *retry;
  GtkEditable *nickname;
  HopStandings *table;

  HopCatalog *catalog;
  HopContest *contest;
  gint64 record;
  bool is_renamed, has_asked;
  HopCue cue; /* HOP_CUE_COUNT for none. */
};

G_DEFINE_FINAL_TYPE(HopResults, hop_results, GTK_TYPE_BOX)

HopResults *hop_results_new(HopCatalog *catalog) {
  HopResults *self = g_object_new(HOP_TYPE_RESULTS, nullptr);
  self->catalog = g_object_ref(catalog);
  return self;
}

static void show_tally(HopResults *self, const HopSummary *summary) {
  const HopResult *result = &summary->result;
  g_autofree char *score = hop_number_text(result->score);
  g_autofree char *best = hop_best_text(summary->best);
  /* Translators: coins taken, and coins in the level. */
  g_autofree char *coins = summary->coins > 0
                               ? g_strdup_printf(_("%d of %u"), (int)result->coins, summary->coins)
                               : hop_number_text(result->coins);
  bool has_coins = summary->coins > 0 || result->coins > 0;
  gtk_label_set_text(self->outcome, hop_outcome_title(result->won ? HOP_WON : HOP_DEAD));
  gtk_label_set_text(self->score, score);
  gtk_label_set_text(self->best, best);
  hop_label_show(self->coins, has_coins ? coins : nullptr);
  hop_show_object(self->coin, self->contest->game, HOP_KIND_COIN);
  gtk_widget_set_visible(GTK_WIDGET(self->coin), has_coins);
  hop_show_medal(self->medal, result->medal);
  hop_label_show(self->feats, summary->feats);
  hop_label_show(self->goal, summary->goal);
}

static GtkWidget *main_button(HopResults *self) {
  return gtk_widget_get_visible(self->next) ? self->next : self->retry;
}

void hop_results_show(HopResults *self, HopContest *contest, const HopSummary *summary) {
  g_set_object(&self->contest, contest);
  self->record = summary->record;
  self->cue = summary->is_new_best                      ? HOP_CUE_RECORD
              : summary->result.medal != HOP_MEDAL_NONE ? HOP_CUE_MEDAL
                                                        : HOP_CUE_COUNT;
  show_tally(self, summary);

  g_autofree char *place = g_strdup_printf(_("Place %d goes to"), summary->place);
  g_autofree char *nickname = g_settings_get_string(hop_settings(), "nickname");
  gtk_label_set_text(self->place, place);
  gtk_editable_set_text(self->nickname, nickname);
  self->is_renamed = false;
  gtk_widget_set_visible(self->naming, summary->record != 0);

  g_autoptr(HopContest) next = hop_contest_next(contest);
  gtk_widget_set_visible(self->next, summary->result.won && next != nullptr);
  gtk_widget_remove_css_class(self->retry, "suggested-action");
  gtk_widget_add_css_class(main_button(self), "suggested-action");
  hop_standings_show(self->table, self->catalog, contest, summary->record);
}

void hop_results_offer_run(HopResults *self, const HopLevel *level, const HopReplay *replay,
                           guint64 seed) {
  hop_standings_offer_run(self->table, level, replay, seed);
}

static void on_nickname_changed(HopResults *self) {
  self->is_renamed = true;
}

static void keep_nickname(HopResults *self) {
  if (!self->is_renamed)
    return;
  self->is_renamed = false;
  g_autofree char *nickname = g_strstrip(g_strdup(gtk_editable_get_text(self->nickname)));
  g_settings_set_string(hop_settings(), "nickname", nickname);
  hop_catalog_rename(self->catalog, self->record, nickname);
  hop_standings_show(self->table, self->catalog, self->contest, self->record);
}

/* One that is chosen on submitting the run names its record here too. */
static void adopt_nickname(HopResults *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || *gtk_editable_get_text(self->nickname) != '\0')
    return;
  g_autofree char *nickname = g_settings_get_string(hop_settings(), "nickname");
  gtk_editable_set_text(self->nickname, nickname);
  keep_nickname(self);
}

static void on_nickname_entered(HopResults *self) {
  gtk_widget_grab_focus(main_button(self));
}

static void on_next(HopResults *self) {
  g_autoptr(HopContest) next = hop_contest_next(self->contest);
  hop_go_play(GTK_WIDGET(self), next);
}

static void on_map(HopResults *self) {
  if (self->cue != HOP_CUE_COUNT)
    hop_sound_play_cue(hop_speaker(), self->cue);
  self->cue = HOP_CUE_COUNT;
}

/* The entry takes the focus once, so that a player who wants no nickname can retry at a press. */
static gboolean grab_focus(GtkWidget *widget) {
  HopResults *self = HOP_RESULTS(widget);
  bool asks =
      self->record != 0 && !self->has_asked && *gtk_editable_get_text(self->nickname) == '\0';
  self->has_asked |= asks;
  return gtk_widget_grab_focus(asks ? GTK_WIDGET(self->nickname) : main_button(self));
}

static void dispose(GObject *object) {
  g_clear_object(&HOP_RESULTS(object)->catalog);
  g_clear_object(&HOP_RESULTS(object)->contest);
  G_OBJECT_CLASS(hop_results_parent_class)->dispose(object);
}

static void hop_results_class_init(HopResultsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  g_type_ensure(HOP_TYPE_STANDINGS);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/results.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopResults, outcome);
  gtk_widget_class_bind_template_child(widget_class, HopResults, score);
  gtk_widget_class_bind_template_child(widget_class, HopResults, best);
  gtk_widget_class_bind_template_child(widget_class, HopResults, coins);
  gtk_widget_class_bind_template_child(widget_class, HopResults, feats);
  gtk_widget_class_bind_template_child(widget_class, HopResults, goal);
  gtk_widget_class_bind_template_child(widget_class, HopResults, place);
  gtk_widget_class_bind_template_child(widget_class, HopResults, medal);
  gtk_widget_class_bind_template_child(widget_class, HopResults, coin);
  gtk_widget_class_bind_template_child(widget_class, HopResults, naming);
  gtk_widget_class_bind_template_child(widget_class, HopResults, next);
  gtk_widget_class_bind_template_child(widget_class, HopResults, retry);
  gtk_widget_class_bind_template_child(widget_class, HopResults, nickname);
  gtk_widget_class_bind_template_child(widget_class, HopResults, table);
  gtk_widget_class_bind_template_callback(widget_class, on_nickname_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_nickname_entered);
  gtk_widget_class_bind_template_callback(widget_class, keep_nickname);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
  gtk_widget_class_bind_template_callback(widget_class, on_map);
}

static void hop_results_init(HopResults *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_entry_set_max_length(GTK_ENTRY(self->nickname), HOP_NICKNAME_LENGTH);
  g_signal_connect_object(hop_settings(), "changed::nickname", G_CALLBACK(adopt_nickname), self,
                          G_CONNECT_SWAPPED);
}
