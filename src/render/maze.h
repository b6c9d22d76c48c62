/* What only a maze's editor draws. */
#pragma once

#include "engine/replay.h"
#include "render/painter.h"

/* The steps of `route` from the level's start, whatever stands in their way. */
void hop_paint_maze_route(HopPainter *painter, cairo_t *cr, const HopScene *scene,
                          const HopReplay *route);

/* Each is fitted to a square. */
void hop_paint_wall_icon(cairo_t *cr, HopWall wall, double size);
void hop_paint_goal_icon(cairo_t *cr, double size);
