/* For each HopCraft's part of the tool. */
#pragma once

#include "edit/tool.h"

struct HopTool {
  HopDocument *document;
  HopGrip grip;
  HopLevel *stamp;
  HopMilli grid;
  bool snaps_to_neighbours;
  HopToolPicture picture;

  /* These last for one gesture. */
  bool pressed, dragging;
  HopPointer press;
  GArray *selection_at_press;
  GArray *neighbours; /* Those in `neighbours_area`. */
  HopBox neighbours_area;
  GArray *stroke; /* Of HopPoint. */
  HopPoint stroke_end;
};

/* Each position of a drag starts again from the level as it was at the press. */
void hop_tool_redo_step(HopTool *tool, const char *label,
                        void (*apply)(HopTool *tool, const HopPointer *pointer),
                        const HopPointer *pointer);

HopSnap hop_box_snap(HopTool *tool, const HopPointer *pointer, bool with_selected);
void hop_box_aim(HopTool *tool, const HopPointer *pointer);
bool hop_box_press(HopTool *tool);
void hop_box_drag(HopTool *tool, const HopPointer *pointer);
void hop_box_click(HopTool *tool);
