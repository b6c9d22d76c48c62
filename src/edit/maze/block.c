#include "edit/maze/block.h"

#include "edit/craft.h"

#include <string.h>

HopBlock hop_block_between(HopCell a, HopCell b) {
  return (HopBlock){MIN(a.column, b.column), MIN(a.row, b.row), ABS(a.column - b.column) + 1,
                    ABS(a.row - b.row) + 1};
}

HopBlock hop_block_whole(const HopWalls *walls) {
  return (HopBlock){0, 0, walls->columns, walls->rows};
}

HopBox hop_block_box(HopBlock block) {
  return (HopBox){block.column * HOP_CELL, -(block.row + block.rows) * HOP_CELL,
                  block.columns * HOP_CELL, block.rows * HOP_CELL};
}

HopCell hop_cell_near(const HopWalls *walls, HopPoint point) {
  HopBox grid = hop_walls_box(walls);
  return hop_cell_at((HopPoint){CLAMP(point.x, 0, grid.width - 1), CLAMP(point.y, grid.y + 1, 0)});
}

HopBlock hop_block_selected(HopDocument *document) {
  HopBox box = hop_document_block(document);
  return (HopBlock){(int)(box.x / HOP_CELL), (int)(-hop_box_top(box) / HOP_CELL),
                    (int)(box.width / HOP_CELL), (int)(box.height / HOP_CELL)};
}

/* A coin belongs to the cell that names its place, so two blocks side by side never share one. */
static bool holds(HopBlock block, const HopWalls *walls, const HopObject *object) {
  if (!hop_maze_holds(walls, object))
    return false;
  HopCell cell = hop_maze_cell_of(walls, object);
  return cell.column >= block.column && cell.column < block.column + block.columns &&
         cell.row >= block.row && cell.row < block.row + block.rows;
}

void hop_block_select(HopDocument *document, HopBlock block) {
  const HopLevel *level = hop_document_level(document);
  GArray *indices = hop_indices_new();
  for (guint index = 0; index < level->objects->len; index++) {
    if (holds(block, level->walls, hop_level_object(level, index)))
      g_array_append_val(indices, index);
  }
  hop_document_select_block(document, indices, hop_block_box(block));
}

void hop_block_copy_cells(HopWalls **to, HopCell at, const HopWalls *from, HopBlock block) {
  gsize size = block.columns * sizeof(HopTile);
  for (int row = 0; row < block.rows; row++) {
    HopTile *tiles = hop_walls_edit_row(to, at.row + row) + at.column;
    if (from != nullptr)
      memcpy(tiles, from->row[block.row + row]->tiles + block.column, size);
    else
      memset(tiles, HOP_WALL_NONE, size);
  }
}

static HopObject shifted(const HopObject *object, int columns, int rows) {
  HopObject moved = *object;
  moved.box.x += columns * HOP_CELL;
  moved.box.y -= rows * HOP_CELL;
  return moved;
}

HopLevel *hop_block_copy(const HopLevel *level, HopBlock block) {
  HopLevel *clip = hop_clip_new(level);
  hop_walls_unref(clip->walls);
  clip->walls = hop_walls_new(block.columns, block.rows);
  hop_block_copy_cells(&clip->walls, (HopCell){}, level->walls, block);
  clip->goal = hop_site_point(hop_site_near(clip->walls, clip->goal));
  for (guint index = 0; index < level->objects->len; index++) {
    if (holds(block, level->walls, hop_level_object(level, index))) {
      HopObject moved = shifted(hop_level_object(level, index), -block.column, -block.row);
      HopObject copy = hop_object_copy(&moved);
      g_array_append_val(clip->objects, copy);
    }
  }
  return clip;
}

HopCell hop_block_corner_for(const HopWalls *walls, const HopLevel *clip, HopPoint middle) {
  HopCell cell = hop_cell_near(walls, middle);
  int column =
      MIN(cell.column - (clip->walls->columns - 1) / 2, walls->columns - clip->walls->columns);
  int row = MIN(cell.row - (clip->walls->rows - 1) / 2, walls->rows - clip->walls->rows);
  return (HopCell){MAX(column, 0), MAX(row, 0)};
}

/* One on the right or bottom border stays on it. */
static HopPoint kept_on_grid(HopPoint point, const HopWalls *before, const HopWalls *after) {
  HopBox old = hop_walls_box(before), new = hop_walls_box(after);
  HopPoint wanted = {point.x == old.width ? new.width : point.x,
                     point.y == old.y ? new.y : point.y};
  return hop_site_point(hop_site_near(after, wanted));
}

void hop_maze_put_walls(HopDocument *document, HopWalls *walls) {
  g_autoptr(HopWalls) spare = walls;
  if (hop_walls_equal(walls, hop_document_level(document)->walls))
    return;
  HopLevel *level = hop_document_edit_settings(document);
  spare = level->walls;
  level->walls = walls;
  level->start = kept_on_grid(level->start, spare, walls);
  level->goal = kept_on_grid(level->goal, spare, walls);
}

/* Where the clip goes: all of it that the largest grid has room for. */
static HopBlock landing(const HopLevel *clip, HopCell at) {
  if (clip == nullptr)
    return (HopBlock){};
  return (HopBlock){at.column, at.row, MIN(clip->walls->columns, HOP_MAX_CELLS - at.column),
                    MIN(clip->walls->rows, HOP_MAX_CELLS - at.row)};
}

void hop_block_replace(HopDocument *document, HopBlock cleared, const HopLevel *clip, HopCell at) {
  const HopLevel *level = hop_document_level(document);
  HopBlock laid = landing(clip, at);
  GArray *gone = hop_indices_new();
  for (guint index = 0; index < level->objects->len; index++) {
    const HopObject *object = hop_level_object(level, index);
    if (holds(cleared, level->walls, object) || holds(laid, level->walls, object))
      g_array_append_val(gone, index);
  }

  int columns = MAX(level->walls->columns, laid.column + laid.columns);
  int rows = MAX(level->walls->rows, laid.row + laid.rows);
  HopWalls *walls = columns == level->walls->columns && rows == level->walls->rows
                        ? hop_walls_ref(level->walls)
                        : hop_walls_resized(level->walls, columns, rows);
  hop_block_copy_cells(&walls, (HopCell){cleared.column, cleared.row}, nullptr, cleared);
  if (clip != nullptr)
    hop_block_copy_cells(&walls, at, clip->walls, (HopBlock){0, 0, laid.columns, laid.rows});
  hop_maze_put_walls(document, walls);

  guint barred = hop_document_barred(document);
  for (guint index = 0; clip != nullptr && index < clip->objects->len; index++) {
    HopObject object = shifted(hop_level_object(clip, index), at.column, at.row);
    if (hop_maze_holds(level->walls, &object) && !(barred & HOP_BIT(object.kind)))
      hop_document_add(document, &object);
  }
  hop_document_select(document, gone);
  hop_document_remove_selected(document);
  hop_block_select(document, clip != nullptr ? laid : cleared);
}
