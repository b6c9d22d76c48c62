/* It is drawn lying down, with the start on the left, and turned upright for a game that climbs. */
#include "app/editor/overview.h"

#include "app/editor/ink.h"
#include "app/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int BREADTH = 58;
constexpr int CURVE_BREADTH = 14;
constexpr int MAP_BREADTH = BREADTH - CURVE_BREADTH;
constexpr int REFRESH_MS = 120;

struct _HopOverview {
  GtkDrawingArea parent_instance;
  HopWorkspace *workspace;
  cairo_surface_t *map; /* nullptr when it has to be drawn again. */
  HopSpan span;
  guint refresh_timer;
};

G_DEFINE_FINAL_TYPE(HopOverview, hop_overview, GTK_TYPE_DRAWING_AREA)

static HopAxis forward_of(HopOverview *self) {
  return self->workspace->level->game->forward;
}

static int length_of(HopOverview *self) {
  return forward_of(self) == HOP_AXIS_X ? gtk_widget_get_width(GTK_WIDGET(self))
                                        : gtk_widget_get_height(GTK_WIDGET(self));
}

static double place_in(HopSpan span, HopMilli position, int length) {
  double share = (double)(position - span.low) / (double)(span.high - span.low);
  return CLAMP(share, 0, 1) * length;
}

static guint32 colour_of(HopKind kind) {
  if (hop_kinds[kind].touch == HOP_TOUCH_OPENING)
    return 0xffe8694f;
  if (hop_kind_is_hazard(kind))
    return 0xff9141ac;
  return hop_kind_is_bonus(kind) ? 0xffe5a50a : 0xff4f9d4a;
}

/* The pixels that `part` of `whole` covers: at least one. */
static HopSpan cells_of(HopSpan part, HopSpan whole, int length) {
  gint64 low = MIN((gint64)place_in(whole, part.low, length), length - 1);
  return (HopSpan){low, MAX((gint64)place_in(whole, part.high, length), low + 1)};
}

/* Pixel by pixel, since a rectangle each would take a large level several frames. */
static void plot_objects(HopOverview *self, guint32 *pixels, int length) {
  const HopLevel *level = self->workspace->level;
  HopAxis forward = forward_of(self), across = hop_other_axis(forward);
  HopSpan field = {0, hop_rules_view_size(&level->rules, across)};
  g_autofree bool *has_pipe = g_new0(bool, length);
  for (guint index = 0; index < level->objects->len; index++) {
    const HopObject *object = hop_level_object(level, index);
    bool is_pipe = hop_kinds[object->kind].touch == HOP_TOUCH_OPENING;
    HopSpan columns = cells_of(hop_box_span(object->box, forward), self->span, length);
    if (is_pipe && has_pipe[columns.low] && has_pipe[columns.high - 1])
      continue;
    HopSpan rows = cells_of(hop_box_span(object->box, across), field, MAP_BREADTH);
    guint32 colour = colour_of(object->kind);
    for (gint64 row = is_pipe ? 0 : rows.low; row < (is_pipe ? MAP_BREADTH : rows.high); row++) {
      if (is_pipe && row >= rows.low && row < rows.high)
        continue;
      for (gint64 column = columns.low; column < columns.high; column++)
        pixels[row * length + column] = colour;
    }
    has_pipe[columns.low] |= is_pipe;
    has_pipe[columns.high - 1] |= is_pipe;
  }
}

static void refresh_map(HopOverview *self, int length) {
  if (self->map != nullptr && cairo_image_surface_get_width(self->map) == length)
    return;
  g_clear_pointer(&self->map, cairo_surface_destroy);
  self->span = hop_box_span(hop_workspace_bounds(self->workspace), forward_of(self));
  self->span.high += (self->span.high - self->span.low) / 50;
  self->map = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, length, MAP_BREADTH);
  plot_objects(self, (guint32 *)cairo_image_surface_get_data(self->map), length);
  cairo_surface_mark_dirty(self->map);
}

static void draw_curve(HopOverview *self, cairo_t *cr, const HopRating *rating, int length) {
  double from = place_in(self->span, rating->course.low, length);
  double stretch = (place_in(self->span, rating->course.high, length) - from) / rating->curve->len;
  cairo_move_to(cr, from, MAP_BREADTH);
  for (guint place = 0; place < rating->curve->len; place++) {
    /* The root keeps the small dangers in sight beside the great. */
    double danger = sqrt(g_array_index(rating->curve, double, place));
    cairo_line_to(cr, from + (place + 0.5) * stretch,
                  MAP_BREADTH + 1 + danger * (CURVE_BREADTH - 2));
  }
  cairo_line_to(cr, from + rating->curve->len * stretch, MAP_BREADTH);
  hop_set_colour(cr, 0xa51d2d, 0.8);
  cairo_fill(cr);
}

static void draw_findings(HopOverview *self, cairo_t *cr, const GArray *findings, int length) {
  g_autofree bool *is_marked = g_new0(bool, length / 2 + 1);
  for (guint place = 0; place < findings->len; place++) {
    const HopFinding *finding = &g_array_index(findings, HopFinding, place);
    int at = (int)place_in(self->span, hop_point_along(finding->at, forward_of(self)), length);
    if (is_marked[at / 2])
      continue;
    is_marked[at / 2] = true;
    bool is_error = finding->severity == HOP_SEVERITY_ERROR;
    hop_set_colour(cr, is_error ? HOP_INK_ERROR : HOP_INK_WARNING, 1);
    cairo_rectangle(cr, at - 1, 0, 2, BREADTH);
    cairo_rectangle(cr, at - 4, BREADTH - 8, 8, 8);
    cairo_fill(cr);
  }
}

static void draw_window(HopOverview *self, cairo_t *cr, int length) {
  HopSpan seen = hop_box_span(hop_view_box(&self->workspace->view), forward_of(self));
  double from = round(place_in(self->span, seen.low, length));
  double size = MAX(round(place_in(self->span, seen.high, length)) - from, 6);
  cairo_rectangle(cr, MIN(from, length - size) + 1, 1, size - 2, BREADTH - 2);
  hop_set_colour(cr, HOP_INK_SELECTION, 0.1);
  cairo_fill_preserve(cr);
  hop_set_colour(cr, HOP_INK_SELECTION, 0.9);
  cairo_stroke(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  HopOverview *self = HOP_OVERVIEW(area);
  HopWorkspace *workspace = self->workspace;
  int length = length_of(self);
  if (workspace->view.width == 0)
    return;
  refresh_map(self, length);
  cairo_transform(cr, forward_of(self) == HOP_AXIS_X ? &(cairo_matrix_t){1, 0, 0, -1, 0, height}
                                                     : &(cairo_matrix_t){0, -1, 1, 0, 0, height});
  hop_set_colour(cr, 0x808080, 0.1);
  cairo_rectangle(cr, 0, 0, length, MAP_BREADTH);
  cairo_fill(cr);
  cairo_set_source_surface(cr, self->map, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
  double finish = floor(place_in(self->span, workspace->level->finish, length));
  for (int square = 0; square < MAP_BREADTH / 3; square++)
    cairo_rectangle(cr, finish + square % 2 * 3, square * 3, 3, 3);
  hop_set_colour(cr, 0x808080, 1);
  cairo_fill(cr);

  const HopRating *rating = hop_adviser_judgement(workspace->adviser)->rating;
  if (rating != nullptr && rating->curve->len > 0)
    draw_curve(self, cr, rating, length);
  if (workspace->findings != nullptr)
    draw_findings(self, cr, workspace->findings, length);
  draw_window(self, cr, length);
}

static void scroll_to_pointer(HopOverview *self, double unused_x, double unused_y,
                              GtkGesture *drag) {
  double x, y;
  if (self->map == nullptr || !gtk_gesture_get_point(drag, nullptr, &x, &y))
    return;
  int length = length_of(self);
  double share = (forward_of(self) == HOP_AXIS_X ? x : length - y) / length;
  double position = (double)(self->span.high - self->span.low) * CLAMP(share, 0, 1);
  hop_viewport_go_to(self->workspace, self->span.low + (HopMilli)position);
}

static void refresh(gpointer data) {
  HopOverview *self = data;
  self->refresh_timer = 0;
  g_clear_pointer(&self->map, cairo_surface_destroy);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_changed(HopOverview *self) {
  if (self->refresh_timer == 0)
    self->refresh_timer = g_timeout_add_once(REFRESH_MS, refresh, self);
}

GtkWidget *hop_overview_new(HopWorkspace *workspace) {
  HopOverview *self = g_object_new(HOP_TYPE_OVERVIEW, nullptr);
  self->workspace = hop_workspace_hold(workspace, self);
  g_object_set(self, forward_of(self) == HOP_AXIS_X ? "content-height" : "content-width", BREADTH,
               nullptr);
  hop_follow(workspace->document, "changed", G_CALLBACK(on_changed), self);
  hop_follow(workspace, "view-changed", G_CALLBACK(gtk_widget_queue_draw), self);
  hop_follow(workspace, "proof-changed", G_CALLBACK(gtk_widget_queue_draw), self);
  return GTK_WIDGET(self);
}

static void dispose(GObject *object) {
  HopOverview *self = HOP_OVERVIEW(object);
  g_clear_handle_id(&self->refresh_timer, g_source_remove);
  g_clear_pointer(&self->map, cairo_surface_destroy);
  G_OBJECT_CLASS(hop_overview_parent_class)->dispose(object);
}

static void hop_overview_class_init(HopOverviewClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void hop_overview_init(HopOverview *self) {
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, nullptr, nullptr);
  hop_widget_name(GTK_WIDGET(self), _("Overview: the curve shows where simulated players die"));
  GtkGesture *drag = gtk_gesture_drag_new();
  hop_follow(drag, "drag-begin", G_CALLBACK(scroll_to_pointer), self);
  hop_follow(drag, "drag-update", G_CALLBACK(scroll_to_pointer), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
}
