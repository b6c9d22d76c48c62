/* What the pointer does in a maze: the tool's part in its HopCraft. */
#pragma once

#include "edit/tool.h"

void hop_maze_aim(HopTool *tool, const HopPointer *pointer);
bool hop_maze_press(HopTool *tool);
void hop_maze_drag(HopTool *tool, const HopPointer *pointer);
void hop_maze_click(HopTool *tool);

/* Whether what is held goes on a cell's side rather than in a cell. */
bool hop_maze_aims_at_sites(const HopTool *tool);
