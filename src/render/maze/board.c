#include "render/maze/board.h"

constexpr HopMilli KERB = HOP_PX(2);
constexpr int SMALLEST_END = 11;
constexpr int SMALLEST_SPIDER = 14;

HopBox hop_garden_box(const HopWalls *walls) {
  return hop_box_grow(hop_walls_box(walls), HOP_MAZE_VERGE);
}

void hop_paint_verge(const HopCanvas *canvas, const HopWalls *walls) {
  HopRect grid = hop_canvas_rect(canvas, hop_walls_box(walls));
  hop_canvas_fill_round(canvas, hop_canvas_rect(canvas, hop_garden_box(walls)), grid, HOP_LAWN);
  hop_canvas_fill_round(
      canvas, hop_rect_grow(grid, fmax(round(hop_canvas_length(canvas, KERB)), 1)), grid, HOP_INK);
}

static HopRect square_at(const HopCanvas *canvas, HopPoint middle, double units, double least) {
  double size = fmax(units * canvas->zoom, least * canvas->scale);
  return (HopRect){hop_canvas_x(canvas, middle.x) - size / 2,
                   hop_canvas_y(canvas, middle.y) - size / 2, size, size};
}

void hop_paint_marker(const HopCanvas *canvas, const HopPicture *picture, HopPose pose,
                      HopPoint middle, double least, double opacity) {
  hop_canvas_put(canvas, picture, pose, square_at(canvas, middle, picture->width, least), opacity);
}

void hop_paint_ends(const HopCanvas *canvas, HopPoint start, HopPoint goal) {
  hop_paint_marker(canvas, &hop_art_spool, (HopPose){}, start, SMALLEST_END, 1);
  hop_paint_marker(canvas, &hop_art_goal, (HopPose){}, goal, SMALLEST_END, 1);
}

void hop_paint_spider(const HopCanvas *canvas, HopPoint middle, const HopFigure *figure, int facing,
                      double opacity) {
  hop_paint_figure(canvas, &hop_art_spider,
                   square_at(canvas, middle, hop_art_spider.width, SMALLEST_SPIDER), figure, facing,
                   opacity);
}

double hop_view_start(HopSpan span, HopMilli focus, double length) {
  double low = (double)span.low / 1000, high = (double)span.high / 1000;
  if (length >= high - low)
    return (low + high - length) / 2;
  return CLAMP((double)focus / 1000 - length / 2, low, high - length);
}
