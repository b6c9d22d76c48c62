#include "app/play/stage.h"

#include "app/widgets.h"

struct _HopStage {
  GtkWidget parent_instance;
  HopPainter *painter;
  HopRun *run;
  HopThemeId theme;
  HopHands hands;
  guint ticking;
};

G_DEFINE_FINAL_TYPE(HopStage, hop_stage, GTK_TYPE_WIDGET)

static guint advanced_signal, pressed_signal;

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  HopStage *self = HOP_STAGE(widget);
  if (self->run != nullptr && gtk_widget_get_mapped(widget)) {
    gint64 now_us = gdk_frame_clock_get_frame_time(clock);
    g_signal_emit(self, advanced_signal, 0, hop_run_advance(self->run, &self->hands, now_us));
    gtk_widget_queue_draw(widget);
  }
  if (self->run != nullptr && gtk_widget_get_mapped(widget) && hop_run_is_moving(self->run))
    return G_SOURCE_CONTINUE;
  self->ticking = 0;
  return G_SOURCE_REMOVE;
}

void hop_stage_wake(HopStage *self) {
  if (self->ticking == 0)
    self->ticking = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, nullptr, nullptr);
}

void hop_stage_show(HopStage *self, HopRun *run, HopThemeId theme) {
  self->run = run;
  self->theme = theme;
  hop_stage_wake(self);
}

HopHands *hop_stage_hands(HopStage *self) {
  return &self->hands;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HopStage *self = HOP_STAGE(widget);
  if (self->run == nullptr)
    return;
  HopFrame frame = hop_run_frame(self->run);
  frame.theme = self->theme;
  frame.reduce_motion = !hop_may_animate(widget);

  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
  hop_painter_set_scale(self->painter, gtk_widget_get_scale_factor(widget));
  hop_paint_frame(self->painter, cr, &frame, width, height);
  cairo_destroy(cr);
}

static HopPoint point_of(HopStage *self, GdkEvent *event) {
  GtkWidget *widget = GTK_WIDGET(self);
  GtkNative *native = gtk_widget_get_native(widget);
  double x, y, native_x, native_y;
  gdk_event_get_position(event, &x, &y);
  gtk_native_get_surface_transform(native, &native_x, &native_y);
  gtk_widget_translate_coordinates(GTK_WIDGET(native), widget, x - native_x, y - native_y, &x, &y);

  HopFrame frame = hop_run_frame(self->run);
  return hop_frame_point(&frame, gtk_widget_get_width(widget), gtk_widget_get_height(widget), x, y);
}

static bool has_finger_down(const HopHands *hands) {
  for (guint place = 0; place < hands->held_count; place++)
    if (hands->held[place].control == HOP_CONTROL_POINT)
      return true;
  return false;
}

static void press(HopStage *self, GdkEvent *event, HopSource source, bool is_main) {
  HopControl control = is_main ? HOP_CONTROL_POINT : HOP_CONTROL_POINT2;
  if (hop_hands_press(&self->hands, source, control, point_of(self, event)))
    g_signal_emit(self, pressed_signal, 0, control);
}

/* Raw events, because a gesture follows one finger, and one steers while another shoots. */
static gboolean on_event(HopStage *self, GdkEvent *event) {
  if (self->run == nullptr)
    return GDK_EVENT_PROPAGATE;
  HopSource finger = {HOP_SOURCE_FINGER, (guintptr)gdk_event_get_event_sequence(event)};
  HopSource button = {HOP_SOURCE_BUTTON, GDK_BUTTON_PRIMARY};
  switch (gdk_event_get_event_type(event)) {
  case GDK_BUTTON_PRESS:
    button.id = gdk_button_event_get_button(event);
    press(self, event, button, button.id == GDK_BUTTON_PRIMARY);
    return GDK_EVENT_STOP;
  case GDK_MOTION_NOTIFY:
    hop_hands_move(&self->hands, button, point_of(self, event));
    return GDK_EVENT_PROPAGATE;
  case GDK_BUTTON_RELEASE:
    button.id = gdk_button_event_get_button(event);
    hop_hands_release(&self->hands, button);
    return GDK_EVENT_STOP;
  case GDK_TOUCH_BEGIN:
    press(self, event, finger, !has_finger_down(&self->hands));
    return GDK_EVENT_STOP;
  case GDK_TOUCH_UPDATE:
    hop_hands_move(&self->hands, finger, point_of(self, event));
    return GDK_EVENT_STOP;
  case GDK_TOUCH_END:
  case GDK_TOUCH_CANCEL:
    hop_hands_release(&self->hands, finger);
    return GDK_EVENT_STOP;
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

static void finalize(GObject *object) {
  hop_painter_free(HOP_STAGE(object)->painter);
  G_OBJECT_CLASS(hop_stage_parent_class)->finalize(object);
}

static void hop_stage_class_init(HopStageClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_WIDGET_CLASS(class)->snapshot = snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
  advanced_signal = g_signal_new("advanced", HOP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                 nullptr, G_TYPE_NONE, 1, G_TYPE_UINT);
  pressed_signal = g_signal_new("pressed", HOP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                nullptr, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void hop_stage_init(HopStage *self) {
  self->painter = hop_painter_new();
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  g_signal_connect(self, "map", G_CALLBACK(hop_stage_wake), nullptr);
  GtkEventController *events = gtk_event_controller_legacy_new();
  g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), self);
  gtk_widget_add_controller(GTK_WIDGET(self), events);
}
