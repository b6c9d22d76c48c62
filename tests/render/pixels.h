/* Images to paint on, and what the tests measure in them. */
#pragma once

#include "render/painter.h"

/* A context on a clear image. */
typedef cairo_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_destroy)

Image *image_new(int width, int height);
/* Premultiplied 0xAARRGGBB. It fails the test if anything drawn so far has failed. */
guint32 image_pixel(Image *image, int x, int y);

/* The pixels that differ plainly between two images. */
typedef struct {
  int count;
  int left, top, right, bottom; /* `right` and `bottom` are just outside. */
} Patch;

Patch image_difference(Image *a, Image *b);
Patch image_difference_in(Image *a, Image *b, cairo_rectangle_int_t area);
/* The difference from a clear image. */
Patch image_ink(Image *image);
bool image_is_opaque(Image *image);

void set_theme(HopLevel *level, HopThemeId theme);
/* Through a new painter. */
Image *image_of_level(const HopScene *scene);
