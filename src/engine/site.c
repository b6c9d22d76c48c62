#include "engine/site.h"

HopSite hop_site_near(const HopWalls *walls, HopPoint point) {
  HopBox grid = hop_walls_box(walls);
  point = (HopPoint){CLAMP(point.x, 1, grid.width - 1), CLAMP(point.y, grid.y + 1, -1)};
  HopCell cell = hop_cell_at(point);
  HopPoint middle = hop_box_middle(hop_cell_box(cell));
  HopMilli right = point.x - middle.x, up = point.y - middle.y;
  if (ABS(right) >= ABS(up))
    return hop_site_of(cell, right > 0 ? HOP_SIDE_RIGHT : HOP_SIDE_LEFT);
  return hop_site_of(cell, up > 0 ? HOP_SIDE_TOP : HOP_SIDE_BOTTOM);
}

HopCell hop_site_name(const HopWalls *walls, HopSite site, HopSide *side) {
  HopCell cell = {site.across / 2, site.down / 2};
  *side = site.across % 2 == 0 ? HOP_SIDE_LEFT : HOP_SIDE_TOP;
  if (site.across == 2 * HOP_MAX_CELLS || (walls != nullptr && site.across == 2 * walls->columns)) {
    *side = HOP_SIDE_RIGHT;
    cell.column--;
  } else if (site.down == 2 * HOP_MAX_CELLS || (walls != nullptr && site.down == 2 * walls->rows)) {
    *side = HOP_SIDE_BOTTOM;
    cell.row--;
  }
  return cell;
}
