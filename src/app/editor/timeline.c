/* At its start the slider shows each object where the file puts it. */
#include "app/editor/panels.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

constexpr int UNSOLVED_LENGTH_MS = 30000;

#define HOP_TYPE_TIMELINE hop_timeline_get_type()
G_DECLARE_FINAL_TYPE(HopTimeline, hop_timeline, HOP, TIMELINE, GtkBox)

struct _HopTimeline {
  GtkBox parent_instance;
  HopWorkspace *workspace;
  GtkAdjustment *ticks;
  GtkLabel *time;
};

G_DEFINE_FINAL_TYPE(HopTimeline, hop_timeline, GTK_TYPE_BOX)

static void show_time(HopTimeline *self) {
  double tick_seconds = (double)self->workspace->level->rules.tick_ms / G_USEC_PER_SEC;
  g_autofree char *text =
      g_strdup_printf(_("%.1f / %.0f s"), gtk_adjustment_get_value(self->ticks) * tick_seconds,
                      gtk_adjustment_get_upper(self->ticks) * tick_seconds);
  hop_label_show(self->time, text);
}

static void on_slid(HopTimeline *self) {
  gint64 tick = (gint64)gtk_adjustment_get_value(self->ticks);
  hop_workspace_set_tick(self->workspace, tick > 0 ? tick : -1);
  show_time(self);
}

static void on_proof_changed(HopTimeline *self) {
  const HopRules *rules = &self->workspace->level->rules;
  const HopReplay *route = hop_adviser_judgement(self->workspace->adviser)->replay;
  double length = route != nullptr ? (double)route->ticks : gtk_adjustment_get_upper(self->ticks);
  if (length == 0)
    length = (double)hop_rules_ticks(rules, UNSOLVED_LENGTH_MS);
  gtk_adjustment_configure(self->ticks, MIN(gtk_adjustment_get_value(self->ticks), length), 0,
                           length, 1, (double)hop_rules_ticks(rules, 1000), 0);
  show_time(self);
}

GtkWidget *hop_timeline_new(HopWorkspace *workspace) {
  HopTimeline *self = g_object_new(HOP_TYPE_TIMELINE, nullptr);
  self->workspace = hop_workspace_hold(workspace, self);
  hop_follow(workspace, "proof-changed", G_CALLBACK(on_proof_changed), self);
  hop_follow(self->ticks, "value-changed", G_CALLBACK(on_slid), self);
  on_proof_changed(self);
  return GTK_WIDGET(self);
}

static void hop_timeline_class_init(HopTimelineClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("editor/timeline.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopTimeline, ticks);
  gtk_widget_class_bind_template_child(widget_class, HopTimeline, time);
}

static void hop_timeline_init(HopTimeline *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
