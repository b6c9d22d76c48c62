/* A maze in play: a framed garden, which scrolls if it is too large to show whole. */
#include "render/maze/board.h"
#include "render/particles.h"

/* In units of the picture. */
constexpr int SMALLEST_CELL = 30;
constexpr int LARGEST_CELL = 96;
constexpr int MARGIN = 22;
constexpr int TURN_MS = 320;
constexpr int COIN_MS = 300;

typedef struct {
  HopView view;
  HopRect stage; /* In units of the picture. */
} Layout;

static HopPoint between(const HopMoment *moment) {
  const HopState *from = moment->before, *to = moment->after;
  return (HopPoint){from->x + (HopMilli)((double)(to->x - from->x) * moment->blend),
                    from->y + (HopMilli)((double)(to->y - from->y) * moment->blend)};
}

/* Cells are a whole number of units, so that every one is drawn alike. */
static Layout lay_out(const HopFrame *frame, int width, int height) {
  HopBox garden = hop_garden_box(frame->world->board);
  double room_x = fmax(width - 2 * MARGIN, width * 0.8);
  double room_y = fmax(height - 2 * MARGIN, height * 0.8);
  double cell =
      floor(HOP_CELL * fmin(room_x / (double)garden.width, room_y / (double)garden.height));
  double zoom = CLAMP(cell, SMALLEST_CELL, LARGEST_CELL) * 1000 / HOP_CELL;
  HopRect stage = {.width = ceil(fmin(room_x, (double)garden.width / 1000 * zoom)),
                   .height = ceil(fmin(room_y, (double)garden.height / 1000 * zoom))};
  stage.x = floor((width - stage.width) / 2);
  stage.y = floor((height - stage.height) / 2);
  HopPoint player = between(&frame->player);
  double left = hop_view_start(hop_box_span(garden, HOP_AXIS_X), player.x, stage.width / zoom);
  double bottom = hop_view_start(hop_box_span(garden, HOP_AXIS_Y), player.y, stage.height / zoom);
  return (Layout){{round(left * zoom - stage.x) / zoom,
                   round(bottom * zoom - (height - stage.y - stage.height)) / zoom, zoom, width,
                   height},
                  stage};
}

HopPoint hop_maze_frame_point(const HopFrame *frame, int width, int height, double x, double y) {
  Layout layout = lay_out(frame, width, height);
  return hop_view_point(&layout.view, x, y);
}

static double feat_age_ms(const HopFrame *frame) {
  const HopState *state = frame->player.after;
  double ticks = (double)(state->tick - 1 - state->feat.tick) + frame->player.blend;
  return ticks * (double)frame->world->rules.tick_ms / 1000 + frame->idle_ms;
}

static HopPen pen_at(const HopCanvas *canvas, HopPoint point) {
  return hop_canvas_pen(canvas, hop_canvas_x(canvas, point.x), hop_canvas_y(canvas, point.y),
                        canvas->zoom);
}

static void add_line(const HopCanvas *canvas, HopPoint from, HopPoint to) {
  cairo_move_to(canvas->cr, hop_canvas_x(canvas, from.x), hop_canvas_y(canvas, from.y));
  cairo_line_to(canvas->cr, hop_canvas_x(canvas, to.x), hop_canvas_y(canvas, to.y));
}

static HopPoint side_point(HopCell cell, HopSide side) {
  return hop_site_point(hop_site_of(cell, side % 4));
}

/* The step in progress is drawn only as far as the player has come. */
static void paint_thread(const HopMosaic *seen, const HopMoment *moment) {
  const HopCanvas *canvas = seen->canvas;
  for (HopCell cell = seen->first; cell.row <= seen->last.row; cell.row++) {
    for (cell.column = seen->first.column; cell.column <= seen->last.column; cell.column++) {
      for (HopSide side = 0; side <= HOP_SIDE_BOTTOM; side++) {
        if (hop_walls_tile(moment->before->board, cell) & HOP_TILE_THREAD(side))
          add_line(canvas, side_point(cell, side), side_point(cell, side + 1));
      }
    }
  }
  add_line(canvas, (HopPoint){moment->before->x, moment->before->y}, between(moment));
  HopPen pen = {canvas->cr, canvas->palette, canvas->zoom};
  hop_pen_cord(&pen, HOP_INK, 4.6 * canvas->zoom, HOP_RED, 2.8 * canvas->zoom);
}

static void paint_marks(const HopMosaic *seen, const HopWalls *board) {
  for (HopCell cell = seen->first; cell.row <= seen->last.row; cell.row++) {
    for (cell.column = seen->first.column; cell.column <= seen->last.column; cell.column++) {
      HopTile tile = hop_walls_tile(board, cell);
      if (tile & HOP_TILE_PIN)
        hop_paint_marker(seen->canvas, &hop_art_pin, (HopPose){},
                         hop_box_middle(hop_cell_box(cell)), 0, 1);
      for (HopSide side = 0; side <= HOP_SIDE_BOTTOM; side++) {
        if (tile & HOP_TILE_COIN(side))
          hop_paint_marker(seen->canvas, &hop_art_coin, (HopPose){}, side_point(cell, side), 0, 1);
      }
    }
  }
}

static double angle_of(HopWall wall) {
  return (wall == HOP_WALL_RISING ? 1 : -1) * HOP_TURN / 8;
}

/* It swings a little too far, and comes back. */
static void paint_swing(const HopCanvas *canvas, const HopState *state, HopCell cell, double age) {
  HopTile tile = hop_walls_tile(state->board, cell);
  double rest = 1 - hop_progress(age, 0, TURN_MS), short_by = rest * rest * (2.9 * rest - 1.9);
  double angle = angle_of(tile & HOP_TILE_WALL);
  HopPen pen = pen_at(canvas, hop_box_middle(hop_cell_box(cell)));
  cairo_rotate(pen.cr, angle * (1 - 2 * short_by));
  hop_art_wall(&pen, tile & HOP_TILE_TURNED ? HOP_ORANGE : HOP_HEDGE);
  hop_pen_pop(&pen);
}

/* The wall is lit, within two arrows that show how it would turn. */
static void paint_aim(const HopCanvas *canvas, const HopWalls *board, HopCell cell) {
  HopWall wall = hop_walls_get(board, cell);
  HopPen pen = pen_at(canvas, hop_box_middle(hop_cell_box(cell)));
  cairo_rotate(pen.cr, angle_of(wall));
  hop_art_wall(&pen, HOP_GOLD);
  cairo_scale(pen.cr, wall == HOP_WALL_RISING ? -1 : 1, 1);
  for (int arrow = 0; arrow < 2; arrow++) {
    hop_pen_path(&pen, "M8 -17 Q15 -13 17 -5 M12.4 -8 L17 -4.4 L19.6 -9.8");
    hop_pen_cord(&pen, HOP_INK, 4.6, HOP_GOLD, 2.2);
    cairo_rotate(pen.cr, G_PI);
  }
  hop_pen_pop(&pen);
}

static void paint_chevron(const HopCanvas *canvas, HopSite site, HopWay way) {
  HopPoint from = hop_site_point(site), to = hop_site_point(hop_site_step(site, way));
  HopRect step = hop_canvas_rect(canvas, (HopBox){(from.x + to.x) / 2, (from.y + to.y) / 2});
  if (!hop_rects_overlap(canvas->window, step))
    return;
  HopPen pen = hop_canvas_pen(canvas, step.x, step.y, canvas->zoom);
  cairo_rotate(pen.cr, (2 * way + 1) * HOP_TURN / 8);
  hop_pen_path(&pen, "M-3.6 2 L0 -2.4 L3.6 2");
  hop_pen_cord(&pen, HOP_WHITE, 5, HOP_BLUE, 2.6);
  hop_pen_pop(&pen);
}

static void paint_plans(const HopCanvas *canvas, const HopFrame *frame) {
  const HopPlans *plans = &frame->plans;
  const HopState *state = frame->player.after;
  HopSite site = hop_state_site(state);
  for (guint place = 0; place < plans->hint_length; place++) {
    paint_chevron(canvas, site, plans->hint[place]);
    site = hop_site_step(site, plans->hint[place]);
  }
  if (plans->is_aiming) {
    paint_aim(canvas, state->board, hop_step_cell(plans->aim_from, plans->aim_way));
    paint_chevron(canvas, plans->aim_from, plans->aim_way);
  }
}

static void paint_walker(const HopCanvas *canvas, const HopMoment *moment, double ended_ms,
                         double opacity) {
  const HopState *state = moment->after;
  HopFigure figure = HOP_FIGURE_AT_REST;
  if (state->steps != moment->before->steps)
    figure.stance.beat = sin(G_PI * (state->steps + moment->blend));
  if (state->outcome == HOP_WON) {
    double cheer = hop_progress(ended_ms, 0, HOP_ENDING_MS);
    figure.stance.mood = HOP_HAPPY;
    figure.angle = HOP_TURN * hop_ease_out(cheer);
    figure.shrink = -0.5 * sin(G_PI * cheer);
  }
  hop_paint_spider(canvas, between(moment), &figure, state->facing, opacity);
}

static void paint_burst(const HopCanvas *canvas, HopBurst burst, HopPoint at, double age_ms) {
  hop_paint_burst(canvas, burst,
                  (HopBurstAt){hop_canvas_x(canvas, at.x), hop_canvas_y(canvas, at.y), canvas->zoom,
                               at.x + at.y, age_ms, HOP_GOLD});
}

static void paint_cheer(const HopCanvas *canvas, const HopFrame *frame, double age) {
  const HopState *state = frame->player.after;
  if (state->feat.events & HOP_EVENT_COIN) {
    HopPoint at = hop_site_point(hop_site_step(state->feat.from, state->feat.way));
    double gone = hop_progress(age, 0, COIN_MS);
    paint_burst(canvas, HOP_BURST_SPARKS, at, age);
    at.y += (HopMilli)(gone * gone * HOP_CELL);
    hop_paint_marker(canvas, &hop_art_coin, (HopPose){}, at, 0, 1 - gone * gone);
  }
  if (state->outcome == HOP_WON)
    paint_burst(canvas, HOP_BURST_CONFETTI, frame->world->goal, frame->idle_ms);
}

/* At the edge of the stage, when the finish is beyond it. */
static void paint_bearing(const HopCanvas *canvas, HopPoint goal) {
  HopRect inside = hop_rect_grow(canvas->window, -26 * canvas->scale);
  HopRect at = hop_canvas_rect(canvas, (HopBox){goal.x, goal.y});
  if (hop_rects_overlap(canvas->window, at))
    return;
  double x = CLAMP(at.x, inside.x, inside.x + inside.width);
  double y = CLAMP(at.y, inside.y, inside.y + inside.height);
  HopPen pen = hop_canvas_pen(canvas, x, y, canvas->scale);
  cairo_rotate(pen.cr, atan2(at.y - y, at.x - x));
  hop_pen_figure(&pen, "M22 0 L8 11 C-18 22 -18 -22 8 -11Z", HOP_BLUE);
  hop_pen_spot(&pen, 1, 0, 7, HOP_WHITE);
  hop_pen_spot(&pen, 1, 0, 3.2, HOP_BLUE);
  hop_pen_pop(&pen);
}

static void paint_stage(const HopCanvas *canvas, const HopFrame *frame) {
  const HopState *state = frame->player.after;
  double age = feat_age_ms(frame);
  bool swings = (state->feat.events & HOP_EVENT_TURN) && age < TURN_MS && !frame->reduce_motion;
  HopCell swinging = swings ? hop_step_cell(state->feat.from, state->feat.way) : HOP_NO_CELL;
  hop_paint_verge(canvas, state->board);
  HopMosaic mosaic = hop_mosaic_begin(canvas, state->board, nullptr, swinging);
  hop_mosaic_finish(&mosaic);
  paint_thread(&mosaic, &frame->player);
  if (swings)
    paint_swing(canvas, state, swinging, age);
  paint_marks(&mosaic, state->board);
  hop_paint_ends(canvas, frame->world->start, frame->world->goal);
  if (frame->ghost.after != nullptr)
    paint_walker(canvas, &frame->ghost, 0, HOP_GHOST_OPACITY);
  paint_plans(canvas, frame);
  if (!frame->reduce_motion)
    paint_cheer(canvas, frame, age);
  paint_walker(canvas, &frame->player, frame->reduce_motion ? 0 : frame->idle_ms, 1);
  paint_bearing(canvas, frame->world->goal);
}

void hop_maze_paint_frame(HopPainter *painter, cairo_t *cr, const HopFrame *frame, int width,
                          int height) {
  Layout layout = lay_out(frame, width, height);
  HopCanvas canvas = hop_canvas_begin(painter, cr, frame->theme, &layout.view);
  double scale = canvas.scale;
  HopRect stage = {layout.stage.x * scale, layout.stage.y * scale, layout.stage.width * scale,
                   layout.stage.height * scale};
  HopCanvas inside = hop_canvas_clip(&canvas, stage);
  hop_canvas_fill_round(&inside, inside.window, hop_rect_grow(inside.window, -2 * scale), HOP_LAWN);
  paint_stage(&inside, frame);
  hop_canvas_end(&inside);
  double unit = canvas.window.height / (HOP_SCENERY_HEIGHT * (1 + HOP_APRON));
  HopVista vista = {.unit = unit,
                    .width = canvas.window.width,
                    .ground = round(HOP_SCENERY_HEIGHT * unit),
                    .is_still = true};
  hop_paint_surround(&canvas, &hop_maze_look, &vista, inside.window);
  hop_canvas_end(&canvas);
}
