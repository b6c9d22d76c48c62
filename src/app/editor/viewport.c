#include "app/editor/viewport.h"

constexpr double GREATEST_ZOOM = 16.0;
constexpr double GREATEST_NORMAL_ZOOM = 6.0;
constexpr double MARGIN = 44.0;

static double pixels(HopMilli length) {
  return (double)length / 1000;
}

static double zoom_to_fit(const HopView *view, HopBox box) {
  return MIN(MAX(view->width - 2 * MARGIN, MARGIN) / MAX(pixels(box.width), 1),
             MAX(view->height - 2 * MARGIN, MARGIN) / MAX(pixels(box.height), 1));
}

static double allowed_zoom(HopWorkspace *workspace, double zoom) {
  double least = MIN(zoom_to_fit(&workspace->view, hop_workspace_bounds(workspace)) / 2, 0.1);
  return CLAMP(zoom, least, GREATEST_ZOOM);
}

/* There is always room to build on, but the level is never lost far out of sight. */
static void settle(HopWorkspace *workspace) {
  HopView *view = &workspace->view;
  HopBox bounds = hop_workspace_bounds(workspace);
  double width = view->width / view->zoom, height = view->height / view->zoom;
  view->left = CLAMP(view->left, pixels(bounds.x) - width * 0.8,
                     pixels(bounds.x + bounds.width) - width * 0.1);
  view->bottom = CLAMP(view->bottom, pixels(bounds.y) - height * 0.8,
                       pixels(hop_box_top(bounds)) - height * 0.1);
  hop_workspace_view_changed(workspace);
}

static void centre_on(HopWorkspace *workspace, HopPoint point) {
  HopView *view = &workspace->view;
  view->left = pixels(point.x) - view->width / view->zoom / 2;
  view->bottom = pixels(point.y) - view->height / view->zoom / 2;
  settle(workspace);
}

static HopPoint middle_of(const HopView *view) {
  return hop_box_middle(hop_view_box(view));
}

/* A course keeps its whole breadth in view; a grid that fits is shown whole. */
static void show_field_at(HopWorkspace *workspace, HopPoint middle) {
  HopAxis forward = workspace->level->game->forward;
  HopBox home = workspace->craft->home(workspace->level), bounds = hop_workspace_bounds(workspace);
  if (!workspace->craft->is_grid)
    middle = hop_point_on(forward, hop_point_along(middle, forward),
                          hop_point_along(hop_box_middle(home), hop_other_axis(forward)));
  else if (home.width == bounds.width && home.height == bounds.height)
    middle = hop_box_middle(home);
  centre_on(workspace, middle);
}

static double field_zoom(const HopWorkspace *workspace) {
  double zoom = zoom_to_fit(&workspace->view, workspace->craft->home(workspace->level));
  return MIN(zoom, GREATEST_NORMAL_ZOOM);
}

void hop_viewport_fit_field(HopWorkspace *workspace) {
  HopPoint middle = middle_of(&workspace->view);
  workspace->view.zoom = field_zoom(workspace);
  show_field_at(workspace, middle);
}

void hop_viewport_resize(HopWorkspace *workspace, int width, int height) {
  const HopLevel *level = workspace->level;
  HopView *view = &workspace->view, before = *view;
  bool was_fitted = view->width == 0 || view->zoom == field_zoom(workspace);
  view->width = width;
  view->height = height;
  if (!was_fitted) {
    centre_on(workspace, middle_of(&before));
    return;
  }
  view->zoom = field_zoom(workspace);
  HopAxis forward = level->game->forward, across = hop_other_axis(forward);
  HopBox seen =
      before.width != 0
          ? hop_view_box(&before)
          : hop_box_grow(hop_boxes_unite(workspace->craft->home(level), hop_level_start_box(level)),
                         hop_view_length(view, MARGIN));
  HopMilli length = hop_view_length(view, forward == HOP_AXIS_X ? width : height);
  show_field_at(workspace, hop_point_on(forward, hop_box_span(seen, forward).low + length / 2,
                                        hop_point_along(hop_box_middle(seen), across)));
}

void hop_viewport_pan(HopWorkspace *workspace, double right, double down) {
  workspace->view.left += right / workspace->view.zoom;
  workspace->view.bottom -= down / workspace->view.zoom;
  settle(workspace);
}

void hop_viewport_zoom(HopWorkspace *workspace, double zoom, double x, double y) {
  HopView *view = &workspace->view;
  zoom = allowed_zoom(workspace, zoom);
  view->left += x / view->zoom - x / zoom;
  view->bottom += (view->height - y) / view->zoom - (view->height - y) / zoom;
  view->zoom = zoom;
  settle(workspace);
}

void hop_viewport_fit(HopWorkspace *workspace, HopBox box) {
  workspace->view.zoom = MIN(zoom_to_fit(&workspace->view, box), 3 * field_zoom(workspace));
  workspace->view.zoom = MIN(workspace->view.zoom, GREATEST_ZOOM);
  centre_on(workspace, hop_box_middle(box));
}

void hop_viewport_go_to(HopWorkspace *workspace, HopMilli position) {
  HopAxis forward = workspace->level->game->forward;
  HopMilli across = hop_point_along(middle_of(&workspace->view), hop_other_axis(forward));
  centre_on(workspace, hop_point_on(forward, position, across));
}

/* How far `seen` has to move to hold the middle of `wanted`. */
static HopMilli shortfall(HopBox seen, HopBox wanted, HopAxis axis) {
  HopSpan span = hop_box_span(seen, axis);
  HopMilli middle = hop_point_along(hop_box_middle(wanted), axis);
  return middle - CLAMP(middle, span.low, span.high);
}

void hop_viewport_reveal(HopWorkspace *workspace, HopBox box) {
  const HopView *view = &workspace->view;
  HopBox seen = hop_box_grow(hop_view_box(view), -hop_view_length(view, MARGIN));
  HopPoint middle = middle_of(view), wanted = hop_box_middle(box);
  centre_on(workspace, (HopPoint){shortfall(seen, box, HOP_AXIS_X) != 0 ? wanted.x : middle.x,
                                  shortfall(seen, box, HOP_AXIS_Y) != 0 ? wanted.y : middle.y});
}

void hop_viewport_follow(HopWorkspace *workspace, HopBox box) {
  const HopView *view = &workspace->view;
  HopAxis forward = workspace->level->game->forward;
  HopBox whole = hop_view_box(view);
  HopBox along = hop_box_grow(whole, -MIN(whole.width, whole.height) / 4);
  HopBox across = hop_box_grow(whole, -hop_view_length(view, MARGIN));
  HopPoint by = hop_point_on(forward, shortfall(along, box, forward),
                             shortfall(across, box, hop_other_axis(forward)));
  if (by.x != 0 || by.y != 0)
    hop_viewport_pan(workspace, pixels(by.x) * view->zoom, -pixels(by.y) * view->zoom);
}
