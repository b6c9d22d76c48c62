#include "render/pixels.h"

constexpr int PLAIN_DIFFERENCE = 48;

Image *image_new(int width, int height) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  Image *image = cairo_create(surface);
  cairo_surface_destroy(surface);
  return image;
}

static const guint32 *row_of(Image *image, int y) {
  cairo_surface_t *surface = cairo_get_target(image);
  g_assert_cmpint(cairo_status(image), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush(surface);
  return (const void *)(cairo_image_surface_get_data(surface) +
                        (gsize)y * cairo_image_surface_get_stride(surface));
}

static cairo_rectangle_int_t all_of(Image *image) {
  cairo_surface_t *surface = cairo_get_target(image);
  return (cairo_rectangle_int_t){0, 0, cairo_image_surface_get_width(surface),
                                 cairo_image_surface_get_height(surface)};
}

guint32 image_pixel(Image *image, int x, int y) {
  return row_of(image, y)[x];
}

static bool differ(guint32 a, guint32 b) {
  for (; a != b; a >>= 8, b >>= 8) {
    if (ABS((int)(a & 0xff) - (int)(b & 0xff)) >= PLAIN_DIFFERENCE)
      return true;
  }
  return false;
}

Patch image_difference_in(Image *a, Image *b, cairo_rectangle_int_t area) {
  Patch patch = {0, G_MAXINT, G_MAXINT, 0, 0};
  for (int y = area.y; y < area.y + area.height; y++) {
    const guint32 *first = row_of(a, y), *second = row_of(b, y);
    for (int x = area.x; x < area.x + area.width; x++) {
      if (differ(first[x], second[x])) {
        patch = (Patch){patch.count + 1, MIN(patch.left, x), MIN(patch.top, y),
                        MAX(patch.right, x + 1), y + 1};
      }
    }
  }
  return patch;
}

Patch image_difference(Image *a, Image *b) {
  return image_difference_in(a, b, all_of(a));
}

Patch image_ink(Image *image) {
  g_autoptr(Image) clear = image_new(all_of(image).width, all_of(image).height);
  return image_difference(image, clear);
}

bool image_is_opaque(Image *image) {
  cairo_rectangle_int_t all = all_of(image);
  for (int y = 0; y < all.height; y++) {
    const guint32 *row = row_of(image, y);
    for (int x = 0; x < all.width; x++) {
      if (row[x] >> 24 != 0xff)
        return false;
    }
  }
  return true;
}

void set_theme(HopLevel *level, HopThemeId theme) {
  g_free(level->text[HOP_TEXT_THEME]);
  level->text[HOP_TEXT_THEME] = g_strdup(hop_theme_choices[theme].key);
}

Image *image_of_level(const HopScene *scene) {
  g_autoptr(HopPainter) painter = hop_painter_new();
  Image *image = image_new(scene->view.width, scene->view.height);
  hop_paint_level(painter, image, scene);
  return image;
}
