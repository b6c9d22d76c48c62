/* Places in a maze. The grid's top-left corner is the level's origin, so its rows lie below y = 0.
 */
#pragma once

#include "engine/walls.h"

constexpr HopMilli HOP_CELL = HOP_PX(40);
constexpr HopMilli HOP_HALF_CELL = HOP_CELL / 2;

/* The middle of a cell's side, in half cells from the top left: one of the two is odd. */
typedef struct {
  int across, down;
} HopSite;

typedef enum { HOP_SIDE_LEFT, HOP_SIDE_TOP, HOP_SIDE_RIGHT, HOP_SIDE_BOTTOM } HopSide;

/* Clockwise, and in the order of their inputs. */
typedef enum { HOP_NE, HOP_SE, HOP_SW, HOP_NW, HOP_WAY_COUNT } HopWay;

static inline HopBox hop_cell_box(HopCell cell) {
  return (HopBox){cell.column * HOP_CELL, -(cell.row + 1) * HOP_CELL, HOP_CELL, HOP_CELL};
}

static inline HopBox hop_walls_box(const HopWalls *walls) {
  return (HopBox){0, -walls->rows * HOP_CELL, walls->columns * HOP_CELL, walls->rows * HOP_CELL};
}

/* It may be off the grid. */
static inline HopCell hop_cell_at(HopPoint point) {
  return (HopCell){(int)((point.x - hop_mod(point.x, HOP_CELL)) / HOP_CELL),
                   (int)((-point.y - hop_mod(-point.y, HOP_CELL)) / HOP_CELL)};
}

static inline HopSite hop_site_of(HopCell cell, HopSide side) {
  return (HopSite){2 * cell.column + 1 + (side == HOP_SIDE_RIGHT) - (side == HOP_SIDE_LEFT),
                   2 * cell.row + 1 + (side == HOP_SIDE_BOTTOM) - (side == HOP_SIDE_TOP)};
}

static inline HopPoint hop_site_point(HopSite site) {
  return (HopPoint){site.across * HOP_HALF_CELL, -site.down * HOP_HALF_CELL};
}

/* For a point that is a site. */
static inline HopSite hop_site_at(HopPoint point) {
  return (HopSite){(int)(point.x / HOP_HALF_CELL), (int)(-point.y / HOP_HALF_CELL)};
}

static inline bool hop_sites_equal(HopSite a, HopSite b) {
  return a.across == b.across && a.down == b.down;
}

static inline bool hop_walls_have_site(const HopWalls *walls, HopSite site) {
  return site.across >= 0 && site.across <= 2 * walls->columns && site.down >= 0 &&
         site.down <= 2 * walls->rows;
}

/* The grid's nearest site to any point. */
HopSite hop_site_near(const HopWalls *walls, HopPoint point);

/* The cell that names a site, and its side: left or top, except on the right and bottom borders.
 * `walls` may be nullptr, for the largest grid. */
HopCell hop_site_name(const HopWalls *walls, HopSite site, HopSide *side);

/* Sites are numbered from 0 in reading order. */
static inline guint hop_site_number(int columns, HopSite site) {
  return (guint)(site.down * (2 * columns + 1) + site.across) / 2;
}

static inline HopSite hop_site_numbered(int columns, guint number) {
  return (HopSite){(int)(2 * number + 1) % (2 * columns + 1),
                   (int)(2 * number + 1) / (2 * columns + 1)};
}

static inline guint hop_site_count(int columns, int rows) {
  return (guint)((2 * columns + 1) * (2 * rows + 1) / 2);
}

static inline HopSite hop_site_step(HopSite site, HopWay way) {
  return (HopSite){site.across + (way == HOP_NE || way == HOP_SE ? 1 : -1),
                   site.down + (way == HOP_SE || way == HOP_SW ? 1 : -1)};
}

static inline HopWay hop_way_back(HopWay way) {
  return way ^ 2;
}

/* The wall that runs parallel to a step. */
static inline HopWall hop_way_wall(HopWay way) {
  return way % 2 == 0 ? HOP_WALL_RISING : HOP_WALL_FALLING;
}

/* The cell whose corner a step crosses. It may be off the grid. */
static inline HopCell hop_step_cell(HopSite from, HopWay way) {
  HopSite to = hop_site_step(from, way);
  return (HopCell){(MIN(from.across, to.across) + 2) / 2 - 1,
                   (MIN(from.down, to.down) + 2) / 2 - 1};
}
