/* A stack of pages, each with its own header bar, under one toast overlay: the arcade, and at
 * most one other, which is an editor, its welcome page or the faults of a file. */
#pragma once

#include "app/editor/editor.h"

#define HOP_TYPE_WINDOW (hop_window_get_type())
G_DECLARE_FINAL_TYPE(HopWindow, hop_window, HOP, WINDOW, AdwApplicationWindow)

/* It shows nothing until one of the calls below. Each asks first about unsaved work. */
HopWindow *hop_window_new(GtkApplication *application);

/* Opens a level, a pack or a replay to play; nullptr shows the library. */
void hop_window_play(HopWindow *self, const char *path);
/* Opens a level to edit, or "PACK#3" in place; nullptr shows the welcome page. This and the above
 * import a Tiled map into the editor. */
void hop_window_edit(HopWindow *self, const char *name);
/* Takes the level, which has no file. */
void hop_window_edit_level(HopWindow *self, HopLevel *level);
/* In a new window, if this one is busy with another level. */
void hop_window_recover(HopWindow *self, HopStray *stray);

/* Whether it shows anything but the arcade. */
bool hop_window_is_editing(HopWindow *self);
/* The file being edited, or nullptr. */
const char *hop_window_path(HopWindow *self);

void hop_window_add_actions(HopWindow *self);
