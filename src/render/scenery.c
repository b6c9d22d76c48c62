#include "render/scenery.h"

#include "render/art/art.h"

/* Neighbouring bands of sky differ by about this much in any channel. */
constexpr double SKY_STEP = 2.0 / 255;
constexpr int SKY_HEIGHT = 380;
/* Below this size of a unit, in device pixels, scenery is only a sky and a ground. */
constexpr double SMALLEST_UNIT = 0.2;
constexpr int SQUARE = 15;

/* Farthest first. Each is a row of tiles that stands on a block of its colour. */
static const struct {
  const HopPicture *tile;
  HopColour colour;
  double base;  /* Above the ground. */
  double speed; /* As a share of the ground's. */
  bool is_plain;
} lands[] = {
    {&hop_art_mountains, HOP_MOUNTAIN, 62, 0.08, true},
    {&hop_art_hills, HOP_HILL, 34, 0.22, true},
    {&hop_art_bushes, HOP_BUSH, 0, 0.5, false},
};

/* Pictures strewn over the sky, at most one to a cell. */
typedef struct {
  const HopPicture *picture;
  int variants;
  double size, cell_width, cell_height;
  double lowest, share, speed;
  bool needs_dark;
} Drift;

static const Drift drifts[] = {
    {&hop_art_star, 1, 0.4, 70, 60, 150, 0.6, 0.01, true},
    {&hop_art_star, 1, 0.9, 130, 110, 190, 0.6, 0.02, true},
    {&hop_art_cloud, HOP_CLOUD_VARIANTS, 0.6, 230, 110, 170, 0.6, 0.06},
    {&hop_art_flock, 1, 0.9, 430, 260, 210, 0.45, 0.08},
    {&hop_art_balloon, 1, 1, 420, 280, 190, 0.4, 0.12},
    {&hop_art_cloud, HOP_CLOUD_VARIANTS, 1.15, 330, 170, 220, 0.7, 0.2},
};

/* Where the level's origin is, for what moves at `speed`. */
static double origin_x(const HopVista *vista, double speed) {
  return vista->left - (vista->is_still ? 0 : vista->travelled * speed);
}

static double origin_y(const HopVista *vista, double speed) {
  return vista->ground + (vista->is_still ? 0 : vista->climbed * speed);
}

static void fill_between(const HopCanvas *canvas, double top, double bottom, HopRgba rgba) {
  hop_canvas_fill_rgba(canvas, (HopRect){canvas->window.x, top, canvas->window.width, bottom - top},
                       rgba);
}

/* As flat bands, which Cairo fills many times faster than a gradient. */
static void paint_sky(const HopCanvas *canvas, const HopVista *vista, double bottom) {
  HopRgba high = hop_rgba(canvas->palette, HOP_SKY_HIGH);
  HopRgba low = hop_rgba(canvas->palette, HOP_SKY_LOW);
  double span = SKY_HEIGHT * vista->unit;
  double horizon = fmin(origin_y(vista, 0.05) - 70 * vista->unit, vista->ground + span / 4);
  double overlap = canvas->is_vector_file ? 2 : 0; /* Or a viewer shows the seams. */
  double from = canvas->window.y;
  double contrast = fmax(fabs(high.red - low.red),
                         fmax(fabs(high.green - low.green), fabs(high.blue - low.blue)));
  int bands = 1 + (int)(contrast / SKY_STEP);
  for (int band = 0; band <= bands && from < bottom; band++) {
    double share = (double)band / bands;
    double to = band < bands ? fmin(round(horizon - span * (1 - share)), bottom) : bottom;
    if (to > from) {
      fill_between(canvas, from, to + overlap, hop_rgba_mix(high, low, share));
      from = to;
    }
  }
}

static void paint_drift(const HopCanvas *canvas, const HopVista *vista, int layer) {
  const Drift *drift = &drifts[layer];
  HopRect window = canvas->window;
  double left = origin_x(vista, drift->speed);
  double bottom = origin_y(vista, drift->speed) - drift->lowest * vista->unit;
  double across = drift->cell_width * vista->unit, up = drift->cell_height * vista->unit;
  double width = drift->picture->width * drift->size * vista->unit;
  double height = drift->picture->height * drift->size * vista->unit;
  for (gint64 row = MAX((gint64)((bottom - window.y - window.height) / up), 0);
       bottom - (double)row * up > window.y; row++) {
    double first = left + hop_noise(row, layer) * across;
    for (gint64 column = (gint64)floor((window.x - first) / across);
         first + (double)column * across < window.x + window.width; column++) {
      gint64 seed = (row * (gint64)G_N_ELEMENTS(drifts) + layer) * 4;
      if (hop_noise(column, seed) > drift->share)
        continue;
      HopRect box = {first + (double)column * across +
                         hop_noise(column, seed + 1) * (across - width),
                     bottom - (double)(row + 1) * up + hop_noise(column, seed + 2) * (up - height),
                     width, height};
      HopPose pose = {.variant = (int)(hop_noise(column, seed + 3) * drift->variants)};
      hop_canvas_put(canvas, drift->picture, pose, box, 1);
    }
  }
}

static void paint_heavens(const HopCanvas *canvas, const HopVista *vista) {
  bool sun_is_out = false;
  for (int layer = 0; layer < (int)G_N_ELEMENTS(drifts); layer++) {
    if (!drifts[layer].needs_dark && !sun_is_out) {
      double size = hop_art_sun.width * vista->unit;
      HopRect sun = {vista->left + vista->width * 0.78 - size / 2,
                     fmin(origin_y(vista, 0.01) - 370 * vista->unit, vista->ground - 3 * size),
                     size, size};
      hop_canvas_put(canvas, &hop_art_sun, (HopPose){}, sun, 1);
      sun_is_out = true;
    }
    if (!drifts[layer].needs_dark || hop_theme_is_dark(canvas->palette.theme))
      paint_drift(canvas, vista, layer);
  }
}

static void paint_ruling(const HopCanvas *canvas, const HopVista *vista, double bottom) {
  HopRect window =
      hop_rect_meet(canvas->window, (HopRect){canvas->window.x, canvas->window.y,
                                              canvas->window.width, bottom - canvas->window.y});
  double square = SQUARE * vista->unit, line = fmax(round(canvas->scale), 1);
  while (square < SQUARE * line)
    square *= 2;
  double left = window.x - fmod(window.x - origin_x(vista, 1), square) - square;
  double top = window.y - fmod(window.y - origin_y(vista, 1), square) - square;
  for (int column = 0; left + column * square < window.x + window.width; column++) {
    hop_canvas_fill(canvas, (HopRect){left + column * square, window.y, line, window.height},
                    HOP_RULING);
  }
  for (int row = 0; top + row * square < window.y + window.height; row++)
    hop_canvas_fill(canvas, (HopRect){window.x, top + row * square, window.width, line},
                    HOP_RULING);
}

static double land_base(const HopVista *vista, guint land) {
  double ground = round(vista->ground + vista->climbed);
  if (land == G_N_ELEMENTS(lands) || vista->unit < SMALLEST_UNIT)
    return ground;
  return fmin(round(origin_y(vista, lands[land].speed) - lands[land].base * vista->unit), ground);
}

void hop_paint_scenery(const HopCanvas *canvas, const HopVista *vista) {
  paint_sky(canvas, vista, land_base(vista, 0));
  if (vista->unit >= SMALLEST_UNIT && !vista->is_plain)
    paint_heavens(canvas, vista);
  for (guint land = 0; vista->unit >= SMALLEST_UNIT && land < G_N_ELEMENTS(lands); land++) {
    if (vista->is_plain && !lands[land].is_plain)
      continue;
    const HopPicture *tile = lands[land].tile;
    double base = land_base(vista, land), height = tile->height * vista->unit;
    hop_canvas_band(canvas, tile, origin_x(vista, lands[land].speed), base - round(height), height);
    fill_between(canvas, base - 1, land_base(vista, land + 1),
                 hop_rgba(canvas->palette, lands[land].colour));
  }
  if (hop_styles[canvas->palette.theme].is_sketch)
    paint_ruling(canvas, vista, vista->ground + vista->climbed);
}

void hop_paint_ground(const HopCanvas *canvas, const HopVista *vista) {
  double top = round(vista->ground + vista->climbed);
  double height = fmax(hop_art_ground.height * vista->unit, 1);
  if (vista->unit >= SMALLEST_UNIT) {
    hop_canvas_band(canvas, &hop_art_ground, vista->left - vista->travelled, top, height);
  } else {
    fill_between(canvas, top, top + height, hop_rgba(canvas->palette, HOP_GRASS));
  }
  fill_between(canvas, top + height, canvas->window.y + canvas->window.height,
               hop_rgba(canvas->palette, HOP_SOIL));
}
