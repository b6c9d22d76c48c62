#include "app/online/outbox-bar.h"

#include "app/online/chosen-server.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopOutboxBar {
  GtkBox parent_instance;
  GtkLabel *count;
  GtkWidget *button;

  GPtrArray *letters;
  guint accepted;
  GCancellable *pending;
};

G_DEFINE_FINAL_TYPE(HopOutboxBar, hop_outbox_bar, GTK_TYPE_BOX)

void hop_outbox_bar_refresh(HopOutboxBar *self) {
  g_autoptr(HopClient) server = hop_chosen_server();
  hop_call_off(&self->pending);
  g_clear_pointer(&self->letters, g_ptr_array_unref);
  self->letters = server != nullptr ? hop_outbox_list(server->outbox) : g_ptr_array_new();
  guint count = self->letters->len;
  g_autofree char *text = g_strdup_printf(
      ngettext("%u run has not been sent", "%u runs have not been sent", count), count);
  gtk_label_set_text(self->count, text);
  gtk_widget_set_sensitive(self->button, TRUE);
  gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}

static void send_next(HopOutboxBar *self);

static void on_sent(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopRecord) record = hop_client_finish(result, &error);
  if (hop_was_called_off(error))
    return;
  HopOutboxBar *self = data;
  self->accepted += record != nullptr;
  g_ptr_array_remove_index(self->letters, 0);
  if (error != nullptr)
    hop_toast(data, "%s", error->message);
  if (self->letters->len > 0 && (error == nullptr || hop_client_error_is_final(error))) {
    send_next(self);
    return;
  }
  if (self->accepted > 0)
    hop_toast(data, ngettext("%u run was sent", "%u runs were sent", self->accepted),
              self->accepted);
  hop_outbox_bar_refresh(self);
}

static void send_next(HopOutboxBar *self) {
  g_autoptr(HopClient) server = hop_chosen_server();
  hop_client_submit(server, self->letters->pdata[0], hop_call_anew(&self->pending, on_sent, self));
}

static void on_clicked(HopOutboxBar *self) {
  self->accepted = 0;
  gtk_label_set_text(self->count, _("Sending…"));
  gtk_widget_set_sensitive(self->button, FALSE);
  send_next(self);
}

static void dispose(GObject *object) {
  hop_call_off(&HOP_OUTBOX_BAR(object)->pending);
  g_clear_pointer(&HOP_OUTBOX_BAR(object)->letters, g_ptr_array_unref);
  G_OBJECT_CLASS(hop_outbox_bar_parent_class)->dispose(object);
}

static void hop_outbox_bar_class_init(HopOutboxBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("online/outbox-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopOutboxBar, count);
  gtk_widget_class_bind_template_child(widget_class, HopOutboxBar, button);
  gtk_widget_class_bind_template_callback(widget_class, on_clicked);
}

static void hop_outbox_bar_init(HopOutboxBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
