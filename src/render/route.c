#include "render/route.h"

#include "render/canvas.h"

/* In units of the picture. */
constexpr int GRAIN = 3;
constexpr int NEAR = 100;
constexpr int FARTHEST = 10000; /* Keeps a line within Cairo's coordinates. */

/* A step across the seam of a ring is added twice: once going out, and once coming in. */
static void append_point(GArray *points, HopPoint point, HopMilli ring) {
  HopPoint last = points->len > 0 ? g_array_index(points, HopPoint, points->len - 1) : point;
  if (ring != 0 && ABS(point.x - last.x) > ring / 2) {
    HopMilli lap = point.x < last.x ? ring : -ring;
    HopPoint beyond[] = {{point.x + lap, point.y}, {last.x - lap, last.y}};
    g_array_append_vals(points, beyond, G_N_ELEMENTS(beyond));
  }
  g_array_append_val(points, point);
}

GArray *hop_trace_route(const HopLevel *level, const HopReplay *route, HopSpan range, double zoom) {
  GArray *points = g_array_new(FALSE, FALSE, sizeof(HopPoint));
  if (route == nullptr)
    return points;
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) state = hop_state_begin(world);
  HopPlayback playback = hop_playback(world, route, 0);
  HopMilli view = hop_rules_view_size(&level->rules, level->game->forward);
  double grain = GRAIN * 1000 / zoom;
  for (HopPoint last = {G_MININT32, G_MININT32};; hop_playback_step(&playback, &state)) {
    HopPoint point = hop_box_middle(hop_player_box(world, &state));
    if (level->game->ring)
      point.x = hop_mod(point.x, level->rules.width);
    HopMilli along = hop_point_along(point, level->game->forward);
    bool is_last = hop_playback_is_over(&playback, &state) || along > range.high + view;
    if (along >= range.low - view &&
        (is_last || (double)(ABS(point.x - last.x) + ABS(point.y - last.y)) >= grain)) {
      append_point(points, point, level->game->ring ? level->rules.width : 0);
      last = point;
    }
    if (is_last)
      return points;
  }
}

void hop_paint_route(cairo_t *cr, const HopScene *scene, const GArray *points) {
  const HopView *view = &scene->view;
  HopRect near = hop_rect_grow((HopRect){0, 0, view->width, view->height}, NEAR);
  for (guint place = 1, joined = 0; place < points->len; place++) {
    HopPoint ends[] = {g_array_index(points, HopPoint, place - 1),
                       g_array_index(points, HopPoint, place)};
    double x[2], y[2];
    for (int end = 0; end < 2; end++) {
      x[end] = CLAMP(hop_view_x(view, ends[end].x), -FARTHEST, view->width + FARTHEST);
      y[end] = CLAMP(hop_view_y(view, ends[end].y), -FARTHEST, view->height + FARTHEST);
    }
    bool wraps =
        scene->level->game->ring && ABS(ends[1].x - ends[0].x) > scene->level->rules.width / 2;
    if (wraps || !hop_rects_overlap(near, (HopRect){fmin(x[0], x[1]), fmin(y[0], y[1]),
                                                    fabs(x[1] - x[0]), fabs(y[1] - y[0])}))
      continue;
    if (joined != place)
      cairo_move_to(cr, x[0], y[0]);
    cairo_line_to(cr, x[1], y[1]);
    joined = place + 1;
  }
  HopPen pen = {cr, {HOP_THEME_DAY}, 1};
  hop_pen_cord(&pen, HOP_WHITE, 4.5, HOP_RED, 2.5);
}
