/* What the player lands on. Each has a flat top, and an underside of its own. */
#include "render/art/art.h"

static void draw_turf(const HopPen *pen, double width, double height) {
  hop_pen_box(pen, 1.2, 1, width - 2.4, height - 1.5, 7);
  hop_pen_solid(pen, HOP_WOOD);
  int tufts = hop_pen_repeats(pen, width, 8);
  double step = width / tufts;
  cairo_move_to(pen->cr, 0.5, 5.5);
  cairo_curve_to(pen->cr, 0.5, 2, 2, 0.5, 5, 0.5);
  cairo_arc(pen->cr, width - 5, 5, 4.5, -G_PI_2, 0);
  for (int tuft = tufts - 1; tuft >= 0; tuft--) {
    double left = fmax(tuft * step, 0.5), right = fmin((tuft + 1) * step, width - 0.5);
    double droop = tuft % 2 == 0 ? 10 : 8.5;
    cairo_curve_to(pen->cr, right, droop, left, droop, left, 5.5);
  }
  cairo_close_path(pen->cr);
  hop_pen_shape(pen, HOP_LEAF);
  hop_pen_box(pen, 5, 2.2, fmin(width - 10, 18), 1.6, 1);
  hop_pen_fill(pen, HOP_SHINE);
}

static void draw_lift(const HopPen *pen, double width, double height) {
  hop_pen_box(pen, 0.5, 0.5, width - 1, height - 1, 6);
  hop_pen_solid(pen, HOP_BLUE);
  hop_pen_box(pen, 0.5, 0.5, width - 1, 4.5, 2.2);
  hop_pen_shape(pen, HOP_STEEL);
  int lamps = hop_pen_repeats(pen, width, 12);
  for (int lamp = 0; lamp < lamps; lamp++)
    hop_pen_oval(pen, (lamp + 0.5) * width / lamps, 9.8, 1.9, 1.9);
  hop_pen_fill(pen, HOP_GOLD);
}

static void draw_platform(const HopPen *pen, double width, double height, HopPose pose) {
  (pose.variant == 0 ? draw_turf : draw_lift)(pen, width, height);
}

/* A sheet of melting ice. Its drips are round, as points would look deadly. */
static void draw_vanishing(const HopPen *pen, double width, double height, HopPose pose) {
  int drips = hop_pen_repeats(pen, width, 12);
  double step = width / drips, hem = height - 6.5;
  cairo_arc(pen->cr, 3.5, 3.5, 3, G_PI, -G_PI_2);
  cairo_arc(pen->cr, width - 3.5, 3.5, 3, -G_PI_2, 0);
  cairo_arc(pen->cr, width - 2, hem - 1.5, 1.5, 0, G_PI_2);
  for (int drip = drips - 1; drip >= 0; drip--) {
    double length = drip % 2 == 0 ? 6 : 3.5;
    cairo_line_to(pen->cr, (drip + 0.5) * step + 4.4, hem);
    cairo_rel_curve_to(pen->cr, -3, 0, -0.4, length, -4.4, length);
    cairo_rel_curve_to(pen->cr, -4, 0, -1.4, -length, -4.4, -length);
  }
  cairo_arc(pen->cr, 2, hem - 1.5, 1.5, G_PI_2, G_PI);
  cairo_close_path(pen->cr);
  hop_pen_shape(pen, HOP_ICE);
  hop_pen_box(pen, 2.5, 1.6, width - 5, 1.8, 1);
  hop_pen_fill(pen, HOP_WHITE);
  int glints = hop_pen_repeats(pen, width, 24);
  for (int glint = 0; glint < 2 * glints; glint++) {
    int pair = glint / 2;
    cairo_move_to(pen->cr, (pair + 0.45) * width / glints + glint % 2 * 3.5, 4.6);
    cairo_rel_line_to(pen->cr, -2, 2.8);
  }
  hop_pen_stroke(pen, HOP_BLUE, 1);
}

/* Stretches a path that is 16 units square, but not its outline. */
static void trace_in_cell(const HopPen *pen, HopCells cells, int cell, const char *commands) {
  hop_pen_push_cell(pen, cells, cell, 16);
  cairo_translate(pen->cr, -8, -8);
  hop_pen_path(pen, commands);
  hop_pen_pop(pen);
}

/* Loose stones, with daylight between them. */
static void draw_breaking(const HopPen *pen, double width, double height, HopPose pose) {
  static const char *const stones[] = {
      "M1.5 .6 L15 .6 L13 6 L15.6 10 L13.5 15.2 L4 14.6 L.8 10 L2.4 6 L.6 2Z",
      "M1.6 .6 L14 1 L15.4 5 L13.4 9 L14.6 13 L9 15.4 L1.4 14.6 L2.6 10 L.2 6Z",
      "M1 .8 L14.6 .6 L15.4 8 L12.6 14.6 L5 15.4 L1.8 13 L.4 9 L2.2 5Z",
  };
  static const char *const cracks[] = {"M8 .8 L6.5 4.5 L8.5 7", "M8 15 L7 11 L9 8.5",
                                       "M15 7 L11 7.5 L9 5"};
  HopCells cells = hop_pen_cells(pen, width, height, 16);
  for (int stone = 0; stone < cells.count; stone++) {
    int form = (stone + pose.action) % (int)G_N_ELEMENTS(stones);
    trace_in_cell(pen, cells, stone, stones[form]);
    hop_pen_solid(pen, HOP_ROCK);
    trace_in_cell(pen, cells, stone, cracks[form]);
    hop_pen_stroke(pen, HOP_INK, 0.9);
  }
}

static void draw_spring(const HopPen *pen, double width, double height, HopPose pose) {
  double fired = (double)pose.action / HOP_PHASES;
  double top = -15 * sin(fired * 3 * G_PI) * pow(1 - fired, 2);
  top = fmin(top, 3);
  int coils = hop_pen_repeats(pen, width, 16), turns = 2 * hop_pen_repeats(pen, height, 8);
  for (int coil = 0; coil < coils; coil++) {
    double middle = (coil + 0.5) * width / coils;
    cairo_new_sub_path(pen->cr);
    for (int turn = 0; turn <= turns; turn++) {
      cairo_line_to(pen->cr, middle + (turn % 2 == 0 ? -4.5 : 4.5),
                    top + 3.5 + (height - top - 5) * turn / turns);
    }
  }
  hop_pen_cord(pen, HOP_INK, 2.6, HOP_STEEL, 1.1);
  hop_pen_box(pen, 1.5, height - 1.6, width - 3, 1.8, 1);
  hop_pen_fill(pen, HOP_INK);
  hop_pen_box(pen, 0.5, top + 0.4, width - 1, 3.8, 1.9);
  hop_pen_shape(pen, HOP_RED);
}

const HopPicture hop_art_platform = {draw_platform, 20, 16, 1};
const HopPicture hop_art_vanishing = {draw_vanishing, 20, 16, 1};
const HopPicture hop_art_breaking = {draw_breaking, 14, 16, 1};
const HopPicture hop_art_spring = {draw_spring, 16, 12, 1, 12};
