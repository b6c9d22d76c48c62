/* A frame of play: the game's view, in a window onto scenery that goes on, darker, all round. */
#include "render/crowd.h"
#include "render/runner.h"

constexpr int SPRING_MS = 420;
constexpr int SHAKE_MS = 320;
constexpr int SHAKE_SIZE = 5;

cairo_rectangle_int_t hop_frame_field(const HopRules *rules, int width, int height) {
  const double tall = 1 + HOP_APRON + HOP_LINTEL;
  double shape = (double)rules->width / (double)rules->height;
  double field_height = fmax(fmin(round(height / tall), floor(width / shape)), 1);
  double field_width = fmax(fmin(round(field_height * shape), width), 1);
  return (cairo_rectangle_int_t){
      (int)((width - field_width) / 2),
      (int)round((height - field_height * tall) / 2 + field_height * HOP_LINTEL), (int)field_width,
      (int)field_height};
}

static double ms_since(const HopWorld *world, const HopRunner *runner, gint64 tick) {
  return (runner->ticks - (double)tick) * (double)world->rules.tick_ms / 1000;
}

/* Where a body is at a time between two ticks. */
static HopBox body_between(const HopBody *body, double ticks) {
  double whole = floor(ticks), blend = ticks - whole;
  HopBox box = hop_body_at(body, (gint64)whole), next = hop_body_at(body, (gint64)whole + 1);
  box.x += (HopMilli)((double)(next.x - box.x) * blend);
  box.y += (HopMilli)((double)(next.y - box.y) * blend);
  return box;
}

static HopPose pose_body(const HopFrame *frame, const HopRunner *runner, const HopBody *body) {
  const HopLook *look = &hop_looks[body->kind];
  HopPose pose = {.variant = look->has_moving_form && body->move.period != 0};
  if (look->cycle_ms > 0) {
    double cycles = runner->ms / look->cycle_ms + 0.81 * (body->index % HOP_PHASES);
    pose.phase = (int)((cycles - floor(cycles)) * HOP_PHASES);
  }
  if (look->watches_player) {
    HopBox box = hop_body_at(body, runner->state->tick);
    HopMilli x = runner->state->x + frame->world->rules.player_width / 2;
    pose.look = (x > box.x + box.width) - (x < box.x);
  }
  if (hop_kinds[body->kind].landing == HOP_LAND_SPRING &&
      runner->state->launched_by == body->index) {
    double fired = ms_since(frame->world, runner, runner->state->launched_at) / SPRING_MS;
    pose.action = fired > 0 && fired < 1 ? (int)ceil(fired * HOP_PHASES) : 0;
  }
  return pose;
}

static void add_body(HopCrowd *crowd, const HopFrame *frame, const HopRunner *runner,
                     const HopBody *body) {
  HopPiece piece = {body->kind, body->index, .pose = pose_body(frame, runner, body)};
  double ticks = fmin(runner->ticks, (double)runner->state->tick);
  const HopUsed *used = hop_state_find_used(runner->state, body->index);
  if (used != nullptr && (double)used->tick <= runner->ticks) {
    piece.is_gone = hop_looks[body->kind].leave != nullptr;
    piece.pose.action = !piece.is_gone;
    piece.gone_ticks = runner->ticks - (double)used->tick;
    piece.gone_ms = ms_since(frame->world, runner, used->tick);
    ticks = piece.is_gone ? (double)used->tick : ticks;
  }
  hop_crowd_add(crowd, body_between(body, ticks), &piece);
}

/* Gives back the object that killed the player, where it did. */
static HopObject paint_bodies(const HopCanvas *canvas, const HopFrame *frame,
                              const HopRunner *runner) {
  const HopWorld *world = frame->world;
  HopObject killer = {.kind = HOP_NO_KIND};
  HopCrowd crowd = hop_crowd_begin(canvas, world->game, &world->rules);
  crowd.manner.reduce_motion = frame->reduce_motion;
  HopBookmark bookmark = runner->state->bookmark;
  HopNear near = hop_near(world, hop_box_span(crowd.seen, world->game->forward), &bookmark);
  for (const HopBody *body; (body = hop_near_next(&near));) {
    add_body(&crowd, frame, runner, body);
    if (body->index == runner->state->killed_by)
      killer = (HopObject){body->kind, hop_body_at(body, runner->state->tick)};
  }
  hop_crowd_finish(&crowd);
  return killer;
}

static void paint_stage(const HopCanvas *canvas, const HopFrame *frame, const HopRunner *runner,
                        const HopVista *vista, HopRect field) {
  const HopWorld *world = frame->world;
  const HopGameLook *look = hop_game_looks[world->game->id];
  hop_paint_scenery(canvas, vista);
  hop_paint_signpost(canvas, world->game, &world->rules, world->start);
  if (world->finish < HOP_MAX_COORDINATE)
    hop_paint_finish(canvas, world->game, &world->rules, world->finish);

  /* With no ceiling to hide their ends, pipes run on through the lintel. */
  double above = world->rules.ceiling == HOP_CEILING_OPEN ? field.y - canvas->window.y : 0;
  HopCanvas part = hop_canvas_clip(
      canvas, (HopRect){field.x, field.y - above, field.width, field.height + above});
  HopObject killer = paint_bodies(&part, frame, runner);
  hop_canvas_end(&part);
  hop_paint_ground(canvas, vista);
  if (look->paint_ceiling != nullptr)
    look->paint_ceiling(canvas, &world->rules);

  if (frame->ghost.after != nullptr) {
    HopRunner ghost = hop_runner(world, &frame->ghost, runner->waited_ms);
    hop_paint_ghost(canvas, frame, &ghost);
  }
  hop_paint_runner(canvas, frame, runner, &killer);
  if (look->paint_trim != nullptr)
    look->paint_trim(canvas, vista, field);
}

static double shake(const HopFrame *frame, const HopRunner *runner) {
  if (frame->reduce_motion || runner->state->outcome != HOP_DEAD)
    return 0;
  return SHAKE_SIZE * sin(runner->ended_ms / 14) *
         (1 - hop_progress(runner->ended_ms, 0, SHAKE_MS));
}

void hop_side_paint_frame(HopPainter *painter, cairo_t *cr, const HopFrame *frame, int width,
                          int height) {
  const HopWorld *world = frame->world;
  HopRunner runner = hop_runner(world, &frame->player, frame->idle_ms);
  cairo_rectangle_int_t place = hop_frame_field(&world->rules, width, height);
  double left, bottom, zoom = place.height * 1000.0 / (double)world->rules.height;
  hop_game_looks[world->game->id]->aim_camera(&world->rules, &runner, &left, &bottom);
  left += shake(frame, &runner) * place.height / HOP_SCENERY_HEIGHT / zoom;

  HopView view = {left - place.x / zoom, bottom - (height - place.y - place.height) / zoom, zoom,
                  width, height};
  HopCanvas canvas = hop_canvas_begin(painter, cr, frame->theme, &view);
  double scale = canvas.scale;
  HopRect field = {place.x * scale, place.y * scale, place.width * scale, place.height * scale};
  HopRect stage = {field.x, field.y - HOP_LINTEL * field.height, field.width,
                   field.height * (1 + HOP_APRON + HOP_LINTEL)};
  HopVista vista = {
      .unit = hop_scenery_unit(&canvas, &world->rules),
      .left = field.x,
      .width = field.width,
      .ground = field.y + field.height,
      .travelled = left * canvas.zoom,
      .climbed = bottom * canvas.zoom,
      .is_still = frame->reduce_motion,
  };
  HopCanvas inside = hop_canvas_clip(&canvas, stage);
  paint_stage(&inside, frame, &runner, &vista, field);
  hop_canvas_end(&inside);
  hop_paint_surround(&canvas, hop_game_looks[world->game->id], &vista, inside.window);
  hop_canvas_end(&canvas);
}
