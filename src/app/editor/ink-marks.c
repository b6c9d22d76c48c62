/* What the hand is doing: paths, hit boxes, the selection, handles, guides and the preview. */
#include "app/editor/ink.h"

#include "edit/selection.h"

constexpr int GUIDE_COLOUR = 0xe0219a;
constexpr int HIT_BOX_COLOUR = 0xe0219a;
constexpr int PATH_COLOUR = 0x5e5c64;
constexpr int CLIMB_COLOUR = 0x9141ac;
/* More outlines than this in one view are a blur, and take longer than a frame. */
constexpr int MOST_OUTLINES = 300;
constexpr double SMALLEST_DETAILED_ZOOM = 0.15;

static bool is_in_view(const HopInk *ink, const HopObject *object) {
  return hop_boxes_touch(hop_object_sweep(object), ink->visible) &&
         !(ink->scene.hidden & HOP_BIT(object->kind));
}

static void add_path(const HopInk *ink, const HopObject *object) {
  HopPoint from = hop_box_middle(object->box);
  HopPoint to = {from.x + object->move.dx, from.y + object->move.dy};
  hop_ink_move(ink, from);
  hop_ink_line(ink, to);
  hop_ink_circle(ink, to, 2);
}

static void draw_paths_and_hit_boxes(const HopInk *ink) {
  const HopLevel *level = ink->workspace->level;
  const HopObject *in_view[MOST_OUTLINES];
  guint count = 0;
  for (guint index = 0; index < level->objects->len && count < MOST_OUTLINES; index++) {
    if (is_in_view(ink, hop_level_object(level, index)))
      in_view[count++] = hop_level_object(level, index);
  }
  for (guint place = 0; place < count; place++) {
    if (in_view[place]->move.period != 0) {
      add_path(ink, in_view[place]);
      hop_ink_stroke(ink, PATH_COLOUR, 1.5, true);
    }
  }
  if (!ink->workspace->shows[HOP_SHOW_HIT_BOXES])
    return;
  for (guint place = 0; place < count; place++)
    hop_ink_box(ink, hop_object_shown(in_view[place], ink->scene.tick), -0.5);
  hop_ink_box(ink, hop_level_start_box(level), -0.5);
  hop_ink_stroke(ink, HIT_BOX_COLOUR, 1, false);
}

static void draw_selection(const HopInk *ink) {
  const HopLevel *level = ink->workspace->level;
  const GArray *selection = hop_document_selection(ink->workspace->document);
  guint outlines = 0;
  for (guint place = 0; place < selection->len && outlines <= MOST_OUTLINES; place++) {
    const HopObject *object = hop_level_object(level, g_array_index(selection, guint, place));
    if (is_in_view(ink, object)) {
      hop_ink_box(ink, hop_object_shown(object, ink->scene.tick), 1);
      outlines++;
    }
  }
  if (outlines > MOST_OUTLINES) {
    cairo_new_path(ink->cr);
    hop_ink_box(ink, hop_bounds_of(level, selection), 1);
  }
  hop_ink_stroke(ink, HOP_INK_SELECTION, 2, false);
}

static void draw_knob(const HopInk *ink, guint32 colour) {
  hop_set_colour(ink->cr, HOP_INK_WHITE, 1);
  cairo_fill_preserve(ink->cr);
  hop_set_colour(ink->cr, colour, 1);
  cairo_set_line_width(ink->cr, 2);
  cairo_stroke(ink->cr);
}

static void draw_area(const HopInk *ink, HopBox area) {
  hop_ink_box(ink, area, 0);
  hop_set_colour(ink->cr, HOP_INK_SELECTION, 0.15);
  cairo_fill_preserve(ink->cr);
  hop_ink_stroke(ink, HOP_INK_SELECTION, 2, false);
}

static void add_spot(const HopInk *ink, const HopToolPicture *picture) {
  HopBox spot = picture->spot;
  if (picture->wall != HOP_WALL_NONE) {
    bool rises = picture->wall == HOP_WALL_RISING;
    hop_ink_move(ink, (HopPoint){spot.x, rises ? spot.y : hop_box_top(spot)});
    hop_ink_line(ink, (HopPoint){spot.x + spot.width, rises ? hop_box_top(spot) : spot.y});
    hop_ink_stroke(ink, HOP_INK_SELECTION, 3, false);
  }
  hop_ink_box(ink, spot, 0.5);
}

/* The selected cells, and the grips by which the grid is resized. */
static void draw_grid_marks(const HopInk *ink) {
  HopBox block = hop_document_block(ink->workspace->document);
  if (block.width > 0)
    draw_area(ink, block);
  if (hop_tool_is_placing(ink->workspace->tool))
    return;
  HopBox grid = hop_box_grow(hop_workspace_bounds(ink->workspace),
                             hop_view_length(ink->view, HOP_SLACK_PIXELS));
  HopPoint middle = hop_box_middle(grid);
  hop_ink_box(ink, (HopBox){grid.x + grid.width, grid.y}, 3);
  hop_ink_box(ink, (HopBox){grid.x + grid.width, middle.y}, 3);
  hop_ink_box(ink, (HopBox){middle.x, grid.y}, 3);
  draw_knob(ink, HOP_INK_SELECTION);
}

static void draw_hover(const HopInk *ink, const HopToolPicture *picture) {
  const HopLevel *level = ink->workspace->level;
  if (picture->has_spot) {
    if (!hop_tool_is_pressed(ink->workspace->tool))
      add_spot(ink, picture);
  } else if (picture->target == HOP_TARGET_START) {
    hop_ink_box(ink, hop_level_start_box(level), 2.5);
  } else if (picture->target == HOP_TARGET_FINISH) {
    HopAxis forward = level->game->forward;
    HopSpan across = hop_box_span(ink->visible, hop_other_axis(forward));
    hop_ink_move(ink, hop_point_on(forward, level->finish, across.low));
    hop_ink_line(ink, hop_point_on(forward, level->finish, across.high));
  } else if (picture->target == HOP_TARGET_OBJECT && (guint)picture->object < level->objects->len) {
    hop_ink_box(ink, hop_object_shown(hop_level_object(level, picture->object), ink->scene.tick),
                1.5);
  }
  hop_ink_stroke(ink, HOP_INK_SELECTION, 1, false);
}

/* A round knob with an arrow in it, which points along `x`, `y`. */
static void draw_arrow_knob(const HopInk *ink, HopPoint at, guint32 colour, double x, double y) {
  hop_ink_circle(ink, at, 7);
  draw_knob(ink, colour);
  hop_ink_move(ink, at);
  cairo_rel_move_to(ink->cr, 4 * x, 4 * y);
  cairo_rel_line_to(ink->cr, -6.5 * x - 3.5 * y, -6.5 * y - 3.5 * x);
  cairo_rel_line_to(ink->cr, 7 * y, 7 * x);
  cairo_fill(ink->cr);
}

static void draw_handle(const HopInk *ink, const HopHandle *handle, const HopObject *object) {
  if (handle->role == HOP_HANDLE_SIZE) {
    hop_ink_box(ink, (HopBox){handle->at.x, handle->at.y}, 3);
    draw_knob(ink, HOP_INK_SELECTION);
  } else if (handle->role == HOP_HANDLE_CLIMB) {
    hop_ink_move(ink, (HopPoint){handle->at.x, MAX(hop_box_top(object->box), ink->visible.y)});
    hop_ink_line(ink, (HopPoint){handle->at.x, MIN(handle->at.y, hop_box_top(ink->visible))});
    hop_ink_stroke(ink, CLIMB_COLOUR, 1.5, true);
    draw_arrow_knob(ink, handle->at, CLIMB_COLOUR, 0, -1);
  } else {
    HopMove move = object->move;
    bool is_upright = ABS(move.dy) > ABS(move.dx);
    if (move.period != 0)
      hop_paint_object(ink->painter, ink->cr, &(HopScene){ink->scene.level, ink->scene.view, -1},
                       &(HopObject){object->kind,
                                    {object->box.x + move.dx, object->box.y + move.dy,
                                     object->box.width, object->box.height}},
                       0.3);
    draw_arrow_knob(ink, handle->at, HOP_INK_SELECTION, is_upright ? 0 : (move.dx < 0 ? -1 : 1),
                    is_upright ? (move.dy > 0 ? -1 : 1) : 0);
  }
}

static void draw_handles(const HopInk *ink) {
  HopWorkspace *workspace = ink->workspace;
  HopHandles handles = hop_tool_handles(
      workspace->tool, hop_view_length(ink->view, HOP_SLACK_PIXELS), workspace->tick);
  for (guint place = 0; place < handles.count; place++)
    draw_handle(ink, &handles.all[place],
                hop_level_object(workspace->level, hop_workspace_lone_object(workspace)));
}

static void draw_guides(const HopInk *ink, const HopToolPicture *picture) {
  HopMilli overhang = hop_view_length(ink->view, 12);
  for (HopAxis axis = HOP_AXIS_X; axis <= HOP_AXIS_Y; axis++) {
    const HopGuide *guide = &picture->guides[axis];
    if (guide->shown) {
      hop_ink_move(ink, hop_point_on(axis, guide->position, guide->extent.low - overhang));
      hop_ink_line(ink, hop_point_on(axis, guide->position, guide->extent.high + overhang));
      hop_ink_stroke(ink, GUIDE_COLOUR, 1, false);
    }
  }
}

void hop_ink_marks(const HopInk *ink) {
  const HopToolPicture *picture = hop_tool_picture(ink->workspace->tool);
  if (ink->view->zoom >= SMALLEST_DETAILED_ZOOM)
    draw_paths_and_hit_boxes(ink);
  draw_hover(ink, picture);
  if (hop_document_block(ink->workspace->document).width == 0)
    draw_selection(ink);
  (ink->workspace->craft->is_grid ? draw_grid_marks : draw_handles)(ink);
  if (!hop_tool_is_pressed(ink->workspace->tool)) {
    for (guint place = 0; place < MIN(picture->preview->len, MOST_OUTLINES); place++)
      hop_paint_object(ink->painter, ink->cr, &ink->scene,
                       &g_array_index(picture->preview, HopObject, place), 0.6);
  }
  draw_guides(ink, picture);
  if (picture->has_band)
    draw_area(ink, picture->band);
}
