#include "engine/walls.h"

#include <string.h>

static HopWallRow *row_new(int columns, const HopWallRow *from, int from_columns) {
  HopWallRow *row = g_malloc0(sizeof *row + columns * sizeof(HopTile));
  g_atomic_ref_count_init(&row->references);
  if (from != nullptr)
    memcpy(row->tiles, from->tiles, MIN(columns, from_columns) * sizeof(HopTile));
  return row;
}

static HopWallRow *row_ref(HopWallRow *row) {
  g_atomic_ref_count_inc(&row->references);
  return row;
}

static void row_unref(HopWallRow *row) {
  if (g_atomic_ref_count_dec(&row->references))
    g_free(row);
}

HopWalls *hop_walls_resized(const HopWalls *walls, int columns, int rows) {
  HopWalls *resized = g_malloc(sizeof *resized + rows * sizeof(HopWallRow *));
  g_atomic_ref_count_init(&resized->references);
  resized->columns = columns;
  resized->rows = rows;
  for (int row = 0; row < rows; row++) {
    HopWallRow *old = row < walls->rows ? walls->row[row] : nullptr;
    resized->row[row] = old != nullptr && columns == walls->columns
                            ? row_ref(old)
                            : row_new(columns, old, walls->columns);
  }
  return resized;
}

HopWalls *hop_walls_new(int columns, int rows) {
  static const HopWalls nothing;
  return hop_walls_resized(&nothing, columns, rows);
}

HopWalls *hop_walls_ref(const HopWalls *walls) {
  HopWalls *shared = (HopWalls *)walls;
  g_atomic_ref_count_inc(&shared->references);
  return shared;
}

void hop_walls_unref(HopWalls *walls) {
  if (!g_atomic_ref_count_dec(&walls->references))
    return;
  for (int row = 0; row < walls->rows; row++)
    row_unref(walls->row[row]);
  g_free(walls);
}

bool hop_walls_equal(const HopWalls *a, const HopWalls *b) {
  if (a == b || a == nullptr || b == nullptr)
    return a == b;
  if (a->columns != b->columns || a->rows != b->rows)
    return false;
  for (int row = 0; row < a->rows; row++) {
    if (a->row[row] != b->row[row] &&
        memcmp(a->row[row]->tiles, b->row[row]->tiles, a->columns * sizeof(HopTile)) != 0)
      return false;
  }
  return true;
}

HopTile *hop_walls_edit_row(HopWalls **walls, int row) {
  if (!g_atomic_ref_count_compare(&(*walls)->references, 1)) {
    g_autoptr(HopWalls) shared = *walls;
    *walls = hop_walls_resized(shared, shared->columns, shared->rows);
  }
  HopWallRow *old = (*walls)->row[row];
  if (!g_atomic_ref_count_compare(&old->references, 1)) {
    (*walls)->row[row] = row_new((*walls)->columns, old, (*walls)->columns);
    row_unref(old);
  }
  return (*walls)->row[row]->tiles;
}

void hop_walls_set(HopWalls **walls, HopCell cell, HopTile tile) {
  if (hop_walls_tile(*walls, cell) != tile)
    hop_walls_edit_row(walls, cell.row)[cell.column] = tile;
}
