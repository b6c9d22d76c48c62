/* The painter's images of pictures. Those least recently used make way for new ones. */
#pragma once

#include "render/canvas.h"

#define HOP_CACHE_BYTES ((gsize)96 << 20)

typedef struct {
  const HopPicture *picture;
  HopPose pose;
  HopPalette palette;
  int width, height;
  int is_vectors; /* An int leaves no padding, as keys are compared by their bytes. */
} HopSpriteKey;

/* Whether the key has been kept. `image`, which may be NULL, lasts until the next is kept. */
bool hop_cache_find(HopPainter *painter, const HopSpriteKey *key, cairo_surface_t **image);
/* Takes over the caller's reference. With no image it only notes that the key was wanted. */
void hop_cache_keep(HopPainter *painter, const HopSpriteKey *key, cairo_surface_t *image);
gsize hop_cache_size(const HopPainter *painter);

double hop_painter_scale(const HopPainter *painter);
