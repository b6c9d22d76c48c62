/* Editing a maze. Its selection is a block of cells. */
#include "edit/craft.h"

#include "edit/maze/brushes.h"
#include "edit/maze/commands.h"
#include "edit/tool-private.h"
#include "format/write.h"

#include <glib/gi18n.h>

/* More than this at the normal zoom would be too small to paint. */
constexpr int HOME_COLUMNS = 48;
constexpr int HOME_ROWS = 36;

static HopBox bounds(const HopLevel *level) {
  return hop_walls_box(level->walls);
}

static HopBox home(const HopLevel *level) {
  const HopWalls *walls = level->walls;
  return hop_block_box(
      (HopBlock){0, 0, MIN(walls->columns, HOME_COLUMNS), MIN(walls->rows, HOME_ROWS)});
}

static char *locate(const HopLevel *level, const HopObject *object) {
  HopCell cell = hop_maze_cell_of(level->walls, object);
  return g_strdup_printf(_("column %d, row %d"), cell.column, cell.row);
}

static HopMilli key_step(const HopTool *tool, bool is_fine) {
  return hop_maze_aims_at_sites(tool) ? HOP_HALF_CELL : HOP_CELL;
}

static HopPoint stride(const HopTool *tool) {
  return (HopPoint){HOP_CELL * (tool->stamp != nullptr ? tool->stamp->walls->columns : 1), 0};
}

static void select_all(HopDocument *document) {
  hop_block_select(document, hop_block_whole(hop_document_level(document)->walls));
}

/* The keys move the block's outline, or with Shift its far corner; the first press makes one. */
static bool nudge(HopTool *tool, const HopPointer *keys, int right, int up) {
  const HopWalls *walls = hop_document_level(tool->document)->walls;
  HopBlock block = hop_block_selected(tool->document);
  if (block.columns == 0) {
    HopCell middle = hop_cell_near(walls, hop_box_middle(keys->visible));
    block = hop_block_between(middle, middle);
  } else if (keys->extend) {
    block.columns = CLAMP(block.columns + right, 1, walls->columns - block.column);
    block.rows = CLAMP(block.rows - up, 1, walls->rows - block.row);
  } else {
    block.column = CLAMP(block.column + right, 0, walls->columns - block.columns);
    block.row = CLAMP(block.row - up, 0, walls->rows - block.rows);
  }
  hop_block_select(tool->document, block);
  return true;
}

static char *write_clip(const HopLevel *clip) {
  g_autoptr(GBytes) bytes = hop_level_write(clip);
  return g_strndup(g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes));
}

static const HopBrush brushes[] = {
    HOP_BRUSH_RISING, HOP_BRUSH_FALLING, HOP_BRUSH_OPEN, HOP_BRUSH_TURN,
    HOP_BRUSH_WEAVE,  HOP_BRUSH_START,   HOP_BRUSH_GOAL,
};

const HopCraft hop_maze_craft = {
    .brushes = brushes,
    .brush_count = G_N_ELEMENTS(brushes),
    .is_grid = true,
    .bounds = bounds,
    .home = home,
    .is_blank = hop_maze_is_blank,
    .locate = locate,
    .aim = hop_maze_aim,
    .press = hop_maze_press,
    .drag = hop_maze_drag,
    .click = hop_maze_click,
    .key_step = key_step,
    .stride = stride,
    .select_all = select_all,
    .nudge = nudge,
    .erase = hop_maze_erase,
    .duplicate = hop_maze_duplicate,
    .mirror = hop_maze_mirror,
    .clip = hop_maze_clip,
    .write_clip = write_clip,
    .read_clip = hop_maze_read_clip,
    .paste = hop_maze_paste,
};
