/* The editor for one level, with its own header bar. Another level gets another editor.
 *
 * Signals:
 *   "may-leave": the answer to hop_editor_ask_to_leave(); there is none if the user stays
 *   "level-pasted" (HopLevel *): a level, for the handler to take, should be edited instead
 *   "reloaded" (HopEditor *): the file changed on disk, and this editor should take its place */
#pragma once

#include "edit/draft.h"

#include <adwaita.h>

#define HOP_TYPE_EDITOR hop_editor_get_type()
G_DECLARE_FINAL_TYPE(HopEditor, hop_editor, HOP, EDITOR, AdwBin)

/* Each takes the level. The first two have no file yet, and the second counts as unsaved work. */
HopEditor *hop_editor_new(HopLevel *level);
HopEditor *hop_editor_new_imported(HopLevel *level);
/* A level of a file that has no errors. One of a pack is edited in place. */
HopEditor *hop_editor_new_from_file(const char *path, HopFile *file, guint index);
HopEditor *hop_editor_new_from_stray(HopStray *stray);

const char *hop_editor_path(HopEditor *self);

/* Whether it holds the file that the draft is of, unchanged. */
bool hop_editor_gives_way_to(HopEditor *self, const HopStray *stray);

/* Asks about unsaved work, if there is any. */
void hop_editor_ask_to_leave(HopEditor *self);
/* To be called once leaving is certain: the draft goes too. */
void hop_editor_discard(HopEditor *self);
