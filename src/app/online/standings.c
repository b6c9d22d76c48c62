#include "app/online/standings.h"

#include "app/arcade/flows.h"
#include "app/arcade/record-table.h"
#include "app/online/chosen-server.h"
#include "app/online/server-table.h"
#include "app/online/submit-bar.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopStandings {
  GtkBox parent_instance;
  GtkWidget *choice;
  GtkToggleButton *show_own, *show_server;
  HopRecordTable *own_table;
  HopServerTable *server_table;
  HopSubmitBar *submit_bar;

  HopCatalog *catalog;
  HopContest *contest;
  GPtrArray *records; /* The player's own. */
};

G_DEFINE_FINAL_TYPE(HopStandings, hop_standings, GTK_TYPE_BOX)

static void show_choice(HopStandings *self) {
  bool shows_server = gtk_toggle_button_get_active(self->show_server);
  gtk_widget_set_visible(GTK_WIDGET(self->own_table), !shows_server);
  gtk_widget_set_visible(GTK_WIDGET(self->server_table), shows_server);
}

static void follow_server(HopStandings *self) {
  if (self->choice == nullptr)
    return;
  gtk_toggle_button_set_active(self->show_own, TRUE);
  gtk_widget_set_visible(self->choice, hop_has_chosen_server());
  hop_submit_bar_withdraw(self->submit_bar);
}

void hop_standings_show(HopStandings *self, HopCatalog *catalog, HopContest *contest,
                        gint64 fresh) {
  g_set_object(&self->catalog, catalog);
  if (g_set_object(&self->contest, contest))
    hop_server_table_show(self->server_table, contest, 0);
  g_clear_pointer(&self->records, g_ptr_array_unref);
  self->records = hop_catalog_list(catalog, contest->table);
  hop_record_table_show(self->own_table, self->records, fresh);
}

void hop_standings_offer_run(HopStandings *self, const HopLevel *level, const HopReplay *replay,
                             guint64 seed) {
  if (!hop_has_chosen_server())
    return;
  /* With the level's name on it, a server that deals differently refuses it rather than scores it
   * wrongly. */
  g_autofree char *fingerprint = hop_level_fingerprint(level);
  hop_submit_bar_offer(self->submit_bar, _("Submit This Run"), self->contest->table,
                       &(HopReplay){fingerprint, replay->ticks, replay->inputs}, seed);
}

/* An endless record does not keep its seed. */
void hop_standings_offer_best(HopStandings *self) {
  const HopRecord *best = self->records->len > 0 ? self->records->pdata[0] : nullptr;
  g_autoptr(HopReplay) replay = nullptr;
  if (best != nullptr && self->contest->endless == nullptr && hop_has_chosen_server())
    replay = hop_records_replay(self->catalog->records, best->id, nullptr);
  if (replay != nullptr)
    hop_submit_bar_offer(self->submit_bar, _("Submit My Best Run"), self->contest->table, replay,
                         0);
  else
    hop_submit_bar_withdraw(self->submit_bar);
}

static void on_accepted(HopStandings *self, gint64 record) {
  hop_server_table_show(self->server_table, self->contest, record);
  gtk_toggle_button_set_active(self->show_server, TRUE);
}

static void on_use(GtkWidget *widget, const char *name, GVariant *parameter) {
  HopStandings *self = HOP_STANDINGS(widget);
  HopRecordUse use;
  const HopRecord *record = hop_record_chosen(self->records, parameter, &use);
  g_autofree char *nickname = g_strdup(hop_nickname_text(record->nickname));
  hop_go_use_record(widget, self->contest, record->id, nickname, use);
}

static void dispose(GObject *object) {
  HopStandings *self = HOP_STANDINGS(object);
  g_clear_object(&self->catalog);
  g_clear_object(&self->contest);
  g_clear_pointer(&self->records, g_ptr_array_unref);
  G_OBJECT_CLASS(hop_standings_parent_class)->dispose(object);
}

static void hop_standings_class_init(HopStandingsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(HOP_TYPE_RECORD_TABLE);
  g_type_ensure(HOP_TYPE_SERVER_TABLE);
  g_type_ensure(HOP_TYPE_SUBMIT_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("online/standings.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopStandings, choice);
  gtk_widget_class_bind_template_child(widget_class, HopStandings, show_own);
  gtk_widget_class_bind_template_child(widget_class, HopStandings, show_server);
  gtk_widget_class_bind_template_child(widget_class, HopStandings, own_table);
  gtk_widget_class_bind_template_child(widget_class, HopStandings, server_table);
  gtk_widget_class_bind_template_child(widget_class, HopStandings, submit_bar);
  gtk_widget_class_bind_template_callback(widget_class, show_choice);
  gtk_widget_class_bind_template_callback(widget_class, on_accepted);
  gtk_widget_class_install_action(widget_class, HOP_USE_RECORD, HOP_USE_RECORD_TYPE, on_use);
}

static void hop_standings_init(HopStandings *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  hop_follow_chosen_server(self, G_CALLBACK(follow_server));
  follow_server(self);
}
