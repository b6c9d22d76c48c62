#include "app/editor/canvas-private.h"

#include "app/editor/ink.h"
#include "app/widgets.h"

G_DEFINE_FINAL_TYPE(HopEditCanvas, hop_edit_canvas, GTK_TYPE_DRAWING_AREA)

static guint menu_wanted_signal;

HopPointer hop_edit_canvas_pointer(HopEditCanvas *self) {
  HopWorkspace *workspace = self->workspace;
  return (HopPointer){
      .at = workspace->aim,
      .slack = hop_view_length(&workspace->view, HOP_SLACK_PIXELS),
      .visible = hop_view_box(&workspace->view),
      .tick = workspace->tick,
      .extend = (self->modifiers & GDK_SHIFT_MASK) != 0,
      .free = (self->modifiers & GDK_CONTROL_MASK) != 0,
  };
}

static const char *cursor_name(HopEditCanvas *self) {
  static const char *const resizing[3][3] = {
      {"sw-resize", "s-resize", "se-resize"},
      {"w-resize", "grab", "e-resize"},
      {"nw-resize", "n-resize", "ne-resize"},
  };
  const HopToolPicture *picture = hop_tool_picture(self->workspace->tool);
  if (self->is_panning || self->space_is_down)
    return self->is_panning ? "grabbing" : "grab";
  switch (picture->target) {
  case HOP_TARGET_HANDLE:
    return resizing[picture->handle.side_y + 1][picture->handle.side_x + 1];
  case HOP_TARGET_FINISH:
    return self->workspace->level->game->forward == HOP_AXIS_X ? "col-resize" : "row-resize";
  case HOP_TARGET_PLACE:
    return "crosshair";
  default:
    return picture->target == HOP_TARGET_NOTHING ? "default" : "move";
  }
}

void hop_edit_canvas_aim(HopEditCanvas *self) {
  HopWorkspace *workspace = self->workspace;
  if (workspace->view.width == 0)
    return;
  if (!self->keys_have_aimed) {
    workspace->has_aim = self->has_pointer || hop_tool_is_pressed(workspace->tool);
    workspace->aim = hop_view_point(&workspace->view, self->x, self->y);
  }
  HopPointer pointer = hop_edit_canvas_pointer(self);
  if (workspace->has_aim)
    hop_tool_move(workspace->tool, &pointer);
  else
    hop_tool_cancel(workspace->tool);

  GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
  if (cursor == nullptr || !g_str_equal(gdk_cursor_get_name(cursor), cursor_name(self)))
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cursor_name(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void hop_edit_canvas_ask_for_menu(HopEditCanvas *self, double x, double y) {
  g_signal_emit(self, menu_wanted_signal, 0, (int)x, (int)y);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  HopEditCanvas *self = HOP_EDIT_CANVAS(area);
  hop_painter_set_scale(self->painter, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
  hop_ink_canvas(cr, self->workspace, self->painter, GTK_WIDGET(self));
}

static void resize(GtkDrawingArea *area, int width, int height) {
  hop_viewport_resize(HOP_EDIT_CANVAS(area)->workspace, width, height);
}

static void on_tool_changed(HopEditCanvas *self) {
  self->keys_aim = hop_tool_is_placing(self->workspace->tool);
  self->keys_have_aimed &= self->keys_aim;
  hop_edit_canvas_aim(self);
}

/* What is under the pointer may differ after an undo or a paste. */
static void on_changed(HopEditCanvas *self) {
  if (!hop_tool_is_pressed(self->workspace->tool))
    hop_edit_canvas_aim(self);
}

void hop_edit_canvas_bind(HopEditCanvas *self, HopWorkspace *workspace) {
  self->workspace = hop_workspace_hold(workspace, self);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, nullptr, nullptr);
  hop_edit_canvas_add_pointer_controllers(self);
  hop_edit_canvas_add_key_controllers(self);
  hop_follow(workspace, "redraw", G_CALLBACK(gtk_widget_queue_draw), self);
  hop_follow(workspace, "view-changed", G_CALLBACK(hop_edit_canvas_aim), self);
  hop_follow(workspace, "tool-changed", G_CALLBACK(on_tool_changed), self);
  hop_follow(workspace->document, "changed", G_CALLBACK(on_changed), self);
}

static void finalize(GObject *object) {
  hop_painter_free(HOP_EDIT_CANVAS(object)->painter);
  G_OBJECT_CLASS(hop_edit_canvas_parent_class)->finalize(object);
}

static void hop_edit_canvas_class_init(HopEditCanvasClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_DRAWING_AREA_CLASS(class)->resize = resize;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
  menu_wanted_signal =
      g_signal_new("menu-wanted", HOP_TYPE_EDIT_CANVAS, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                   nullptr, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void hop_edit_canvas_init(HopEditCanvas *self) {
  self->painter = hop_painter_new();
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
