/* The painter's images of pictures. Those least recently used make way for new ones. */
#pragma once

#include "render/canvas.h"

#define HOP_CACHE_BYTES ((gsize)96 << 20)

typedef struct {
  const HopPicture *picture;
  HopPose pose;
  HopPalette palette;
  int width, height;
  int unused; /* Leaves no padding, as keys are compared by their bytes. */
} HopSpriteKey;

/* NULL if there is none. The image lasts until the next is kept. */
cairo_surface_t *hop_cache_find(HopPainter *painter, const HopSpriteKey *key);
/* Takes over the caller's reference. */
void hop_cache_keep(HopPainter *painter, const HopSpriteKey *key, cairo_surface_t *image);
gsize hop_cache_size(const HopPainter *painter);

double hop_painter_scale(const HopPainter *painter);
