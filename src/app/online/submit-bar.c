#include "app/online/submit-bar.h"

#include "app/devices.h"
#include "app/dialogs.h"
#include "app/online/chosen-server.h"
#include "app/widgets.h"
#include "format/write.h"

#include <glib/gi18n.h>

struct _HopSubmitBar {
  GtkBox parent_instance;
  GtkButton *button;
  GtkLabel *outcome;

  char *table;
  GBytes *run; /* On offer, or nullptr. */
  guint64 seed;
  bool is_sending;
};

G_DEFINE_FINAL_TYPE(HopSubmitBar, hop_submit_bar, GTK_TYPE_BOX)

static guint accepted_signal;

static void forget_run(HopSubmitBar *self) {
  g_clear_pointer(&self->table, g_free);
  g_clear_pointer(&self->run, g_bytes_unref);
  self->is_sending = false;
}

void hop_submit_bar_withdraw(HopSubmitBar *self) {
  forget_run(self);
  gtk_widget_hide(GTK_WIDGET(self));
}

void hop_submit_bar_offer(HopSubmitBar *self, const char *label, const char *table,
                          const HopReplay *replay, guint64 seed) {
  forget_run(self);
  self->table = g_strdup(table);
  self->run = hop_replay_write(replay);
  self->seed = seed;
  gtk_button_set_label(self->button, label);
  hop_label_show(self->outcome, nullptr);
  gtk_widget_show(GTK_WIDGET(self->button));
  gtk_widget_show(GTK_WIDGET(self));
}

static char *describe(const HopRecord *record, const GError *error) {
  if (record == nullptr)
    return g_strdup_printf(hop_client_error_is_final(error)
                               ? _("The server refused the run: %s")
                               : _("The run waits to be sent again from the Online tab. %s"),
                           error->message);
  return record->place != 0 ? g_strdup_printf(_("Place %d on the server"), record->place)
                            : g_strdup(_("The run is not among the server’s best"));
}

typedef struct {
  GWeakRef bar;
  GBytes *run;
} Sending;

static void show_outcome(HopSubmitBar *self, const char *text, bool can_send_again) {
  self->is_sending = false;
  hop_label_show(self->outcome, text);
  gtk_button_set_label(self->button, _("Send Again"));
  if (can_send_again)
    return;
  if (gtk_widget_is_focus(GTK_WIDGET(self->button)))
    gtk_widget_child_focus(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), GTK_DIR_TAB_BACKWARD);
  gtk_widget_hide(GTK_WIDGET(self->button));
}

static void on_sent(GObject *source, GAsyncResult *result, gpointer data) {
  g_autofree Sending *sending = data;
  g_autoptr(GBytes) run = sending->run;
  g_autoptr(GtkWidget) widget = g_weak_ref_get(&sending->bar);
  g_weak_ref_clear(&sending->bar);
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopRecord) record = hop_client_finish(result, &error);
  if (widget == nullptr || gtk_widget_get_root(widget) == nullptr)
    return;

  HopSubmitBar *self = HOP_SUBMIT_BAR(widget);
  g_autofree char *text = describe(record, error);
  if (run != self->run || !gtk_widget_get_mapped(widget))
    hop_toast(widget, "%s", text);
  if (run != self->run)
    return;
  show_outcome(self, text, error != nullptr && !hop_client_error_is_final(error));
  if (record != nullptr)
    g_signal_emit(self, accepted_signal, 0, record->id);
}

static void send_as(HopSubmitBar *self, const char *nickname) {
  g_autoptr(HopClient) server = hop_chosen_server();
  if (server == nullptr || self->run == nullptr || self->is_sending)
    return;
  self->is_sending = true;
  hop_label_show(self->outcome, _("Sending…"));
  Sending *sending = g_new(Sending, 1);
  g_weak_ref_init(&sending->bar, self);
  sending->run = g_bytes_ref(self->run);
  g_autoptr(GVariant) letter = hop_letter_new(self->table, nickname, self->seed, self->run);
  hop_client_submit(server, letter, (HopThen){nullptr, on_sent, sending});
}

static char *typed_nickname(AdwMessageDialog *question) {
  return hop_nickname_clean(hop_question_typed(question));
}

static void on_typed(AdwMessageDialog *question) {
  g_autofree char *nickname = typed_nickname(question);
  adw_message_dialog_set_response_enabled(question, "submit", *nickname != '\0');
}

static void on_named(HopSubmitBar *self, const char *response, AdwMessageDialog *question) {
  g_autofree char *nickname = typed_nickname(question);
  g_settings_set_string(hop_settings(), "nickname", nickname);
  send_as(self, nickname);
}

static void ask_for_nickname(HopSubmitBar *self) {
  AdwMessageDialog *question = hop_question_new(GTK_WIDGET(self), _("Choose a Nickname"),
                                                _("Everyone who uses this server will see it."));
  GtkEntry *entry = hop_question_add_entry(question, _("Nickname for the server"));
  gtk_entry_set_max_length(entry, HOP_NICKNAME_LENGTH);
  hop_question_add(question, "submit", _("Submit"), ADW_RESPONSE_SUGGESTED);
  on_typed(question);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_typed), question);
  hop_follow(question, "response::submit", G_CALLBACK(on_named), self);
  gtk_window_present(GTK_WINDOW(question));
}

static void on_clicked(HopSubmitBar *self) {
  g_autofree char *kept = g_settings_get_string(hop_settings(), "nickname");
  g_autofree char *nickname = hop_nickname_clean(kept);
  if (*nickname != '\0')
    send_as(self, nickname);
  else
    ask_for_nickname(self);
}

static void finalize(GObject *object) {
  forget_run(HOP_SUBMIT_BAR(object));
  G_OBJECT_CLASS(hop_submit_bar_parent_class)->finalize(object);
}

static void hop_submit_bar_class_init(HopSubmitBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("online/submit-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopSubmitBar, button);
  gtk_widget_class_bind_template_child(widget_class, HopSubmitBar, outcome);
  gtk_widget_class_bind_template_callback(widget_class, on_clicked);
  accepted_signal = g_signal_new("accepted", HOP_TYPE_SUBMIT_BAR, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void hop_submit_bar_init(HopSubmitBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
