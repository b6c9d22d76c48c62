#include "app/play/transport.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopTransport {
  AdwBin parent_instance;
  GtkButton *toggle, *speed_button;
  GtkRange *position;
  GtkLabel *time;
  guint speed;
};

G_DEFINE_FINAL_TYPE(HopTransport, hop_transport, ADW_TYPE_BIN)

static const struct {
  double factor;
  const char *label;
} speeds[] = {{1, "1×"}, {2, "2×"}, {4, "4×"}, {0.25, "¼×"}, {0.5, "½×"}};

static guint seek_signal, speed_changed_signal;

void hop_transport_update(HopTransport *self, const HopRun *run) {
  const HopTape *tape = hop_run_tape(run);
  const HopRules *rules = &tape->playback.world->rules;
  double second = (double)hop_rules_ticks(rules, 1000);
  gtk_adjustment_configure(gtk_range_get_adjustment(self->position), (double)tape->after.tick, 0,
                           (double)hop_tape_length(tape), second, 5 * second, 0);

  g_autofree char *now = hop_duration_text(rules, tape->after.tick);
  g_autofree char *length = hop_duration_text(rules, hop_tape_length(tape));
  g_autofree char *time = g_strdup_printf("%s / %s", now, length);
  gtk_label_set_label(self->time, time);
  hop_show_play_or_pause(self->toggle, hop_run_phase(run) == HOP_RUN_PLAYING);
}

double hop_transport_speed(HopTransport *self) {
  return speeds[self->speed].factor;
}

static void show_speed(HopTransport *self) {
  gtk_button_set_label(self->speed_button, speeds[self->speed].label);
}

void hop_transport_change_speed(HopTransport *self) {
  self->speed = (self->speed + 1) % G_N_ELEMENTS(speeds);
  show_speed(self);
  g_signal_emit(self, speed_changed_signal, 0);
}

static gboolean on_change_value(HopTransport *self, GtkScrollType scroll, double tick) {
  g_signal_emit(self, seek_signal, 0, (gint64)tick);
  return GDK_EVENT_STOP;
}

static void hop_transport_class_init(HopTransportClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("play/transport.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopTransport, toggle);
  gtk_widget_class_bind_template_child(widget_class, HopTransport, speed_button);
  gtk_widget_class_bind_template_child(widget_class, HopTransport, position);
  gtk_widget_class_bind_template_child(widget_class, HopTransport, time);
  gtk_widget_class_bind_template_callback(widget_class, on_change_value);
  gtk_widget_class_bind_template_callback(widget_class, hop_transport_change_speed);
  seek_signal = g_signal_new("seek", HOP_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                             nullptr, G_TYPE_NONE, 1, G_TYPE_INT64);
  speed_changed_signal = g_signal_new("speed-changed", HOP_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0,
                                      nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void hop_transport_init(HopTransport *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  show_speed(self);
}
