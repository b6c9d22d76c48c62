/* A maze at rest. */
#include "render/maze.h"
#include "render/maze/board.h"
#include "render/objects.h"

constexpr HopMilli MARK_SIZE = HOP_PX(18);
/* A thumbnail shows no more rows than this. */
constexpr int THUMBNAIL_ROWS = 7;
constexpr int ROUTE_GRAIN = 4;
/* Of marks this few pixels across, a sample looks like the whole. */
constexpr int SPECK_SIZE = 2;
constexpr int MOST_SPECKS = 10000;

/* With one branch, as objects come in no order. */
static inline bool holds(HopBox box, HopPoint point) {
  return MAX((guint64)(point.x - box.x) > (guint64)box.width,
             (guint64)(point.y - box.y) > (guint64)box.height) == 0;
}

/* Returns those that the mosaic, which ends at the kerb, would cut. */
static GPtrArray *stamp_objects(const HopMosaic *mosaic, const HopScene *scene) {
  const HopLevel *level = scene->level;
  g_auto(HopRubberStamp) pin = hop_mosaic_stamp(mosaic, &hop_art_pin, MARK_SIZE);
  g_auto(HopRubberStamp) coin = hop_mosaic_stamp(mosaic, &hop_art_coin, MARK_SIZE);
  HopBox seen = hop_boxes_unite(hop_cell_box(mosaic->first), hop_cell_box(mosaic->last));
  HopBox inner = hop_box_grow(hop_walls_box(level->walls), -HOP_HALF_CELL);
  bool are_specks = pin.size <= SPECK_SIZE;
  guint stride = are_specks ? 1 + level->objects->len / MOST_SPECKS : 1;
  GPtrArray *outliers = g_ptr_array_new();
  for (guint index = 0; index < level->objects->len; index += stride) {
    HopObject *object = hop_level_object(level, index);
    HopPoint middle = hop_box_middle(object->box);
    if (scene->hidden & HOP_BIT(object->kind))
      continue;
    if (!are_specks && !holds(inner, middle))
      g_ptr_array_add(outliers, object);
    else if (holds(seen, middle))
      hop_rubber_stamp_press(object->kind == HOP_KIND_PIN ? &pin : &coin, middle);
  }
  return outliers;
}

static void paint_mark(const HopCanvas *canvas, const HopObject *object, double opacity) {
  HopPoint middle = hop_box_middle(object->box);
  HopBox box = hop_box_grow((HopBox){middle.x, middle.y}, MARK_SIZE / 2);
  hop_canvas_put(canvas, hop_looks[object->kind].picture, (HopPose){}, hop_canvas_rect(canvas, box),
                 opacity);
}

static void paint_level(HopPainter *painter, cairo_t *cr, const HopScene *scene) {
  const HopLevel *level = scene->level;
  HopCanvas canvas = hop_scene_canvas(painter, cr, scene);
  hop_canvas_fill_round(&canvas, canvas.window,
                        hop_canvas_rect(&canvas, hop_garden_box(level->walls)),
                        scene->is_picture ? HOP_LAWN : HOP_OUTSIDE);
  hop_paint_verge(&canvas, level->walls);
  HopMosaic mosaic = hop_mosaic_begin(&canvas, level->walls, scene->corridors, HOP_NO_CELL);
  g_autoptr(GPtrArray) outliers = stamp_objects(&mosaic, scene);
  hop_mosaic_finish(&mosaic);
  for (guint place = 0; place < outliers->len; place++)
    paint_mark(&canvas, outliers->pdata[place], 1);
  hop_paint_ends(&canvas, level->start, level->goal);
  hop_paint_spider(&canvas, level->start, &HOP_FIGURE_AT_REST, 1, 1);
  hop_canvas_end(&canvas);
}

static void paint_object(HopPainter *painter, cairo_t *cr, const HopScene *scene,
                         const HopObject *object, double opacity) {
  HopCanvas canvas = hop_scene_canvas(painter, cr, scene);
  paint_mark(&canvas, object, opacity);
  hop_canvas_end(&canvas);
}

static void paint_player(HopPainter *painter, cairo_t *cr, const HopScene *scene, HopPoint at,
                         double opacity) {
  HopCanvas canvas = hop_scene_canvas(painter, cr, scene);
  hop_paint_spider(&canvas, at, &HOP_FIGURE_AT_REST, 1, opacity);
  hop_canvas_end(&canvas);
}

static void paint_thumbnail(HopPainter *painter, cairo_t *cr, const HopLevel *level, int width,
                            int height) {
  const HopMilli tallest = THUMBNAIL_ROWS * HOP_CELL + 2 * HOP_MAZE_VERGE;
  HopBox garden = hop_garden_box(level->walls);
  double zoom =
      fmin(width * 1000.0 / (double)garden.width, height * 1000.0 / (double)garden.height);
  zoom = fmax(zoom, height * 1000.0 / (double)tallest);
  HopView view = {hop_view_start(hop_box_span(garden, HOP_AXIS_X), level->start.x, width / zoom),
                  hop_view_start(hop_box_span(garden, HOP_AXIS_Y), level->start.y, height / zoom),
                  zoom, width, height};
  paint_level(painter, cr, &(HopScene){level, view, -1, .is_picture = true});
}

static HopBox whole(const HopLevel *level) {
  return hop_garden_box(level->walls);
}

static const HopStaging staging = {
    .level = paint_level,
    .object = paint_object,
    .player = paint_player,
    .thumbnail = paint_thumbnail,
    .frame = hop_maze_paint_frame,
    .point = hop_maze_frame_point,
    .whole = whole,
};

const HopGameLook hop_maze_look = {.staging = &staging, .character = &hop_art_spider};

void hop_paint_maze_route(HopPainter *painter, cairo_t *cr, const HopScene *scene,
                          const HopReplay *route) {
  HopCanvas canvas = hop_scene_canvas(painter, cr, scene);
  double step = hop_canvas_length(&canvas, HOP_HALF_CELL), grain = ROUTE_GRAIN * canvas.scale;
  HopRect near = hop_rect_grow(canvas.window, 2 * (step + grain)), last = {};
  HopSite site = hop_site_at(scene->level->start);
  /* From far off, a stroke through every turn would take longer than a frame; squares do not. */
  bool is_dotted = step < grain, is_joined = false;
  for (guint place = 0; place <= route->inputs->len; place++) {
    if (place > 0)
      site = hop_site_step(site, g_array_index(route->inputs, HopTimedInput, place - 1).input -
                                     HOP_INPUT_NE);
    HopPoint point = hop_site_point(site);
    HopRect at = hop_canvas_rect(&canvas, (HopBox){point.x, point.y});
    bool is_seen = hop_rects_overlap(near, at);
    if (is_seen && (!is_joined || fmax(fabs(at.x - last.x), fabs(at.y - last.y)) >= grain)) {
      if (is_dotted)
        cairo_rectangle(cr, round(at.x - grain / 2), round(at.y - grain / 2), grain, grain);
      else
        (is_joined ? cairo_line_to : cairo_move_to)(cr, at.x, at.y);
      last = at;
    }
    is_joined = is_seen;
  }
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_line_width(cr, CLAMP(step / 5, 2 * canvas.scale, 5 * canvas.scale));
  hop_set_rgba(cr, hop_rgba(canvas.palette, HOP_RED));
  (is_dotted ? cairo_fill : cairo_stroke)(cr);
  hop_canvas_end(&canvas);
}

void hop_paint_wall_icon(cairo_t *cr, HopWall wall, double size) {
  HopCanvas canvas = {.cr = cr, .window = {0, 0, size, size}};
  HopRect box = hop_rect_grow(canvas.window, -round(size / 12));
  HopCanvas tile = hop_canvas_clip(&canvas, box);
  hop_canvas_fill(&tile, box, HOP_GRAVEL);
  hop_canvas_put(&tile, &hop_art_tile, (HopPose){.variant = wall}, box, 1);
  hop_canvas_end(&tile);
}

void hop_paint_goal_icon(cairo_t *cr, double size) {
  HopCanvas canvas = {.cr = cr, .window = {0, 0, size, size}};
  hop_canvas_put(&canvas, &hop_art_goal, (HopPose){},
                 (HopRect){0.16 * size, 0.38 * size, 0.58 * size, 0.58 * size}, 1);
}
