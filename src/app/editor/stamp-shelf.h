/* The saved stamps, under the palette. */
#pragma once

#include "app/editor/workspace.h"

#include <adwaita.h>

GtkWidget *hop_stamp_shelf_new(HopWorkspace *workspace);

/* Asks for a name, and saves the selection under it. */
void hop_stamp_shelf_offer_to_save(HopWorkspace *workspace, GtkWidget *editor);
