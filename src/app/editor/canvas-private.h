#pragma once

#include "app/editor/canvas.h"

struct _HopEditCanvas {
  GtkDrawingArea parent_instance;
  HopWorkspace *workspace;
  HopPainter *painter;

  double x, y; /* The pointer. */
  bool has_pointer;
  GdkModifierType modifiers;
  bool is_panning, space_is_down;
  guint edge_scroll;
  gint64 edge_scroll_time;
  double zoom_at_pinch;

  bool keys_aim;        /* The arrow keys move the preview, not the selection. */
  bool keys_have_aimed; /* And they have, since the pointer last moved. */
};

HopPointer hop_edit_canvas_pointer(HopEditCanvas *self);
/* Tells the tool where the aim is now. */
void hop_edit_canvas_aim(HopEditCanvas *self);
void hop_edit_canvas_ask_for_menu(HopEditCanvas *self, double x, double y);

void hop_edit_canvas_add_pointer_controllers(HopEditCanvas *self);
void hop_edit_canvas_add_key_controllers(HopEditCanvas *self);
