/* The level on screen, and the pointer and keys on it.
 *
 * Signals:
 *   "menu-wanted" (int x, int y) */
#pragma once

#include "app/editor/workspace.h"

#include <gtk/gtk.h>

/* How near, in pixels on the screen, counts as on something. */
#define HOP_CANVAS_SLACK 8

#define HOP_TYPE_CANVAS hop_canvas_get_type()
G_DECLARE_FINAL_TYPE(HopCanvas, hop_canvas, HOP, CANVAS, GtkDrawingArea)

void hop_canvas_bind(HopCanvas *self, HopWorkspace *workspace);
