/* The edits that users make to a maze. Each is one step of the history. */
#pragma once

#include "edit/maze/block.h"

/* New cells are open, and objects that the grid no longer holds are deleted. */
void hop_maze_resize(HopDocument *document, int columns, int rows);
/* The same within a step that is open. */
void hop_maze_put_size(HopDocument *document, int columns, int rows);

/* Random walls in the selected block, or else everywhere. */
void hop_maze_fill(HopDocument *document, guint64 seed);

/* These are the maze's part in HopCraft. */
void hop_maze_erase(HopDocument *document);
void hop_maze_duplicate(HopDocument *document);
void hop_maze_mirror(HopDocument *document, HopAxis axis);
HopLevel *hop_maze_clip(HopDocument *document);
/* A maze level, or lines of walls. */
HopLevel *hop_maze_read_clip(const char *text, const HopLevel *target, GError **error);
void hop_maze_paste(HopDocument *document, const HopLevel *clip, const HopPoint *pointer,
                    HopBox visible, HopMilli grid);
bool hop_maze_is_blank(const HopLevel *level);
