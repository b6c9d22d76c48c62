/* The painter's images of pictures. Those least recently used make way for new ones. */
#pragma once

#include "render/canvas.h"

constexpr gsize HOP_MAX_SPRITE_BYTES = (gsize)96 << 20;

typedef struct {
  const HopPicture *picture;
  HopPose pose;
  HopPalette palette;
  int width, height;
  int is_vectors; /* An int leaves no padding, as keys are compared by their bytes. */
} HopSpriteKey;

typedef struct {
  cairo_surface_t *image; /* nullptr only notes that the key was wanted. */
  HopRect box;            /* Where the picture's box is in the image. */
  double zoom;            /* Of the canvas that it was made for. */
} HopSprite;

/* nullptr if the key has not been kept. The sprite lasts until the next is kept. */
const HopSprite *hop_sprite_find(HopPainter *painter, const HopSpriteKey *key);
/* Takes over the caller's reference to the image. */
void hop_sprite_keep(HopPainter *painter, const HopSpriteKey *key, HopSprite sprite);
gsize hop_sprite_bytes(const HopPainter *painter);

double hop_painter_scale(const HopPainter *painter);
/* Called once for each picture of a level. It is zooming if the last two differ. */
void hop_painter_note_zoom(HopPainter *painter, double zoom);
bool hop_painter_is_zooming(const HopPainter *painter);
