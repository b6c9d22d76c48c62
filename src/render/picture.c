/* Pictures on a canvas: from the cache where that is quicker, and otherwise as vectors. */
#include "render/cache.h"

/* In pixels. */
#define SMALL_SPRITE 2e4
#define LARGEST_SPRITE 4e6
#define LONGEST_SPRITE 8192
/* With these two, no coordinate of a picture comes near Cairo's limit of 8 million. */
#define LARGEST_UNIT 256.0
#define LONGEST_PICTURE (24 * HOP_PATTERN_LENGTH)

/* One axis of a picture's box. */
typedef struct {
  double start, length; /* In device pixels. */
  double units;
} Extent;

static Extent trim(Extent extent, double seen_from, double seen_length) {
  if (extent.units <= LONGEST_PICTURE)
    return extent;
  double count = round(extent.units / HOP_PATTERN_LENGTH), pattern = extent.length / count;
  double first = fmax(floor((seen_from - extent.start) / pattern) - 2, 0);
  double last = fmin(ceil((seen_from + seen_length - extent.start) / pattern) + 2, count);
  return (Extent){extent.start + first * pattern, (last - first) * pattern,
                  (last - first) * HOP_PATTERN_LENGTH};
}

static void draw_vectors(const HopPen *pen, const HopPicture *picture, HopPose pose, Extent x,
                         Extent y) {
  const cairo_matrix_t headings[] = {
      [HOP_UP] = {1, 0, 0, 1, 0, 0},
      [HOP_DOWN] = {1, 0, 0, -1, 0, y.units},
      [HOP_LEFT] = {0, 1, 1, 0, 0, 0},
      [HOP_RIGHT] = {0, 1, -1, 0, x.units, 0},
  };
  hop_pen_push(pen, x.start, y.start, 0, x.length / x.units, y.length / y.units);
  cairo_transform(pen->cr, &headings[pose.heading]);
  if (hop_pose_is_sideways(pose))
    picture->draw(pen, y.units, x.units, pose);
  else
    picture->draw(pen, x.units, y.units, pose);
  hop_pen_pop(pen);
}

/* NULL if the picture is better drawn as vectors. */
static cairo_surface_t *find_sprite(const HopCanvas *canvas, const HopPicture *picture,
                                    HopPose pose, HopRect box, double unit, double margin) {
  HopRect all = hop_rect_grow(box, margin);
  double area = all.width * all.height;
  if (canvas->painter == NULL || area > LARGEST_SPRITE ||
      MAX(all.width, all.height) > LONGEST_SPRITE)
    return NULL;
  HopSpriteKey key = {
      picture, pose, canvas->palette, (int)box.width, (int)box.height, canvas->is_vector_file};
  cairo_surface_t *sprite;
  bool was_wanted = hop_cache_find(canvas->painter, &key, &sprite);
  if (sprite != NULL)
    return sprite;
  /* While the zoom changes no size comes twice, so a large sprite must be wanted twice. */
  if (!was_wanted && !canvas->zoom_lasts && area > SMALL_SPRITE) {
    hop_cache_keep(canvas->painter, &key, NULL);
    return NULL;
  }
  /* In a vector file a recording is written once, however often it is used. */
  sprite = canvas->is_vector_file
               ? cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                                &(HopRect){0, 0, all.width, all.height})
               : cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)all.width, (int)all.height);
  HopPen pen = {cairo_create(sprite), canvas->palette, unit};
  draw_vectors(&pen, picture, pose, (Extent){margin, box.width, box.width / unit},
               (Extent){margin, box.height, box.height / unit});
  cairo_destroy(pen.cr);
  hop_cache_keep(canvas->painter, &key, sprite);
  return sprite;
}

void hop_canvas_put(const HopCanvas *canvas, const HopPicture *picture, HopPose pose, HopRect box,
                    double opacity) {
  box = (HopRect){floor(box.x + 0.5), floor(box.y + 0.5), fmax(round(box.width), 1),
                  fmax(round(box.height), 1)};
  double unit = hop_pose_is_sideways(pose)
                    ? fmin(box.height / picture->width, box.width / picture->height)
                    : fmin(box.width / picture->width, box.height / picture->height);
  unit = fmin(unit, LARGEST_UNIT);
  double margin = ceil(picture->overhang * unit);
  HopRect all = hop_rect_grow(box, margin), seen = hop_rect_meet(canvas->window, all);
  if (seen.width == 0 || seen.height == 0 || opacity <= 0)
    return;

  cairo_t *cr = canvas->cr;
  cairo_surface_t *sprite = find_sprite(canvas, picture, pose, box, unit, margin);
  if (sprite != NULL) {
    cairo_set_source_surface(cr, sprite, all.x, all.y);
    cairo_paint_with_alpha(cr, opacity);
    return;
  }
  HopCanvas part = hop_canvas_layer(canvas, seen, opacity);
  if (canvas->painter != NULL && !canvas->is_vector_file) {
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_tolerance(cr, 0.3);
  }
  draw_vectors(&(HopPen){cr, canvas->palette, unit}, picture, pose,
               trim((Extent){box.x, box.width, box.width / unit}, seen.x, seen.width),
               trim((Extent){box.y, box.height, box.height / unit}, seen.y, seen.height));
  hop_canvas_end_layer(&part, opacity);
}

void hop_canvas_row(const HopCanvas *canvas, const HopPicture *picture, HopPose pose, HopRect first,
                    HopAxis axis) {
  bool upright = axis == HOP_AXIS_Y;
  double *place = upright ? &first.y : &first.x;
  double step = fmax(round(upright ? first.height : first.width), 1);
  double from = upright ? canvas->window.y : canvas->window.x;
  double to = from + (upright ? canvas->window.height : canvas->window.width);
  *place += floor((from - *place) / step) * step;
  while (*place < to) {
    hop_canvas_put(canvas, picture, pose, first, 1);
    *place += step;
  }
}

void hop_canvas_band(const HopCanvas *canvas, const HopPicture *picture, double left, double top,
                     double height) {
  /* Tiles are counted at their exact width, or far from `left` its rounding would add up. */
  double exact = picture->width * height / picture->height, width = fmax(round(exact), 1);
  hop_canvas_row(canvas, picture, (HopPose){0},
                 (HopRect){fmod(left / exact, 1) * width, top, width, height}, HOP_AXIS_X);
}
