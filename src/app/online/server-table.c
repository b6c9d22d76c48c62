#include "app/online/server-table.h"

#include "app/arcade/flows.h"
#include "app/arcade/record-table.h"
#include "app/online/chosen-server.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopServerTable {
  GtkBox parent_instance;
  HopRecordTable *table;
  GtkWidget *notice, *reload;
  GtkSpinner *spinner;
  GtkLabel *message;

  HopContest *contest;
  gint64 fresh;
  GPtrArray *records;
  GCancellable *pending;
  char *nickname; /* Of the ghost that is on its way. */
  HopRecordUse use;
};

G_DEFINE_FINAL_TYPE(HopServerTable, hop_server_table, GTK_TYPE_BOX)

/* `message` is nullptr for the table alone. */
static void show_notice(HopServerTable *self, const char *message, bool is_waiting) {
  gtk_widget_set_visible(GTK_WIDGET(self->table), self->records != nullptr);
  gtk_widget_set_visible(self->notice, message != nullptr);
  gtk_widget_set_vexpand(self->notice, self->records == nullptr);
  hop_label_show(self->message, message);
  gtk_spinner_set_spinning(self->spinner, is_waiting);
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), is_waiting);
  gtk_widget_set_visible(self->reload, !is_waiting && self->records == nullptr);
}

static void on_table(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = nullptr;
  GPtrArray *records = hop_client_finish(result, &error);
  if (hop_was_called_off(error))
    return;
  HopServerTable *self = data;
  self->records = records;
  if (records != nullptr)
    hop_record_table_show(self->table, records, self->fresh);
  show_notice(self, error != nullptr ? error->message : nullptr, false);
}

static void reload(HopServerTable *self) {
  g_autoptr(HopClient) server = hop_chosen_server();
  if (server == nullptr || self->contest == nullptr || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  g_clear_pointer(&self->records, g_ptr_array_unref);
  show_notice(self, _("Asking the server…"), true);
  hop_client_table(server, self->contest->table, hop_call_anew(&self->pending, on_table, self));
}

static void on_unmap(HopServerTable *self) {
  hop_call_off(&self->pending);
}

void hop_server_table_show(HopServerTable *self, HopContest *contest, gint64 fresh) {
  g_set_object(&self->contest, contest);
  self->fresh = fresh;
  reload(self);
}

static void on_ghost(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopGhost) ghost = hop_client_finish(result, &error);
  if (hop_was_called_off(error))
    return;
  HopServerTable *self = data;
  show_notice(self, error != nullptr ? error->message : nullptr, false);
  if (ghost == nullptr)
    return;
  g_autoptr(HopContest) course = self->contest->endless != nullptr
                                     ? hop_contest_new_for_level(g_steal_pointer(&ghost->level))
                                     : g_object_ref(self->contest);
  hop_go_use_replay(data, course, g_steal_pointer(&ghost->replay), self->nickname, self->use);
}

static void on_use(GtkWidget *widget, const char *name, GVariant *parameter) {
  HopServerTable *self = HOP_SERVER_TABLE(widget);
  g_autoptr(HopClient) server = hop_chosen_server();
  if (server == nullptr || self->records == nullptr)
    return;
  const HopRecord *record = hop_record_chosen(self->records, parameter, &self->use);
  g_autoptr(GError) error = nullptr;
  HopLevel *level =
      self->contest->endless == nullptr ? hop_contest_load(self->contest, &error) : nullptr;
  if (error != nullptr) {
    show_notice(self, error->message, false);
    return;
  }
  g_free(self->nickname);
  self->nickname = g_strdup(hop_nickname_text(record->nickname));
  show_notice(self, _("Fetching the run…"), true);
  hop_client_ghost(server, self->contest->table, record, level,
                   hop_call_anew(&self->pending, on_ghost, self));
}

static void dispose(GObject *object) {
  HopServerTable *self = HOP_SERVER_TABLE(object);
  hop_call_off(&self->pending);
  g_clear_object(&self->contest);
  g_clear_pointer(&self->records, g_ptr_array_unref);
  g_clear_pointer(&self->nickname, g_free);
  G_OBJECT_CLASS(hop_server_table_parent_class)->dispose(object);
}

static void hop_server_table_class_init(HopServerTableClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(HOP_TYPE_RECORD_TABLE);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("online/server-table.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopServerTable, table);
  gtk_widget_class_bind_template_child(widget_class, HopServerTable, notice);
  gtk_widget_class_bind_template_child(widget_class, HopServerTable, reload);
  gtk_widget_class_bind_template_child(widget_class, HopServerTable, spinner);
  gtk_widget_class_bind_template_child(widget_class, HopServerTable, message);
  gtk_widget_class_bind_template_callback(widget_class, reload);
  gtk_widget_class_bind_template_callback(widget_class, on_unmap);
  gtk_widget_class_install_action(widget_class, HOP_USE_RECORD, HOP_USE_RECORD_TYPE, on_use);
}

static void hop_server_table_init(HopServerTable *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
