/* How each game is edited. The editor's widgets ask this table, and know no game themselves. */
#pragma once

#include "edit/tool.h"

typedef struct {
  /* The palette: these, and then the game's kinds of object. */
  const HopBrush *brushes;
  guint brush_count;
  /* Levels are a grid that is shown whole and counted in cells, not a course along an axis. */
  bool is_grid;

  /* A box round all that the level has, and one round what the normal zoom shows. */
  HopBox (*bounds)(const HopLevel *level);
  HopBox (*home)(const HopLevel *level);
  bool (*is_blank)(const HopLevel *level);
  /* Where an object is, in words. */
  char *(*locate)(const HopLevel *level, const HopObject *object);

  /* The tool's work. `aim` fills in its picture; `press` may say that a drag has begun. */
  void (*aim)(HopTool *tool, const HopPointer *pointer);
  bool (*press)(HopTool *tool);
  void (*drag)(HopTool *tool, const HopPointer *pointer);
  void (*click)(HopTool *tool);
  /* How far an arrow key moves the aim, and how far it moves on once Enter has placed something. */
  HopMilli (*key_step)(const HopTool *tool, bool is_fine);
  HopPoint (*stride)(const HopTool *tool);

  /* Commands on the selection. */
  void (*select_all)(HopDocument *document);
  /* An arrow key, `right` and `up` by -1, 0 or 1. False if there was nothing for it to move. */
  bool (*nudge)(HopTool *tool, const HopPointer *keys, int right, int up);
  void (*erase)(HopDocument *document);
  void (*duplicate)(HopDocument *document);
  void (*mirror)(HopDocument *document, HopAxis axis);

  /* A clip is a small level: a copy of the selection, for the clipboard or a stamp. */
  HopLevel *(*clip)(HopDocument *document);
  char *(*write_clip)(const HopLevel *clip);
  HopLevel *(*read_clip)(const char *text, const HopLevel *target, GError **error);
  /* `pointer` is nullptr if it is off the canvas. */
  void (*paste)(HopDocument *document, const HopLevel *clip, const HopPoint *pointer,
                HopBox visible, HopMilli grid);
} HopCraft;

extern const HopCraft hop_box_craft, hop_maze_craft;

const HopCraft *hop_craft_of(const HopLevel *level);

/* What the palette has at `place`, counted from 0; HOP_GRIP_SELECT past its end. */
HopGrip hop_palette_grip(const HopLevel *level, guint place);
/* Untranslated. */
const char *hop_grip_label(HopGrip grip);
const char *hop_grip_help(HopGrip grip);

/* An empty clip under the level's rules. */
HopLevel *hop_clip_new(const HopLevel *source);
