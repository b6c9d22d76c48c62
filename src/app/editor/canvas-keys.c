/* The keys that mean something only on the canvas. The editor's commands have the others. */
#include "app/editor/canvas-private.h"

#include "app/editor/viewport.h"
#include "app/widgets.h"
#include "edit/selection.h"
#include "engine/site.h"

constexpr double SCROLL_STEP = 60.0;
constexpr int LONG_STRIDE = 10;

/* With no pointer on the canvas, the keys start from the middle of it. */
static void take_aim(HopEditCanvas *self) {
  HopWorkspace *workspace = self->workspace;
  if (!workspace->has_aim)
    workspace->aim = hop_box_middle(hop_view_box(&workspace->view));
  if (!self->keys_have_aimed && workspace->craft->is_grid)
    workspace->aim = hop_box_middle(hop_cell_box(hop_cell_at(workspace->aim)));
  workspace->has_aim = self->keys_have_aimed = true;
}

static void move_aim(HopEditCanvas *self, HopPoint by) {
  HopWorkspace *workspace = self->workspace;
  take_aim(self);
  workspace->aim = (HopPoint){workspace->aim.x + by.x, workspace->aim.y + by.y};
  hop_viewport_follow(workspace, (HopBox){workspace->aim.x, workspace->aim.y});
  hop_edit_canvas_aim(self);
}

static void on_arrow(HopEditCanvas *self, int right, int up) {
  HopWorkspace *workspace = self->workspace;
  HopPointer keys = hop_edit_canvas_pointer(self);
  int times = keys.extend ? LONG_STRIDE : 1;
  HopMilli step = workspace->craft->key_step(workspace->tool, keys.free) * times;
  if (self->keys_aim)
    move_aim(self, (HopPoint){step * right, step * up});
  else if (!workspace->craft->nudge(workspace->tool, &keys, right, up))
    hop_viewport_pan(workspace, SCROLL_STEP * right * times, -SCROLL_STEP * up * times);
  else if (hop_document_selection(workspace->document)->len <= 1)
    hop_viewport_reveal(workspace, hop_selection_bounds(workspace->document));
}

/* Places at the aim and steps on, so that pressing again lays a row. */
static void place(HopEditCanvas *self) {
  HopWorkspace *workspace = self->workspace;
  take_aim(self);
  self->keys_aim = true;
  HopPointer pointer = hop_edit_canvas_pointer(self);
  hop_tool_press(workspace->tool, &pointer);
  hop_tool_release(workspace->tool);
  move_aim(self, workspace->craft->stride(workspace->tool));
}

static void open_menu(HopEditCanvas *self) {
  HopWorkspace *workspace = self->workspace;
  const HopView *view = &workspace->view;
  HopPoint at = hop_box_middle(hop_has_selection(workspace->document)
                                   ? hop_selection_bounds(workspace->document)
                                   : hop_view_box(view));
  double x = hop_view_x(view, at.x), y = hop_view_y(view, at.y);
  hop_edit_canvas_ask_for_menu(self, CLAMP(x, 0, view->width), CLAMP(y, 0, view->height));
}

static bool act_on_key(HopEditCanvas *self, guint keyval) {
  switch (keyval) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    on_arrow(self, keyval == GDK_KEY_Left ? -1 : 1, 0);
    return true;
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    on_arrow(self, 0, keyval == GDK_KEY_Down ? -1 : 1);
    return true;
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    if (!hop_tool_is_placing(self->workspace->tool))
      return false;
    place(self);
    return true;
  case GDK_KEY_space:
    self->space_is_down = true;
    hop_edit_canvas_aim(self);
    return true;
  case GDK_KEY_F10:
  case GDK_KEY_Menu:
    if (keyval == GDK_KEY_F10 && !(self->modifiers & GDK_SHIFT_MASK))
      return false;
    open_menu(self);
    return true;
  default:
    return false;
  }
}

/* A key event's state is that from before it. */
static GdkModifierType modifier_of(guint keyval) {
  if (keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R)
    return GDK_SHIFT_MASK;
  return keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R ? GDK_CONTROL_MASK : 0;
}

static gboolean on_pressed(HopEditCanvas *self, guint keyval, guint keycode, GdkModifierType held) {
  self->modifiers = held | modifier_of(keyval);
  if (modifier_of(keyval) != 0)
    hop_edit_canvas_aim(self);
  return !(held & GDK_ALT_MASK) && !hop_tool_is_pressed(self->workspace->tool) &&
         act_on_key(self, keyval);
}

static void on_released(HopEditCanvas *self, guint keyval, guint keycode, GdkModifierType held) {
  self->modifiers = held & ~modifier_of(keyval);
  self->space_is_down &= keyval != GDK_KEY_space;
  hop_document_end_run(self->workspace->document);
  hop_edit_canvas_aim(self);
}

static void on_focus_left(HopEditCanvas *self) {
  self->space_is_down = false;
  self->modifiers = 0;
}

void hop_edit_canvas_add_key_controllers(HopEditCanvas *self) {
  GtkEventController *keys = gtk_event_controller_key_new();
  hop_follow(keys, "key-pressed", G_CALLBACK(on_pressed), self);
  hop_follow(keys, "key-released", G_CALLBACK(on_released), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);

  GtkEventController *focus = gtk_event_controller_focus_new();
  hop_follow(focus, "leave", G_CALLBACK(on_focus_left), self);
  gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
