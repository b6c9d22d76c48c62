/* The sky's ornaments, and tiles of land whose two ends meet. */
#include "render/art/art.h"

static void draw_sun(const HopPen *pen, double width, double height, HopPose pose) {
  const HopStyle *style = &hop_styles[pen->palette.theme];
  HopRgba glow = hop_rgba(pen->palette, style->is_sketch ? HOP_SUN : HOP_WHITE);
  glow.alpha = style->is_dark ? 0.06 : 0.2;
  hop_pen_push(pen, width / 2, height / 2, 0, 1, 1);
  for (int ring = 0; ring < 2; ring++) {
    hop_pen_oval(pen, 0, 0, 48 - 11 * ring, 48 - 11 * ring);
    hop_set_rgba(pen->cr, glow);
    cairo_fill(pen->cr);
  }
  for (int ray = 0; ray < 12; ray++) {
    double x = cos(ray * HOP_TURN / 12), y = sin(ray * HOP_TURN / 12);
    cairo_move_to(pen->cr, 32 * x, 32 * y);
    cairo_rel_line_to(pen->cr, (7 + ray % 2 * 5) * x, (7 + ray % 2 * 5) * y);
  }
  hop_pen_stroke(pen, HOP_PENCIL, 1);
  hop_pen_oval(pen, 0, 0, 26, 26);
  hop_pen_scenery(pen, HOP_SUN);
  if (style->is_dark) {
    hop_pen_oval(pen, -9, -7, 5.5, 5.5);
    hop_pen_oval(pen, 9, 8, 7, 7);
    hop_pen_oval(pen, -8, 12, 3, 3);
    hop_pen_oval(pen, 8, -13, 2.5, 2.5);
    glow = hop_rgba_mix(hop_rgba(pen->palette, HOP_SUN), hop_rgba(pen->palette, HOP_SNOW), 0.2);
    hop_set_rgba(pen->cr, glow);
    cairo_fill(pen->cr);
  }
  hop_pen_pop(pen);
}

static void draw_star(const HopPen *pen, double width, double height, HopPose pose) {
  hop_pen_star(pen, 4, 4, 4, 4, 1.2);
  hop_pen_fill(pen, HOP_SUN);
}

static void draw_cloud(const HopPen *pen, double width, double height, HopPose pose) {
  static const char *const clouds[HOP_CLOUD_VARIANTS] = {
      "M14 38 C0 38 0 21 15 22 C15 10 29 8 35 14 C40 -3 68 -2 70 18 C78 14 87 18 87 25 "
      "C101 24 102 38 89 38Z",
      "M12 38 C1 38 2 26 13 27 C13 17 23 14 29 18 C31 2 54 1 58 15 C66 8 80 14 78 25 "
      "C92 22 95 38 82 38Z",
      "M24 38 C12 38 13 25 25 26 C24 11 44 6 51 18 C58 13 69 17 68 26 C81 24 82 38 71 38Z",
  };
  hop_pen_path(pen, clouds[pose.variant]);
  hop_pen_scenery(pen, HOP_CLOUD);
  hop_pen_line(pen, "M24 34.5 L52 34.5 M59 34.5 L66 34.5", HOP_CLOUD_SHADE, 2.4);
}

static void draw_balloon(const HopPen *pen, double width, double height, HopPose pose) {
  hop_pen_line(pen, "M11 30 L12.5 37 M19 30 L17.5 37", HOP_WINDOW, 0.8);
  hop_pen_box(pen, 11.5, 36, 7, 5, 1.5);
  hop_pen_scenery(pen, HOP_WINDOW);
  hop_pen_path(pen, "M11 31 C-8 14 4 1 15 1 C26 1 38 14 19 31Z");
  hop_pen_scenery(pen, HOP_SNOW);
  hop_pen_path(pen, "M13.5 31 C5 14 10 1 15 1 C20 1 25 14 16.5 31Z");
  hop_pen_scenery(pen, HOP_BALLOON);
}

static void draw_flock(const HopPen *pen, double width, double height, HopPose pose) {
  hop_pen_line(
      pen, "M1 9 Q4 6 6 10 Q8 6 11 8 M15 3 Q18 0 20 4 Q22 0 25 2 M23 14 Q26 11 27 14 Q29 11 32 12",
      HOP_FLOCK, 1.1);
}

static void draw_mountains(const HopPen *pen, double width, double height, HopPose pose) {
  static const struct {
    double x, size;
  } peaks[] = {{0, 0.45},  {880, 0.45}, {150, 0.7}, {430, 0.62}, {700, 0.8},
               {70, 0.55}, {260, 1},    {560, 0.9}, {810, 0.55}};
  cairo_rectangle(pen->cr, -4, height - 6, width + 8, 12);
  hop_pen_fill(pen, HOP_MOUNTAIN);
  for (guint peak = 0; peak < G_N_ELEMENTS(peaks); peak++) {
    double size = peaks[peak].size;
    hop_pen_push(pen, peaks[peak].x * width / hop_art_mountains.width, height, 0,
                 peak % 2 == 0 ? size : -size, size);
    hop_pen_path(pen, "M-120 4 Q-60 -44 -10 -110 Q0 -122 10 -110 Q60 -44 120 4Z");
    hop_pen_scenery(pen, HOP_MOUNTAIN);
    if (size > 0.6) {
      hop_pen_path(pen, "M-33 -81 L-10 -110 Q0 -122 10 -110 L33 -81 Q24 -72 15 -84 Q6 -66 -5 -82 "
                        "Q-18 -68 -22 -83Z");
      hop_pen_scenery(pen, HOP_SNOW);
    }
    hop_pen_pop(pen);
  }
}

static double hill_top(double along) {
  return 66 + 13 * sin(2 * HOP_TURN * along) + 8 * sin(3 * HOP_TURN * along + 1);
}

static void draw_tree(const HopPen *pen, bool is_pine) {
  hop_pen_path(pen, is_pine ? "M-1.4 4 L-1.4 -4 L-9 -4 L-4 -14 L-7 -14 L0 -30 L7 -14 L4 -14 "
                              "L9 -4 L1.4 -4 L1.4 4Z"
                            : "M-1.4 4 L-1.4 -6 C-14 -6 -11 -17 -7 -19 C-7 -29 7 -29 7 -19 "
                              "C11 -17 14 -6 1.4 -6 L1.4 4Z");
  hop_pen_scenery(pen, HOP_TREE);
}

static void draw_house(const HopPen *pen, bool is_mill) {
  hop_pen_path(pen, is_mill ? "M-9 6 L-5 -26 L5 -26 L9 6Z" : "M-11 6 L-11 -11 L11 -11 L11 6Z");
  hop_pen_scenery(pen, HOP_SNOW);
  hop_pen_path(pen, is_mill ? "M-7 -25 L0 -34 L7 -25Z" : "M-14 -10 L-7 -20 L7 -20 L14 -10Z");
  hop_pen_scenery(pen, HOP_TREE);
  hop_pen_path(pen, is_mill ? "M-2 -4 L-2 -10 L2 -10 L2 -4Z"
                            : "M-7 -3 L-7 -7 L-3 -7 L-3 -3Z M3 -3 L3 -7 L7 -7 L7 -3Z");
  hop_pen_fill(pen, HOP_WINDOW);
  for (int sail = 0; is_mill && sail < 4; sail++) {
    hop_pen_push(pen, 0, -26, 0.5 + sail * G_PI_2, 1, 1);
    hop_pen_path(pen, "M0 -.7 L21 -.7 L21 5 L6 4 L6 .7 L0 .7Z");
    hop_pen_scenery(pen, HOP_TREE);
    hop_pen_pop(pen);
  }
}

static void draw_hills(const HopPen *pen, double width, double height, HopPose pose) {
  static const double trees[] = {0.05, 0.08, 0.2, 0.26, 0.29, 0.52, 0.55, 0.58, 0.72, 0.9, 0.94};
  static const double houses[] = {0.39, 0.79, 0.835};
  for (guint tree = 0; tree < G_N_ELEMENTS(trees); tree++) {
    double size = 0.7 + 0.5 * hop_noise(tree, 1);
    hop_pen_push(pen, trees[tree] * width, hill_top(trees[tree]), 0, size, size);
    draw_tree(pen, tree % 3 == 1);
    hop_pen_pop(pen);
  }
  for (guint house = 0; house < G_N_ELEMENTS(houses); house++) {
    hop_pen_push(pen, houses[house] * width, hill_top(houses[house]), 0, 1, 1);
    draw_house(pen, house == 0);
    hop_pen_pop(pen);
  }
  cairo_move_to(pen->cr, -8, height + 4);
  for (int step = -1; step <= 97; step++)
    cairo_line_to(pen->cr, step * width / 96, hill_top(step / 96.0));
  cairo_line_to(pen->cr, width + 8, height + 4);
  hop_pen_scenery(pen, HOP_HILL);
}

static void draw_bushes(const HopPen *pen, double width, double height, HopPose pose) {
  const int count = 22;
  for (int bush = -1; bush <= count; bush++) {
    double size = 12 + 15 * pow(hop_noise(hop_mod(bush, count), 7), 2);
    hop_pen_oval(pen, bush * width / count, height - 2, size * 1.15, size);
  }
  hop_pen_scenery(pen, HOP_BUSH);
  for (int flower = 0; flower < count; flower += 2) {
    hop_pen_oval(pen, (flower + 0.2 + hop_noise(flower, 8)) * width / count,
                 height - 3 - 7 * hop_noise(flower, 9), 1.3, 1.3);
  }
  hop_pen_scenery(pen, HOP_SUN);
}

static void draw_ground(const HopPen *pen, double width, double height, HopPose pose) {
  cairo_rectangle(pen->cr, 0, 0, width, height);
  hop_pen_fill(pen, HOP_SOIL);
  for (int pebble = 0; pebble < 12; pebble++) {
    double size = 1 + 2 * hop_noise(pebble, 4);
    hop_pen_oval(pen, (pebble + 0.3 + 0.4 * hop_noise(pebble, 5)) * width / 12,
                 19 + (height - 24) * hop_noise(pebble, 6), size * 1.5, size);
  }
  hop_pen_fill(pen, HOP_PEBBLE);
  for (int pass = 0; pass < 2; pass++) {
    double hem = pass == 0 ? 9.5 : 7;
    cairo_move_to(pen->cr, 0, 0);
    cairo_line_to(pen->cr, 0, hem);
    for (int tuft = 0; tuft < 16; tuft++)
      cairo_rel_curve_to(pen->cr, 2, 6, width / 16 - 2, 6, width / 16, 0);
    cairo_line_to(pen->cr, width, 0);
    hop_pen_fill(pen, pass == 0 ? HOP_SHADOW : HOP_GRASS);
  }
  cairo_rectangle(pen->cr, 0, 0, width, HOP_OUTLINE);
  hop_pen_fill(pen, HOP_INK);
}

const HopPicture hop_art_sun = {draw_sun, 96, 96, 1};
const HopPicture hop_art_star = {draw_star, 8, 8, 1};
const HopPicture hop_art_cloud = {draw_cloud, 100, 40, 2};
const HopPicture hop_art_balloon = {draw_balloon, 30, 42, 2};
const HopPicture hop_art_flock = {draw_flock, 33, 15, 1};
const HopPicture hop_art_mountains = {draw_mountains, 880, 120, 0};
const HopPicture hop_art_hills = {draw_hills, 760, 90, 0};
const HopPicture hop_art_bushes = {draw_bushes, 480, 32, 0};
const HopPicture hop_art_ground = {draw_ground, 240, 36, 0};
