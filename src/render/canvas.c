#include "render/cache.h"

HopCanvas hop_canvas_begin(HopPainter *painter, cairo_t *cr, HopThemeId theme,
                           const HopView *view) {
  bool is_vector_file = hop_painter_scale(painter) == 0;
  double scale = is_vector_file ? 1 : hop_painter_scale(painter);

  HopCanvas canvas = {
      .painter = painter,
      .cr = cr,
      .palette = {theme},
      .window = {0, 0, ceil(view->width * scale), ceil(view->height * scale)},
      .zoom = view->zoom * scale,
      .left = view->left,
      .top = view->bottom + view->height / view->zoom,
      .scale = scale,
      .is_vector_file = is_vector_file,
  };
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_scale(cr, 1 / scale, 1 / scale);
  cairo_rectangle(cr, 0, 0, canvas.window.width, canvas.window.height);
  cairo_clip(cr);
  return canvas;
}

static void add_rect(cairo_t *cr, HopRect rect) {
  cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
}

HopCanvas hop_canvas_clip(const HopCanvas *canvas, HopRect rect) {
  HopCanvas part = *canvas;
  part.window = hop_rect_meet(canvas->window, rect);
  cairo_save(part.cr);
  add_rect(part.cr, part.window);
  cairo_clip(part.cr);
  return part;
}

void hop_canvas_end(const HopCanvas *canvas) {
  cairo_restore(canvas->cr);
}

HopCanvas hop_canvas_layer(const HopCanvas *canvas, HopRect rect, double opacity) {
  HopCanvas part = hop_canvas_clip(canvas, rect);
  if (opacity < 1)
    cairo_push_group(part.cr);
  return part;
}

void hop_canvas_end_layer(const HopCanvas *layer, double opacity) {
  if (opacity < 1) {
    cairo_pop_group_to_source(layer->cr);
    cairo_paint_with_alpha(layer->cr, opacity);
  }
  hop_canvas_end(layer);
}

HopPen hop_canvas_pen(const HopCanvas *canvas, double x, double y, double unit) {
  HopPen pen = {canvas->cr, canvas->palette, unit};
  hop_pen_push(&pen, x, y, 0, unit, unit);
  return pen;
}

HopRect hop_rect_meet(HopRect a, HopRect b) {
  double left = round(CLAMP(b.x, a.x, a.x + a.width)), top = round(CLAMP(b.y, a.y, a.y + a.height));
  double right = round(MIN(a.x + a.width, b.x + b.width));
  double bottom = round(MIN(a.y + a.height, b.y + b.height));
  return (HopRect){left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
}

void hop_rect_surround(HopRect outer, HopRect inner, HopRect parts[4]) {
  inner = hop_rect_meet(outer, inner);
  double right = inner.x + inner.width, bottom = inner.y + inner.height;
  parts[0] = (HopRect){outer.x, outer.y, outer.width, inner.y - outer.y};
  parts[1] = (HopRect){outer.x, bottom, outer.width, outer.y + outer.height - bottom};
  parts[2] = (HopRect){outer.x, inner.y, inner.x - outer.x, inner.height};
  parts[3] = (HopRect){right, inner.y, outer.x + outer.width - right, inner.height};
}

void hop_canvas_fill_rgba(const HopCanvas *canvas, HopRect rect, HopRgba rgba) {
  rect = hop_rect_meet(canvas->window, rect);
  if (rect.width == 0 || rect.height == 0 || rgba.alpha == 0)
    return;
  hop_set_rgba(canvas->cr, rgba);
  add_rect(canvas->cr, rect);
  cairo_fill(canvas->cr);
}

void hop_canvas_fill(const HopCanvas *canvas, HopRect rect, HopColour colour) {
  hop_canvas_fill_rgba(canvas, rect, hop_rgba(canvas->palette, colour));
}

void hop_canvas_fill_round(const HopCanvas *canvas, HopRect outer, HopRect inner,
                           HopColour colour) {
  HopRect parts[4];
  hop_rect_surround(hop_rect_meet(canvas->window, outer), inner, parts);
  for (int side = 0; side < 4; side++)
    hop_canvas_fill(canvas, parts[side], colour);
}
