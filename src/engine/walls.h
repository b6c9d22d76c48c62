/* The grid of a maze. Walls are a shared value: whoever holds a reference sees no change but their
 * own, and any number of threads may hold one. To edit, take a reference and set cells:
 *
 *   HopWalls *draft = hop_walls_ref(level->walls);
 *   hop_walls_set(&draft, cell, HOP_WALL_RISING);
 *
 * The first change copies the list of rows, and the first in each row copies that row. */
#pragma once

#include "engine/units.h"

constexpr int HOP_MAX_CELLS = 2000; /* Each way. */

typedef enum {
  HOP_WALL_NONE,
  HOP_WALL_RISING,  /* ╱ */
  HOP_WALL_FALLING, /* ╲ */
} HopWall;

/* Counted from the top left. */
typedef struct {
  int column, row;
} HopCell;

/* A cell's contents: in a level just a HopWall, and in play the marks of engine/maze.h too. */
typedef guint16 HopTile;

constexpr int HOP_TILE_WALL = 3;

typedef struct {
  gatomicrefcount references;
  HopTile tiles[];
} HopWallRow;

/* Two rows at one address are equal. */
typedef struct {
  gatomicrefcount references;
  int columns, rows;
  HopWallRow *row[];
} HopWalls;

/* All open. Each size is from 1 to HOP_MAX_CELLS. */
HopWalls *hop_walls_new(int columns, int rows);
/* Cut, or filled with open cells, on the right and at the bottom. */
HopWalls *hop_walls_resized(const HopWalls *walls, int columns, int rows);
HopWalls *hop_walls_ref(const HopWalls *walls);
void hop_walls_unref(HopWalls *walls);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopWalls, hop_walls_unref)

/* Either may be nullptr. */
bool hop_walls_equal(const HopWalls *a, const HopWalls *b);

/* A row to write to, until the next hop_walls_ref(). `walls` may be replaced. */
HopTile *hop_walls_edit_row(HopWalls **walls, int row);
void hop_walls_set(HopWalls **walls, HopCell cell, HopTile tile);

static inline bool hop_walls_contain(const HopWalls *walls, HopCell cell) {
  return cell.column >= 0 && cell.column < walls->columns && cell.row >= 0 &&
         cell.row < walls->rows;
}

static inline HopTile hop_walls_tile(const HopWalls *walls, HopCell cell) {
  return walls->row[cell.row]->tiles[cell.column];
}

static inline HopWall hop_walls_get(const HopWalls *walls, HopCell cell) {
  return hop_walls_tile(walls, cell) & HOP_TILE_WALL;
}

/* An open cell stays open. */
static inline HopWall hop_wall_turned(HopWall wall) {
  return wall == HOP_WALL_NONE ? wall : wall ^ HOP_TILE_WALL;
}
