/* What the solver knows, drawn over the level. */
#include "app/editor/ink.h"

#include "render/maze.h"

constexpr int CORRIDOR_COLOUR = 0x2ec27e;
constexpr int REACH_COLOUR = 0x9141ac;
constexpr int ROUTE_COLOUR = 0x15874f;
constexpr int TRAIL_COLOUR = 0xff7800;
constexpr int MOST_MARKERS = 100;
constexpr int MARKER_SPACING = 14;
/* Beyond this many pixels of line, a route is a scribble that takes longer than a frame. */
constexpr int LONGEST_LINE = 9000;

static void fill_boxes(const HopInk *ink, const GArray *boxes, guint32 colour, double opacity) {
  for (guint place = 0; boxes != nullptr && place < boxes->len; place++) {
    HopBox box = g_array_index(boxes, HopBox, place);
    if (hop_boxes_touch(box, ink->visible))
      hop_ink_box(ink, box, 0);
  }
  hop_set_colour(ink->cr, colour, opacity);
  cairo_fill(ink->cr);
}

/* Adds the parts of a line that are in view, and returns their length on the screen. */
static double trace(const HopInk *ink, const GArray *points) {
  const HopLevel *level = ink->workspace->level;
  HopMilli shortest = hop_view_length(ink->view, 4), length = 0;
  HopPoint from = g_array_index(points, HopPoint, 0);
  bool is_joined = false;
  for (guint place = 1; place < points->len; place++) {
    HopPoint to = g_array_index(points, HopPoint, place);
    HopMilli distance = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
    if (distance < shortest && place + 1 < points->len)
      continue;
    bool wraps = level->game->ring && ABS(to.x - from.x) > level->rules.width / 2;
    HopBox segment = hop_boxes_unite((HopBox){from.x, from.y}, (HopBox){to.x, to.y});
    bool is_drawn = !wraps && hop_boxes_touch(segment, ink->visible);
    if (is_drawn && !is_joined)
      hop_ink_move(ink, from);
    if (is_drawn) {
      hop_ink_line(ink, to);
      length += distance;
    }
    is_joined = is_drawn;
    from = to;
  }
  return (double)length / 1000 * ink->view->zoom;
}

static void draw_line(const HopInk *ink, const GArray *points, guint32 colour) {
  cairo_t *cr = ink->cr;
  cairo_save(cr);
  cairo_set_antialias(cr, trace(ink, points) > LONGEST_LINE ? CAIRO_ANTIALIAS_NONE
                                                            : CAIRO_ANTIALIAS_FAST);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_line_width(cr, 2);
  hop_set_colour(cr, colour, 0.9);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static void add_cross(const HopInk *ink, HopPoint at, double size) {
  for (int lean = -1; lean <= 1; lean += 2) {
    hop_ink_move(ink, at);
    cairo_rel_move_to(ink->cr, -size, -size * lean);
    cairo_rel_line_to(ink->cr, 2 * size, 2 * size * lean);
  }
}

static bool is_visible(const HopInk *ink, HopPoint point) {
  return hop_boxes_touch((HopBox){point.x, point.y}, ink->visible);
}

/* Each is faint, so that they darken where many die. */
static void draw_deaths(const HopInk *ink, const GArray *deaths) {
  hop_set_colour(ink->cr, HOP_INK_ERROR, 0.35);
  for (guint place = 0, drawn = 0; place < deaths->len && drawn < 10 * MOST_MARKERS; place++) {
    HopPoint at = g_array_index(deaths, HopPoint, place);
    if (is_visible(ink, at)) {
      hop_ink_box(ink, (HopBox){at.x, at.y}, 3);
      cairo_fill(ink->cr);
      drawn++;
    }
  }
}

/* It stands a little aside, so as not to hide a small object. */
static void draw_marker(const HopInk *ink, const HopFinding *finding) {
  cairo_t *cr = ink->cr;
  HopMilli aside = hop_view_length(ink->view, 20);
  HopPoint at = {finding->at.x - aside, finding->at.y + aside};
  bool is_error = finding->severity == HOP_SEVERITY_ERROR;
  hop_ink_circle(ink, at, 10);
  hop_set_colour(cr, is_error ? HOP_INK_ERROR : HOP_INK_WARNING, 1);
  cairo_fill_preserve(cr);
  hop_set_colour(cr, HOP_INK_WHITE, 1);
  cairo_set_line_width(cr, 2);
  cairo_stroke(cr);
  if (is_error) {
    add_cross(ink, at, 3.5);
  } else {
    hop_ink_move(ink, at);
    cairo_rel_move_to(cr, 0, -5.5);
    cairo_rel_line_to(cr, 0, 7);
    cairo_rel_move_to(cr, 0, 2);
    cairo_rel_line_to(cr, 0, 2);
    hop_set_colour(cr, HOP_INK_BLACK, 1);
  }
  cairo_stroke(cr);
}

static void draw_markers(const HopInk *ink, const GArray *findings) {
  HopMilli spacing = hop_view_length(ink->view, MARKER_SPACING);
  const HopFinding *last = nullptr;
  for (guint place = 0, drawn = 0; place < findings->len && drawn < MOST_MARKERS; place++) {
    const HopFinding *finding = &g_array_index(findings, HopFinding, place);
    if (!is_visible(ink, finding->at) ||
        (last != nullptr &&
         MAX(ABS(finding->at.x - last->at.x), ABS(finding->at.y - last->at.y)) < spacing))
      continue;
    draw_marker(ink, finding);
    last = finding;
    drawn++;
  }
}

const HopSketch *hop_ink_sketch(HopWorkspace *workspace) {
  static const HopSketch none;
  return hop_adviser_sketch_is_current(workspace->adviser) || workspace->grace_timer != 0
             ? hop_adviser_sketch(workspace->adviser)
             : &none;
}

void hop_ink_regions(const HopInk *ink) {
  const HopSketch *sketch = hop_ink_sketch(ink->workspace);
  /* Two tints at full strength make mud. */
  bool has_reach = sketch->reach != nullptr && sketch->reach->len > 0;
  fill_boxes(ink, sketch->corridor, CORRIDOR_COLOUR, has_reach ? 0.1 : 0.25);
  fill_boxes(ink, sketch->reach, REACH_COLOUR, ink->is_dark ? 0.34 : 0.22);
  if (sketch->route != nullptr)
    draw_line(ink, sketch->route, ink->is_dark ? CORRIDOR_COLOUR : ROUTE_COLOUR);
}

void hop_ink_proof(const HopInk *ink) {
  HopWorkspace *workspace = ink->workspace;
  const HopSketch *sketch = hop_ink_sketch(workspace);
  if (sketch->best_route != nullptr)
    hop_paint_maze_route(ink->painter, ink->cr, &ink->scene, sketch->best_route);
  if (sketch->has_ghost)
    hop_paint_player(ink->painter, ink->cr, &ink->scene, sketch->ghost, 0.8);

  const HopRating *rating = hop_adviser_judgement(workspace->adviser)->rating;
  if (workspace->shows[HOP_SHOW_DEATHS] && rating != nullptr)
    draw_deaths(ink, rating->deaths);

  const GArray *trail = workspace->trail;
  if (workspace->shows[HOP_SHOW_TRAIL] && trail != nullptr) {
    draw_line(ink, trail, TRAIL_COLOUR);
    add_cross(ink, g_array_index(trail, HopPoint, trail->len - 1), 5);
    hop_ink_stroke(ink, TRAIL_COLOUR, 2.5, false);
  }
  if (workspace->findings != nullptr)
    draw_markers(ink, workspace->findings);
}
