/* The level on screen, and the pointer and keys on it.
 *
 * Signals:
 *   "menu-wanted" (int x, int y) */
#pragma once

#include "app/editor/workspace.h"

#include <gtk/gtk.h>

#define HOP_TYPE_EDIT_CANVAS hop_edit_canvas_get_type()
G_DECLARE_FINAL_TYPE(HopEditCanvas, hop_edit_canvas, HOP, EDIT_CANVAS, GtkDrawingArea)

void hop_edit_canvas_bind(HopEditCanvas *self, HopWorkspace *workspace);
