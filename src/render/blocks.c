#include "render/blocks.h"

#include "render/objects.h"

constexpr int FEW_BLOCKS = 200;
/* The image's cells grow until it, and the work of filling it, are within these. */
constexpr int MOST_CELLS = 300000;
constexpr int MOST_WRITES = 800000;

static HopRgba block_rgba(const HopCanvas *canvas, HopKind kind, double opacity) {
  /* A block has no outline, so under a pale sky a pale one needs some ink in it. */
  HopRgba rgba = hop_rgba(canvas->palette, hop_looks[kind].colour);
  double brightness = (rgba.red + rgba.green + rgba.blue) / 3;
  if (!hop_theme_is_dark(canvas->palette.theme))
    rgba = hop_rgba_mix(rgba, hop_rgba(canvas->palette, HOP_INK), 0.6 * brightness * brightness);
  rgba.alpha = opacity;
  return rgba;
}

/* Each cell of the image is 2 to the power of `shift` pixels wide and high. */
static cairo_surface_t *bin(const HopCanvas *canvas, const HopBlock *blocks, guint count,
                            HopBlock bounds, int shift) {
  guint32 colours[HOP_KIND_COUNT];
  for (int kind = 0; kind < HOP_KIND_COUNT; kind++)
    colours[kind] = hop_rgba_pixel(block_rgba(canvas, kind, 1));
  cairo_surface_t *image = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, ((bounds.right - 1 - bounds.left) >> shift) + 1,
      ((bounds.bottom - 1 - bounds.top) >> shift) + 1);
  guint32 *cells = (guint32 *)cairo_image_surface_get_data(image);
  gsize stride = cairo_image_surface_get_stride(image) / sizeof *cells;
  for (const HopBlock *block = blocks; block < blocks + count; block++) {
    int left = (block->left - bounds.left) >> shift;
    int right = (block->right - 1 - bounds.left) >> shift;
    int bottom = (block->bottom - 1 - bounds.top) >> shift;
    guint32 colour = colours[block->kind];
    for (int row = (block->top - bounds.top) >> shift; row <= bottom; row++) {
      for (int column = left; column <= right; column++)
        cells[row * stride + column] = colour;
    }
  }
  cairo_surface_mark_dirty(image);
  return image;
}

static gint64 area_of(HopBlock block) {
  return (gint64)(block.right - block.left) * (block.bottom - block.top);
}

void hop_paint_blocks(const HopCanvas *canvas, const HopBlock *blocks, guint count,
                      double opacity) {
  HopRect window = canvas->window;
  if (count <= FEW_BLOCKS || canvas->is_vector_file) {
    for (guint place = 0; place < count; place++) {
      HopBlock block = blocks[place];
      hop_canvas_fill_rgba(canvas,
                           (HopRect){window.x + block.left, window.y + block.top,
                                     block.right - block.left, block.bottom - block.top},
                           block_rgba(canvas, block.kind, opacity));
    }
    return;
  }
  HopBlock bounds = blocks[0];
  gint64 area = 0;
  for (const HopBlock *block = blocks; block < blocks + count; block++) {
    bounds = (HopBlock){MIN(bounds.left, block->left), MIN(bounds.top, block->top),
                        MAX(bounds.right, block->right), MAX(bounds.bottom, block->bottom)};
    area += area_of(*block);
  }
  int shift = 0;
  while (area >> 2 * shift > MOST_WRITES || area_of(bounds) >> 2 * shift > MOST_CELLS)
    shift++;

  cairo_surface_t *image = bin(canvas, blocks, count, bounds, shift);
  HopPen pen = hop_canvas_pen(canvas, window.x + bounds.left, window.y + bounds.top, 1 << shift);
  cairo_set_source_surface(canvas->cr, image, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(canvas->cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha(canvas->cr, opacity);
  hop_pen_pop(&pen);
  cairo_surface_destroy(image);
}
