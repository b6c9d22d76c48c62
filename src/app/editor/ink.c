#include "app/editor/ink.h"

#include <math.h>

constexpr double FAR_OFF = 20000.0;

void hop_set_colour(cairo_t *cr, guint32 colour, double opacity) {
  cairo_set_source_rgba(cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                        (colour & 0xff) / 255.0, opacity);
}

static double screen_x(const HopInk *ink, HopMilli x) {
  double on_screen = hop_view_x(ink->view, x);
  return CLAMP(on_screen, -FAR_OFF, FAR_OFF);
}

static double screen_y(const HopInk *ink, HopMilli y) {
  double on_screen = hop_view_y(ink->view, y);
  return CLAMP(on_screen, -FAR_OFF, FAR_OFF);
}

void hop_ink_move(const HopInk *ink, HopPoint point) {
  cairo_move_to(ink->cr, screen_x(ink, point.x), screen_y(ink, point.y));
}

void hop_ink_line(const HopInk *ink, HopPoint point) {
  cairo_line_to(ink->cr, screen_x(ink, point.x), screen_y(ink, point.y));
}

void hop_ink_box(const HopInk *ink, HopBox box, double margin) {
  double left = round(screen_x(ink, box.x)), right = round(screen_x(ink, box.x + box.width));
  double top = round(screen_y(ink, hop_box_top(box))), bottom = round(screen_y(ink, box.y));
  cairo_rectangle(ink->cr, left - margin, top - margin, right - left + 2 * margin,
                  bottom - top + 2 * margin);
}

void hop_ink_circle(const HopInk *ink, HopPoint middle, double radius) {
  cairo_new_sub_path(ink->cr);
  cairo_arc(ink->cr, screen_x(ink, middle.x), screen_y(ink, middle.y), radius, 0, 2 * G_PI);
}

void hop_ink_stroke(const HopInk *ink, guint32 colour, double width, bool dashed) {
  static const double dashes[] = {6, 4};
  cairo_t *cr = ink->cr;
  hop_set_colour(cr, HOP_INK_WHITE, ink->is_dark ? 0.45 : 0.8);
  cairo_set_line_width(cr, width + 2);
  cairo_stroke_preserve(cr);
  hop_set_colour(cr, colour, 1);
  cairo_set_line_width(cr, width);
  cairo_set_dash(cr, dashes, dashed ? G_N_ELEMENTS(dashes) : 0, 0);
  cairo_stroke(cr);
  cairo_set_dash(cr, nullptr, 0, 0);
}

static void draw_underlay(gpointer data) {
  const HopInk *ink = data;
  if (ink->workspace->shows[HOP_SHOW_GRID])
    hop_ink_grid(ink);
  hop_ink_regions(ink);
}

void hop_ink_canvas(cairo_t *cr, HopWorkspace *workspace, HopPainter *painter, GtkWidget *canvas) {
  HopInk ink = {
      .cr = cr,
      .workspace = workspace,
      .view = &workspace->view,
      .visible = hop_view_box(&workspace->view),
      .painter = painter,
      .scene = {workspace->level, workspace->view, workspace->tick,
                hop_document_hidden(workspace->document)},
      .is_dark = hop_theme_is_dark(hop_level_theme(workspace->level)),
  };
  ink.scene.corridors = hop_ink_sketch(workspace)->corridors;
  ink.scene.underlay = draw_underlay;
  ink.scene.underlay_data = &ink;
  hop_paint_level(painter, cr, &ink.scene);
  hop_ink_proof(&ink);
  hop_ink_marks(&ink);
  if (canvas != nullptr && workspace->shows[HOP_SHOW_RULERS])
    hop_ink_rulers(&ink, canvas);
}
