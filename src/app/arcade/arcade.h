/* The player's side of the window: the library, play and results.
 *
 * Signals:
 *   edit-level (const HopLevel *)  Asks for an unsaved copy of the level in the editor.
 * It also works these actions of the window: win.open, win.new-level (a game's key),
 * win.edit-file (a path), win.show-help-overlay and app.about. */
#pragma once

#include <adwaita.h>

#define HOP_TYPE_ARCADE (hop_arcade_get_type())
G_DECLARE_FINAL_TYPE(HopArcade, hop_arcade, HOP, ARCADE, AdwBin)

/* Opens a level, a pack or a replay, or shows why it cannot. */
void hop_arcade_open(HopArcade *self, GFile *file);
