#include "render/pen.h"

#include <string.h>

constexpr double SHADE_DEPTH = 3.0;
constexpr double HATCH_SPACING = 3.0;
/* Hatching would muddy a shape smaller than this, such as a face. */
constexpr int SMALLEST_HATCHED = 30;
constexpr int FINEST_MOTIF_PIXELS = 5;

void hop_pen_push(const HopPen *pen, double x, double y, double angle, double scale_x,
                  double scale_y) {
  cairo_save(pen->cr);
  cairo_translate(pen->cr, x, y);
  cairo_rotate(pen->cr, angle);
  cairo_scale(pen->cr, scale_x, scale_y);
}

void hop_pen_pop(const HopPen *pen) {
  cairo_restore(pen->cr);
}

static void quadratic_to(cairo_t *cr, const double *to) {
  double x, y;
  cairo_get_current_point(cr, &x, &y);
  cairo_curve_to(cr, (x + 2 * to[0]) / 3, (y + 2 * to[1]) / 3, (to[2] + 2 * to[0]) / 3,
                 (to[3] + 2 * to[1]) / 3, to[2], to[3]);
}

void hop_pen_path(const HopPen *pen, const char *commands) {
  for (char *at = (char *)commands; *at != '\0'; at += strspn(at, " ")) {
    char command = *at++;
    double to[6] = {};
    for (guint count = 0; count < G_N_ELEMENTS(to); count++)
      to[count] = g_ascii_strtod(at, &at); /* Stays put at the next command. */
    if (command == 'M')
      cairo_move_to(pen->cr, to[0], to[1]);
    else if (command == 'L')
      cairo_line_to(pen->cr, to[0], to[1]);
    else if (command == 'Q')
      quadratic_to(pen->cr, to);
    else if (command == 'C')
      cairo_curve_to(pen->cr, to[0], to[1], to[2], to[3], to[4], to[5]);
    else
      cairo_close_path(pen->cr);
  }
}

void hop_pen_oval(const HopPen *pen, double x, double y, double radius_x, double radius_y) {
  const double pull = 0.5523; /* Makes a cubic curve a quarter circle. */
  double dx = radius_x * pull, dy = radius_y * pull;
  double left = x - radius_x, right = x + radius_x, top = y - radius_y, bottom = y + radius_y;
  cairo_move_to(pen->cr, right, y);
  cairo_curve_to(pen->cr, right, y + dy, x + dx, bottom, x, bottom);
  cairo_curve_to(pen->cr, x - dx, bottom, left, y + dy, left, y);
  cairo_curve_to(pen->cr, left, y - dy, x - dx, top, x, top);
  cairo_curve_to(pen->cr, x + dx, top, right, y - dy, right, y);
  cairo_close_path(pen->cr);
}

void hop_pen_box(const HopPen *pen, double x, double y, double width, double height,
                 double corner) {
  corner = fmin(corner, fmin(width, height) / 2);
  cairo_new_sub_path(pen->cr);
  for (int quarter = 0; quarter < 4; quarter++) {
    cairo_arc(pen->cr, quarter % 3 == 0 ? x + width - corner : x + corner,
              quarter < 2 ? y + height - corner : y + corner, corner, quarter * G_PI_2,
              (quarter + 1) * G_PI_2);
  }
  cairo_close_path(pen->cr);
}

void hop_pen_star(const HopPen *pen, double x, double y, int points, double outer, double inner) {
  cairo_new_sub_path(pen->cr);
  for (int corner = 0; corner < 2 * points; corner++) {
    double radius = corner % 2 == 0 ? outer : inner, angle = corner * G_PI / points;
    cairo_line_to(pen->cr, x + radius * sin(angle), y - radius * cos(angle));
  }
  cairo_close_path(pen->cr);
}

static void fill_keeping_path(const HopPen *pen, HopRgba rgba) {
  hop_set_rgba(pen->cr, rgba);
  if (rgba.alpha > 0)
    cairo_fill_preserve(pen->cr);
}

static void stroke_keeping_path(const HopPen *pen, HopRgba rgba, double width) {
  hop_set_rgba(pen->cr, rgba);
  cairo_set_line_width(pen->cr, width);
  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
  if (rgba.alpha > 0)
    cairo_stroke_preserve(pen->cr);
}

void hop_pen_fill(const HopPen *pen, HopColour colour) {
  fill_keeping_path(pen, hop_rgba(pen->palette, colour));
  cairo_new_path(pen->cr);
}

void hop_pen_stroke(const HopPen *pen, HopColour colour, double width) {
  stroke_keeping_path(pen, hop_rgba(pen->palette, colour), width);
  cairo_new_path(pen->cr);
}

void hop_pen_cord(const HopPen *pen, HopColour edge, double width, HopColour core,
                  double core_width) {
  stroke_keeping_path(pen, hop_rgba(pen->palette, edge), width);
  hop_pen_stroke(pen, core, core_width);
}

void hop_pen_shape(const HopPen *pen, HopColour colour) {
  fill_keeping_path(pen, hop_rgba(pen->palette, colour));
  hop_pen_stroke(pen, HOP_INK, HOP_OUTLINE);
}

/* Fills the path darker, then a shorter copy of it in the colour itself. */
static void shade(const HopPen *pen, const cairo_path_t *path, cairo_rectangle_t bounds,
                  HopRgba rgba) {
  double depth = hop_styles[pen->palette.theme].shade;
  fill_keeping_path(pen, hop_rgba_mix(rgba, hop_rgba(pen->palette, HOP_INK), depth));
  cairo_new_path(pen->cr);
  double share_x = fmax(1 - SHADE_DEPTH / 2 / bounds.width, 0.9);
  double share_y = fmax(1 - SHADE_DEPTH / bounds.height, 0.75);
  hop_pen_push(pen, bounds.x * (1 - share_x), bounds.y * (1 - share_y), 0, share_x, share_y);
  cairo_append_path(pen->cr, path);
  hop_pen_pop(pen);
  fill_keeping_path(pen, rgba);
}

/* Fills the path pale, and scribbles over it. */
static void hatch(const HopPen *pen, HopRgba rgba) {
  double left, top, right, bottom;
  fill_keeping_path(pen, hop_rgba_mix(rgba, hop_rgba(pen->palette, HOP_WHITE), 0.38));
  cairo_save(pen->cr);
  cairo_clip(pen->cr);
  cairo_clip_extents(pen->cr, &left, &top, &right, &bottom);
  double step = fmax(HATCH_SPACING, FINEST_MOTIF_PIXELS / pen->unit);
  for (int line = (int)((left + top) / step) - 1; line * step < right + bottom; line++) {
    double reach = line * step, thickness = step * (0.45 + 0.15 * (line & 1));
    cairo_move_to(pen->cr, reach - top, top);
    cairo_rel_line_to(pen->cr, thickness, 0);
    cairo_rel_line_to(pen->cr, top - bottom, bottom - top);
    cairo_rel_line_to(pen->cr, -thickness, 0);
  }
  fill_keeping_path(pen, rgba);
  cairo_restore(pen->cr);
}

void hop_pen_solid(const HopPen *pen, HopColour colour) {
  const HopStyle *style = &hop_styles[pen->palette.theme];
  double left, top, right, bottom;
  cairo_path_extents(pen->cr, &left, &top, &right, &bottom);
  bool is_hatched = style->is_sketch && fmax(right - left, bottom - top) > SMALLEST_HATCHED;
  if (!is_hatched && style->shade == 0) {
    hop_pen_shape(pen, colour);
    return;
  }
  cairo_path_t *path = cairo_copy_path(pen->cr);
  if (is_hatched)
    hatch(pen, hop_rgba(pen->palette, colour));
  else
    shade(pen, path, (cairo_rectangle_t){left, top, right - left, bottom - top},
          hop_rgba(pen->palette, colour));
  cairo_new_path(pen->cr);
  cairo_append_path(pen->cr, path);
  cairo_path_destroy(path);
  hop_pen_stroke(pen, HOP_INK, HOP_OUTLINE);
}

void hop_pen_scenery(const HopPen *pen, HopColour colour) {
  stroke_keeping_path(pen, hop_rgba(pen->palette, HOP_PENCIL), 2);
  hop_pen_fill(pen, colour);
}

void hop_pen_spot(const HopPen *pen, double x, double y, double radius, HopColour colour) {
  hop_pen_oval(pen, x, y, radius, radius);
  hop_pen_fill(pen, colour);
}

void hop_pen_line(const HopPen *pen, const char *commands, HopColour colour, double width) {
  hop_pen_path(pen, commands);
  hop_pen_stroke(pen, colour, width);
}

void hop_pen_figure(const HopPen *pen, const char *commands, HopColour colour) {
  hop_pen_path(pen, commands);
  hop_pen_shape(pen, colour);
}

int hop_pen_repeats(const HopPen *pen, double length, double period) {
  return (int)fmax(round(length / fmax(period, FINEST_MOTIF_PIXELS / pen->unit)), 1);
}

HopCells hop_pen_cells(const HopPen *pen, double width, double height, double period) {
  int count = hop_pen_repeats(pen, fmax(width, height), period);
  return width > height ? (HopCells){count, width / count, height, width / count, 0}
                        : (HopCells){count, width, height / count, 0, height / count};
}

void hop_pen_push_cell(const HopPen *pen, HopCells cells, int cell, double size) {
  hop_pen_push(pen, cells.width / 2 + cell * cells.step_x, cells.height / 2 + cell * cells.step_y,
               0, size > 0 ? cells.width / size : 1, size > 0 ? cells.height / size : 1);
}

double hop_noise(gint64 a, gint64 b) {
  guint64 bits = ((guint64)a + 1) * 0x9e3779b97f4a7c15U + (guint64)b * 0xc2b2ae3d27d4eb4fU;
  bits = (bits ^ bits >> 31) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 29) * 0x94d049bb133111ebU;
  return (double)(bits >> 40) / (1 << 24);
}
