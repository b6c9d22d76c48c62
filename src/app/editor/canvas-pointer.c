/* The mouse, the touchpad and fingers on the canvas. */
#include "app/editor/canvas-private.h"

#include "app/editor/viewport.h"
#include "app/widgets.h"
#include "edit/selection.h"

#include <math.h>

constexpr double WHEEL_STEP = 80.0;
constexpr double WHEEL_ZOOM = 1.2;
/* A drag this near an edge scrolls, at this many pixels a second for each pixel of the way. */
constexpr double EDGE_ZONE = 12.0;
constexpr double EDGE_SPEED = 14.0;

static void note_pointer(HopEditCanvas *self, GtkEventController *controller, double x, double y) {
  self->keys_have_aimed &= x == self->x && y == self->y;
  self->x = x;
  self->y = y;
  self->modifiers = gtk_event_controller_get_current_event_state(controller);
}

static void on_motion(HopEditCanvas *self, double x, double y, GtkEventController *controller) {
  self->has_pointer = true;
  if (self->is_panning || hop_tool_is_pressed(self->workspace->tool))
    return;
  note_pointer(self, controller, x, y);
  hop_edit_canvas_aim(self);
}

static void on_leave(HopEditCanvas *self) {
  self->has_pointer = false;
  hop_edit_canvas_aim(self);
}

static double past_edge(double at, double size) {
  double past = at - CLAMP(at, EDGE_ZONE, size - EDGE_ZONE);
  return CLAMP(past, -120, 120);
}

static gboolean scroll_at_edge(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  HopEditCanvas *self = HOP_EDIT_CANVAS(widget);
  const HopView *view = &self->workspace->view;
  double right = past_edge(self->x, view->width), down = past_edge(self->y, view->height);
  if (!hop_tool_is_pressed(self->workspace->tool) || (right == 0 && down == 0)) {
    self->edge_scroll = 0;
    return G_SOURCE_REMOVE;
  }
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  double seconds = CLAMP((double)(now - self->edge_scroll_time) / G_USEC_PER_SEC, 0, 0.05);
  self->edge_scroll_time = now;
  hop_viewport_pan(self->workspace, right * EDGE_SPEED * seconds, down * EDGE_SPEED * seconds);
  return G_SOURCE_CONTINUE;
}

static void open_menu(HopEditCanvas *self) {
  HopDocument *document = self->workspace->document;
  HopPointer pointer = hop_edit_canvas_pointer(self);
  gint object = hop_pick(document, pointer.at, pointer.slack / 2, pointer.tick);
  if (object != HOP_NO_OBJECT && !hop_document_is_selected(document, object))
    hop_select_one(document, object);
  hop_edit_canvas_ask_for_menu(self, self->x, self->y);
}

static void on_drag_begin(HopEditCanvas *self, double x, double y, GtkGesture *drag) {
  /* First, so that a number being typed goes to the object that it was meant for. */
  gtk_widget_grab_focus(GTK_WIDGET(self));
  note_pointer(self, GTK_EVENT_CONTROLLER(drag), x, y);
  self->keys_aim = self->keys_have_aimed = false;
  self->workspace->aim = hop_view_point(&self->workspace->view, x, y);
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
  if (button == GDK_BUTTON_SECONDARY) {
    open_menu(self);
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_DENIED);
  } else if (button == GDK_BUTTON_MIDDLE || self->space_is_down) {
    self->is_panning = true;
  } else if (button == GDK_BUTTON_PRIMARY) {
    HopPointer pointer = hop_edit_canvas_pointer(self);
    hop_tool_press(self->workspace->tool, &pointer);
  }
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_update(HopEditCanvas *self, double dx, double dy, GtkGestureDrag *drag) {
  double x, y, last_x = self->x, last_y = self->y;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  note_pointer(self, GTK_EVENT_CONTROLLER(drag), x + dx, y + dy);
  if (self->is_panning) {
    hop_viewport_pan(self->workspace, last_x - self->x, last_y - self->y);
    return;
  }
  hop_edit_canvas_aim(self);
  if (self->edge_scroll == 0) {
    self->edge_scroll_time = g_get_monotonic_time();
    self->edge_scroll =
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_at_edge, nullptr, nullptr);
  }
}

static void on_drag_end(HopEditCanvas *self) {
  self->is_panning = false;
  hop_tool_release(self->workspace->tool);
  hop_edit_canvas_aim(self);
}

static void on_drag_cancel(HopEditCanvas *self) {
  hop_tool_cancel(self->workspace->tool);
}

static gboolean on_scroll(HopEditCanvas *self, double dx, double dy,
                          GtkEventControllerScroll *scroll) {
  HopWorkspace *workspace = self->workspace;
  GdkModifierType held = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
  bool is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
  double step = is_wheel ? WHEEL_STEP : 1;
  if (held & GDK_CONTROL_MASK) {
    hop_viewport_zoom(workspace, workspace->view.zoom * pow(WHEEL_ZOOM, -dy * step / WHEEL_STEP),
                      self->x, self->y);
    return GDK_EVENT_STOP;
  }
  /* A wheel goes along the level, and across it with Shift. */
  bool is_shifted = (held & GDK_SHIFT_MASK) != 0;
  bool lies_flat = workspace->level->game->forward == HOP_AXIS_X && !workspace->craft->is_grid;
  if (is_wheel && dx == 0 && lies_flat != is_shifted)
    hop_viewport_pan(workspace, dy * step, 0);
  else
    hop_viewport_pan(workspace, dx * step, dy * step);
  return GDK_EVENT_STOP;
}

static void on_pinch_begin(HopEditCanvas *self, GdkEventSequence *sequence, GtkGesture *pinch) {
  hop_tool_cancel(self->workspace->tool);
  gtk_gesture_get_bounding_box_center(pinch, &self->x, &self->y);
  self->zoom_at_pinch = self->workspace->view.zoom;
}

static void on_pinch(HopEditCanvas *self, double scale, GtkGesture *pinch) {
  double last_x = self->x, last_y = self->y;
  gtk_gesture_get_bounding_box_center(pinch, &self->x, &self->y);
  hop_viewport_pan(self->workspace, last_x - self->x, last_y - self->y);
  hop_viewport_zoom(self->workspace, self->zoom_at_pinch * scale, self->x, self->y);
}

void hop_edit_canvas_add_pointer_controllers(HopEditCanvas *self) {
  GtkEventController *motion = gtk_event_controller_motion_new();
  hop_follow(motion, "enter", G_CALLBACK(on_motion), self);
  hop_follow(motion, "motion", G_CALLBACK(on_motion), self);
  hop_follow(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(GTK_WIDGET(self), motion);

  GtkGesture *drag = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  hop_follow(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  hop_follow(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  hop_follow(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  hop_follow(drag, "cancel", G_CALLBACK(on_drag_cancel), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));

  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  hop_follow(scroll, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(GTK_WIDGET(self), scroll);

  GtkGesture *pinch = gtk_gesture_zoom_new();
  hop_follow(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
  hop_follow(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(pinch));
}
