/* How a game's levels and runs are set in a picture: the calls of painter.h that differ. */
#pragma once

#include "render/canvas.h"

typedef void HopPaintLevel(HopPainter *painter, cairo_t *cr, const HopScene *scene);
typedef void HopPaintObject(HopPainter *painter, cairo_t *cr, const HopScene *scene,
                            const HopObject *object, double opacity);
typedef void HopPaintPlayer(HopPainter *painter, cairo_t *cr, const HopScene *scene, HopPoint at,
                            double opacity);
typedef void HopPaintThumbnail(HopPainter *painter, cairo_t *cr, const HopLevel *level, int width,
                               int height);
typedef void HopPaintFrame(HopPainter *painter, cairo_t *cr, const HopFrame *frame, int width,
                           int height);
typedef HopPoint HopFramePoint(const HopFrame *frame, int width, int height, double x, double y);

typedef struct {
  HopPaintLevel *level;
  HopPaintObject *object;
  HopPaintPlayer *player;
  HopPaintThumbnail *thumbnail;
  HopPaintFrame *frame;
  HopFramePoint *point;
  /* All that an export shows; nullptr if a level is long, and wraps into strips. */
  HopBox (*whole)(const HopLevel *level);
} HopStaging;

/* Seen from the side, in a landscape. */
extern const HopStaging hop_side_staging;
HopPaintLevel hop_side_paint_level;
HopPaintObject hop_side_paint_object;
HopPaintPlayer hop_side_paint_player;
HopPaintThumbnail hop_side_paint_thumbnail;
HopPaintFrame hop_side_paint_frame;

/* Until hop_canvas_end(). */
HopCanvas hop_scene_canvas(HopPainter *painter, cairo_t *cr, const HopScene *scene);
