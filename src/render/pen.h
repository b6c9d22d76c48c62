/* What all the art is drawn with. In a picture y points down, and a unit is about one pixel of a
 * level. The first group of functions adds to the path, and the second paints and clears it. */
#pragma once

#include "render/theme.h"

#include <math.h>

constexpr double HOP_TURN = 2 * G_PI;
constexpr double HOP_OUTLINE = 1.5;

typedef struct {
  cairo_t *cr;
  HopPalette palette;
  double unit; /* In device pixels, so that detail too fine to see can be left out. */
} HopPen;

/* Saves the Cairo state, moves the origin, turns clockwise and scales. */
void hop_pen_push(const HopPen *pen, double x, double y, double angle, double scale_x,
                  double scale_y);
void hop_pen_pop(const HopPen *pen);

/* SVG's absolute M, L, Q, C and Z commands. */
void hop_pen_path(const HopPen *pen, const char *commands);
void hop_pen_oval(const HopPen *pen, double x, double y, double radius_x, double radius_y);
void hop_pen_box(const HopPen *pen, double x, double y, double width, double height, double corner);
void hop_pen_star(const HopPen *pen, double x, double y, int points, double outer, double inner);

void hop_pen_fill(const HopPen *pen, HopColour colour);
void hop_pen_stroke(const HopPen *pen, HopColour colour, double width);
/* Stroked twice, the second time thinner. */
void hop_pen_cord(const HopPen *pen, HopColour edge, double width, HopColour core,
                  double core_width);
/* Filled, and outlined in ink. */
void hop_pen_shape(const HopPen *pen, HopColour colour);
/* The same, with a shaded underside. For roughly convex paths. */
void hop_pen_solid(const HopPen *pen, HopColour colour);
/* Filled, and outlined only in the themes that draw scenery in pencil. Overlapping parts merge. */
void hop_pen_scenery(const HopPen *pen, HopColour colour);

/* A path and its paint in one call. */
void hop_pen_spot(const HopPen *pen, double x, double y, double radius, HopColour colour);
void hop_pen_line(const HopPen *pen, const char *commands, HopColour colour, double width);
void hop_pen_figure(const HopPen *pen, const char *commands, HopColour colour);

/* How many motifs, about `period` apart, to spread over `length`: at least one. */
int hop_pen_repeats(const HopPen *pen, double length, double period);

/* A box cut, along its longer side, into cells about `period` long. */
typedef struct {
  int count;
  double width, height;
  double step_x, step_y;
} HopCells;

HopCells hop_pen_cells(const HopPen *pen, double width, double height, double period);
/* Pushes so that a square of `size` about the origin fills the cell; or, for 0, only moves there.
 */
void hop_pen_push_cell(const HopPen *pen, HopCells cells, int cell, double size);

/* A number from 0 up to 1 that looks random and depends only on the arguments. */
double hop_noise(gint64 a, gint64 b);

/* How far `value` has come from `from` to `to`, from 0 to 1. */
static inline double hop_progress(double value, double from, double to) {
  return fmin(fmax((value - from) / (to - from), 0), 1);
}

static inline double hop_ease_out(double progress) {
  return 1 - (1 - progress) * (1 - progress) * (1 - progress);
}
