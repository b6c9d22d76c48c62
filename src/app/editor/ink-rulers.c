/* The rulers and the grid. */
#include "app/editor/ink.h"

#include "engine/site.h"

#include <adwaita.h>
#include <math.h>

constexpr int RULER_BREADTH = 18;
constexpr int LEAST_LABEL_SPACING = 90;
constexpr int LEAST_GRID_SPACING = 8;
constexpr int MARKS_PER_LABEL = 5;

/* The first of 1, 2, 5, 10… times `unit` that is at least `least` on the screen. */
static HopMilli round_step(const HopView *view, HopMilli unit, double least) {
  HopMilli wanted = hop_view_length(view, least), decade = unit;
  while (decade * 5 < wanted)
    decade *= 10;
  return decade >= wanted ? decade : decade * (decade * 2 >= wanted ? 2 : 5);
}

static double on_screen(const HopInk *ink, HopAxis axis, HopMilli position) {
  return floor(axis == HOP_AXIS_X ? hop_view_x(ink->view, position)
                                  : hop_view_y(ink->view, position));
}

/* A line one pixel thick at `position` on `axis`, from `from` to `to` across it. */
static void add_line(const HopInk *ink, HopAxis axis, HopMilli position, double from, double to) {
  double at = on_screen(ink, axis, position);
  if (axis == HOP_AXIS_X)
    cairo_rectangle(ink->cr, at, from, 1, to - from);
  else
    cairo_rectangle(ink->cr, from, at, to - from, 1);
}

void hop_ink_grid(const HopInk *ink) {
  HopMilli step =
      round_step(ink->view, ink->workspace->craft->is_grid ? HOP_CELL : ink->workspace->grid,
                 LEAST_GRID_SPACING);
  hop_set_colour(ink->cr, ink->is_dark ? HOP_INK_WHITE : HOP_INK_BLACK, 0.08);
  for (HopAxis axis = HOP_AXIS_X; axis <= HOP_AXIS_Y; axis++) {
    HopSpan span = hop_box_span(ink->visible, axis);
    for (HopMilli at = span.low - hop_mod(span.low, step); at <= span.high; at += step)
      add_line(ink, axis, at, 0, MAX(ink->view->width, ink->view->height));
    cairo_fill(ink->cr);
  }
}

static void draw_label(const HopInk *ink, PangoLayout *layout, HopAxis axis, HopMilli position) {
  double at = on_screen(ink, axis, position);
  /* Rows are counted downward, and a row lies below its line. */
  bool is_grid = ink->workspace->craft->is_grid;
  HopMilli cells = position / HOP_CELL * (axis == HOP_AXIS_X ? 1 : -1);
  if (is_grid && cells < 0)
    return;
  pango_layout_set_text(layout, hop_milli_text(is_grid ? HOP_PX(cells) : position).text, -1);
  int width;
  pango_layout_get_pixel_size(layout, &width, nullptr);
  cairo_save(ink->cr);
  if (axis == HOP_AXIS_X) {
    cairo_translate(ink->cr, at + 4, 0);
  } else {
    cairo_translate(ink->cr, 0, is_grid ? at + 4 + width : at - 3);
    cairo_rotate(ink->cr, -G_PI / 2);
  }
  cairo_move_to(ink->cr, 0, 0);
  pango_cairo_show_layout(ink->cr, layout);
  cairo_restore(ink->cr);
  cairo_new_path(ink->cr);
}

static void draw_ruler(const HopInk *ink, PangoLayout *layout, HopAxis axis, guint32 colour) {
  HopMilli unit = ink->workspace->craft->is_grid ? HOP_CELL : HOP_PX(1);
  HopMilli labelled = round_step(ink->view, unit, LEAST_LABEL_SPACING);
  HopSpan span = hop_box_span(ink->visible, axis);
  HopMilli first = span.low - hop_mod(span.low, labelled);
  hop_set_colour(ink->cr, colour, 0.75);
  for (HopMilli at = first; at <= span.high; at += labelled)
    draw_label(ink, layout, axis, at);
  for (HopMilli at = first; at <= span.high; at += MAX(labelled / MARKS_PER_LABEL, unit))
    add_line(ink, axis, at, hop_mod(at, labelled) == 0 ? 3 : RULER_BREADTH - 4, RULER_BREADTH);
  hop_set_colour(ink->cr, colour, 0.4);
  cairo_fill(ink->cr);
  if (ink->workspace->has_aim) {
    add_line(ink, axis, hop_point_along(ink->workspace->aim, axis), 0, RULER_BREADTH);
    hop_set_colour(ink->cr, HOP_INK_SELECTION, 1);
    cairo_fill(ink->cr);
  }
}

void hop_ink_rulers(const HopInk *ink, GtkWidget *canvas) {
  cairo_t *cr = ink->cr;
  bool is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  guint32 paper = is_dark ? 0x2a2a2a : 0xf6f6f6;
  cairo_rectangle(cr, 0, 0, ink->view->width, RULER_BREADTH);
  cairo_rectangle(cr, 0, 0, RULER_BREADTH, ink->view->height);
  hop_set_colour(cr, paper, 1);
  cairo_fill(cr);

  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(canvas, nullptr);
  g_autoptr(PangoAttrList) small = pango_attr_list_new();
  pango_attr_list_insert(small, pango_attr_size_new_absolute(10 * PANGO_SCALE));
  pango_layout_set_attributes(layout, small);
  for (HopAxis axis = HOP_AXIS_X; axis <= HOP_AXIS_Y; axis++)
    draw_ruler(ink, layout, axis, is_dark ? HOP_INK_WHITE : HOP_INK_BLACK);

  cairo_rectangle(cr, 0, 0, RULER_BREADTH, RULER_BREADTH);
  hop_set_colour(cr, paper, 1);
  cairo_fill(cr);
}
