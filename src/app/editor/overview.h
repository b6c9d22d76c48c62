/* A strip along the canvas with the whole level, its problems and its difficulty. It scrolls the
 * canvas. */
#pragma once

#include "app/editor/workspace.h"

#include <gtk/gtk.h>

#define HOP_TYPE_OVERVIEW hop_overview_get_type()
G_DECLARE_FINAL_TYPE(HopOverview, hop_overview, HOP, OVERVIEW, GtkDrawingArea)

GtkWidget *hop_overview_new(HopWorkspace *workspace);
