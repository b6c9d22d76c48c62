/* The part of a maze that is in view. There may be millions of cells, which is far too many for
 * Cairo to take one at a time, so they are put together here, pixel by pixel, as one image. */
#pragma once

#include "render/canvas.h"

typedef struct {
  const HopCanvas *canvas;
  HopCell first, last; /* All that can be seen. `last` may come before `first`. */
  HopRect rect;
  cairo_surface_t *image; /* nullptr if each thing is drawn as it comes. */
} HopMosaic;

/* Lays the floor and the walls. `corridors` may be nullptr. The wall of `bare` is left out. */
HopMosaic hop_mosaic_begin(const HopCanvas *canvas, const HopWalls *board,
                           const HopCorridors *corridors, HopCell bare);
void hop_mosaic_finish(HopMosaic *mosaic);

/* A small picture of which there may be very many. */
typedef struct {
  const HopMosaic *mosaic;
  const HopPicture *picture;
  double size;
  cairo_surface_t *sprite;
  const guint32 *from;
  guint32 *to;
  int side;
} HopRubberStamp;

HopRubberStamp hop_mosaic_stamp(const HopMosaic *mosaic, const HopPicture *picture, HopMilli size);
void hop_rubber_stamp_press(const HopRubberStamp *stamp, HopPoint middle);
void hop_rubber_stamp_clear(HopRubberStamp *stamp);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HopRubberStamp, hop_rubber_stamp_clear)
