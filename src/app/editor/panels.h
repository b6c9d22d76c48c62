/* The widgets round the canvas. Each follows the workspace, and edits it, by itself. */
#pragma once

#include "app/editor/workspace.h"

#include <adwaita.h>

/* The verdict, for the header bar. */
GtkWidget *hop_badge_new(HopWorkspace *workspace);
/* Every kind of object, to place, hide or lock; and the stamps. */
GtkWidget *hop_palette_new(HopWorkspace *workspace);
/* The time slider. */
GtkWidget *hop_timeline_new(HopWorkspace *workspace);
/* Errors and warnings. It hides itself when there are none. */
GtkWidget *hop_problems_new(HopWorkspace *workspace);

/* The pages of the sidebar. */
GtkWidget *hop_inspector_new(HopWorkspace *workspace);
GtkWidget *hop_maze_panel_new(HopWorkspace *workspace);
GtkWidget *hop_level_panel_new(HopWorkspace *workspace);
GtkWidget *hop_object_list_new(HopWorkspace *workspace);
GtkWidget *hop_history_list_new(HopWorkspace *workspace);

/* The key that picks the palette's entry at `place`, counted from 0; nullptr past the last key. */
const char *hop_palette_key(guint place);

/* Selects what the finding is about, and brings it into view. */
void hop_problems_go_to(HopWorkspace *workspace, const HopFinding *finding);
