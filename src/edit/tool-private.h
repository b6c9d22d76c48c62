/* Shared by tool.c, which finds what the pointer is on, and drag.c, which acts on it. */
#pragma once

#include "edit/tool.h"

struct HopTool {
  HopDocument *document;
  HopKind kind;
  GArray *stamp;
  HopMilli grid;
  bool snaps_to_neighbours;
  HopToolPicture picture;

  bool pressed, dragging;
  HopPointer press;
  GArray *selection_at_press;
  GArray *neighbours; /* Those in `neighbours_area`, found once for a gesture. */
  HopBox neighbours_area;
};

HopSnap hop_tool_snap(HopTool *tool, const HopPointer *pointer, bool with_selected);

/* Opens a step of the history if the target needs one. */
void hop_drag_begin(HopTool *tool);
void hop_drag_to(HopTool *tool, const HopPointer *pointer);
