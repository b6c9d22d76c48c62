/* Pictures on a canvas: from the cache where that is quicker, and otherwise as vectors. */
#include "render/cache.h"

/* In pixels. */
constexpr double SMALL_SPRITE = 2e4;
constexpr double MEDIUM_SPRITE = 1e5;
constexpr double LARGEST_EDITOR_SPRITE = 1e6; /* A larger takes more than a frame to make. */
constexpr double LARGEST_SPRITE = 4e6;
constexpr int LONGEST_SPRITE = 8192;
/* In the units of work_of(), about half a microsecond. A frame in haste may take twice this. */
constexpr int WORK_IN_A_FRAME = 1600;
constexpr int SIZE_CLASSES_TO_DOUBLE = 24;
/* With these two, no coordinate of a picture comes near Cairo's limit of 8 million. */
constexpr double LARGEST_UNIT = 256.0;
constexpr int LONGEST_PICTURE = 24 * HOP_PATTERN_LENGTH;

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

/* A picture in its place on whole pixels. */
typedef struct {
  const HopPicture *picture;
  HopPose pose;
  HopRect box, all; /* Without its overhang, and with it. */
  HopRect seen;
  double unit, opacity;
} Placed;

static double area_of(HopRect rect) {
  return rect.width * rect.height;
}

/* Roughly how long making a sprite takes: a start, its edges and its pixels. */
static double work_of(HopRect rect) {
  return 60 + rect.width + rect.height + area_of(rect) / 200;
}

static void put_vectors(const HopCanvas *canvas, const Placed *placed) {
  HopRect box = placed->box, seen = placed->seen;
  double unit = placed->unit;
  HopCanvas part = hop_canvas_layer(canvas, seen, placed->opacity);
  if (canvas->painter != nullptr && !canvas->is_vector_file) {
    cairo_set_antialias(part.cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_tolerance(part.cr, 0.3);
  }
  draw_vectors(&(HopPen){part.cr, canvas->palette, unit}, placed->picture, placed->pose,
               trim((Extent){box.x, box.width, box.width / unit}, seen.x, seen.width),
               trim((Extent){box.y, box.height, box.height / unit}, seen.y, seen.height));
  hop_canvas_end_layer(&part, placed->opacity);
  if (canvas->haste != nullptr)
    canvas->haste->spent += work_of(seen) / 2;
}

static void put_sprite(const HopCanvas *canvas, const Placed *placed, const HopSprite *sprite) {
  cairo_set_source_surface(canvas->cr, sprite->image, placed->all.x, placed->all.y);
  cairo_paint_with_alpha(canvas->cr, placed->opacity);
}

static void put_stretched(const HopCanvas *canvas, const Placed *placed, const HopSprite *sprite) {
  cairo_matrix_t to_sprite;
  cairo_matrix_init_translate(&to_sprite, sprite->box.x, sprite->box.y);
  cairo_matrix_scale(&to_sprite, sprite->box.width / placed->box.width,
                     sprite->box.height / placed->box.height);
  cairo_matrix_translate(&to_sprite, -placed->box.x, -placed->box.y);
  HopCanvas part = hop_canvas_clip(canvas, placed->all);
  cairo_set_source_surface(part.cr, sprite->image, 0, 0);
  cairo_pattern_t *pattern = cairo_get_source(part.cr);
  cairo_pattern_set_matrix(pattern, &to_sprite);
  cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD); /* Or tiles would show their seams. */
  /* Smoothing is slower, and a large picture's lines are thick enough without. */
  cairo_pattern_set_filter(pattern, area_of(placed->seen) <= 2 * SMALL_SPRITE
                                        ? CAIRO_FILTER_BILINEAR
                                        : CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha(part.cr, placed->opacity);
  hop_canvas_end(&part);
}

static HopSprite make_sprite(const HopCanvas *canvas, const Placed *placed) {
  HopRect all = placed->all, box = placed->box;
  box.x -= all.x;
  box.y -= all.y;
  /* In a vector file a recording is written once, however often it is used. */
  cairo_surface_t *image =
      canvas->is_vector_file
          ? cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                           &(HopRect){0, 0, all.width, all.height})
          : cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)all.width, (int)all.height);
  HopPen pen = {cairo_create(image), canvas->palette, placed->unit};
  draw_vectors(&pen, placed->picture, placed->pose,
               (Extent){box.x, box.width, box.width / pen.unit},
               (Extent){box.y, box.height, box.height / pen.unit});
  cairo_destroy(pen.cr);
  if (canvas->haste != nullptr)
    canvas->haste->spent += work_of(all);
  return (HopSprite){image, box, canvas->zoom};
}

/* A length for a key that is the same at every zoom. Negative, unlike one in pixels. */
static int size_class(const HopCanvas *canvas, double length) {
  return (int)lround(SIZE_CLASSES_TO_DOUBLE * log2(fmax(length, 1) / canvas->zoom)) + G_MININT16;
}

typedef enum { AS_VECTORS, AS_NEW_SPRITE, AS_STRETCHED } Way;

/* A large sprite that is used once costs more than its vectors. */
static Way choose_at_leisure(const HopCanvas *canvas, const Placed *placed, bool was_wanted) {
  double area = area_of(placed->all);
  if (canvas->sizes == HOP_SIZES_LAST || area <= SMALL_SPRITE)
    return AS_NEW_SPRITE;
  bool will_be_shared = was_wanted && (canvas->sizes != HOP_SIZES_CHANGE || area <= MEDIUM_SPRITE);
  return will_be_shared ? AS_NEW_SPRITE : AS_VECTORS;
}

/* `earlier` is the picture's latest sprite at any zoom, or nullptr. */
static Way choose_in_haste(const HopCanvas *canvas, const Placed *placed, Way at_leisure,
                           const HopSprite *earlier) {
  HopHaste *haste = canvas->haste;
  bool is_zooming = canvas->sizes == HOP_SIZES_CHANGE;
  double staleness = earlier != nullptr ? fabs(log2(earlier->zoom / canvas->zoom)) : 0;
  if (staleness == 0 || staleness > 1) {
    /* There is nothing fit to stretch, so the next frames will be glad of a sprite. */
    bool has_time = haste->spent <= 2 * WORK_IN_A_FRAME;
    if (has_time && is_zooming)
      return AS_NEW_SPRITE;
    return has_time || area_of(placed->all) <= MEDIUM_SPRITE ? at_leisure : AS_VECTORS;
  }
  /* The staler get more of the frame, so that all take turns. At rest each frame renews one at
   * least, so that the picture ends up sharp. */
  if (haste->spent + work_of(placed->all) <= WORK_IN_A_FRAME * (1 + staleness) ||
      (!is_zooming && !haste->has_renewed)) {
    haste->has_renewed = true;
    return AS_NEW_SPRITE;
  }
  haste->is_rough = true;
  return AS_STRETCHED;
}

/* False if the picture is better drawn as vectors. `exact` is its box before rounding. */
static bool put_from_cache(const HopCanvas *canvas, const Placed *placed, HopRect exact) {
  HopPainter *painter = canvas->painter;
  double largest = canvas->sizes == HOP_SIZES_LAST ? LARGEST_SPRITE : LARGEST_EDITOR_SPRITE;
  if (painter == nullptr || area_of(placed->all) > largest ||
      MAX(placed->all.width, placed->all.height) > LONGEST_SPRITE)
    return false;
  HopSpriteKey key = {placed->picture,         placed->pose,
                      canvas->palette,         (int)placed->box.width,
                      (int)placed->box.height, canvas->is_vector_file};
  const HopSprite *kept = hop_sprite_find(painter, &key);
  if (kept != nullptr && kept->image != nullptr) {
    put_sprite(canvas, placed, kept);
    return true;
  }

  HopSpriteKey any_zoom = key;
  const HopSprite *earlier = nullptr;
  Way way = choose_at_leisure(canvas, placed, kept != nullptr);
  if (canvas->haste != nullptr) {
    any_zoom.width = size_class(canvas, exact.width);
    any_zoom.height = size_class(canvas, exact.height);
    earlier = hop_sprite_find(painter, &any_zoom);
    way = choose_in_haste(canvas, placed, way, earlier);
  }
  if (way == AS_VECTORS) {
    hop_sprite_keep(painter, &key, (HopSprite){});
  } else if (way == AS_STRETCHED) {
    put_stretched(canvas, placed, earlier);
  } else {
    HopSprite sprite = make_sprite(canvas, placed);
    put_sprite(canvas, placed, &sprite);
    if (canvas->haste != nullptr) {
      cairo_surface_reference(sprite.image);
      hop_sprite_keep(painter, &any_zoom, sprite);
    }
    hop_sprite_keep(painter, &key, sprite);
  }
  return way != AS_VECTORS;
}

void hop_canvas_put(const HopCanvas *canvas, const HopPicture *picture, HopPose pose, HopRect box,
                    double opacity) {
  HopRect whole = {floor(box.x + 0.5), floor(box.y + 0.5), fmax(round(box.width), 1),
                   fmax(round(box.height), 1)};
  double unit = hop_pose_is_sideways(pose)
                    ? fmin(whole.height / picture->width, whole.width / picture->height)
                    : fmin(whole.width / picture->width, whole.height / picture->height);
  unit = fmin(unit, LARGEST_UNIT);
  HopRect all = hop_rect_grow(whole, ceil(hop_picture_overhang(picture, pose) * unit));
  Placed placed = {picture, pose, whole, all, hop_rect_meet(canvas->window, all), unit, opacity};
  if (area_of(placed.seen) > 0 && opacity > 0 && !put_from_cache(canvas, &placed, box))
    put_vectors(canvas, &placed);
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
  hop_canvas_row(canvas, picture, (HopPose){},
                 (HopRect){fmod(left / exact, 1) * width, top, width, height}, HOP_AXIS_X);
}
