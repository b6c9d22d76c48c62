/* What a maze at rest and a maze in play both show. */
#pragma once

#include "render/field.h"
#include "render/maze/mosaic.h"

/* The lawn round the grid, on which a start or a finish at the border stands. */
constexpr HopMilli HOP_MAZE_VERGE = HOP_CELL * 7 / 10;
#define HOP_NO_CELL ((HopCell){-1, -1})

/* The grid and its verge. */
HopBox hop_garden_box(const HopWalls *walls);
/* The verge, and a kerb round the grid. */
void hop_paint_verge(const HopCanvas *canvas, const HopWalls *walls);

/* A picture at its own size, or at `least` units of the caller's picture if that is more. */
void hop_paint_marker(const HopCanvas *canvas, const HopPicture *picture, HopPose pose,
                      HopPoint middle, double least, double opacity);
void hop_paint_ends(const HopCanvas *canvas, HopPoint start, HopPoint goal);
void hop_paint_spider(const HopCanvas *canvas, HopPoint middle, const HopFigure *figure, int facing,
                      double opacity);

/* Where a view of `length` begins, to hold `focus` and as much of `span` as it can. */
double hop_view_start(HopSpan span, HopMilli focus, double length);

HopPaintFrame hop_maze_paint_frame;
HopFramePoint hop_maze_frame_point;
