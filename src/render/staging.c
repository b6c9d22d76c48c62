#include "render/cache.h"
#include "render/game-look.h"

const HopGameLook *const hop_game_looks[HOP_GAME_COUNT] = {
    [HOP_GAME_FLAP] = &hop_flap_look,
    [HOP_GAME_JUMP] = &hop_jump_look,
    [HOP_GAME_MAZE] = &hop_maze_look,
};

HopCanvas hop_scene_canvas(HopPainter *painter, cairo_t *cr, const HopScene *scene) {
  HopCanvas canvas = hop_canvas_begin(painter, cr, hop_level_theme(scene->level), &scene->view);
  if (!scene->is_picture)
    canvas.sizes = hop_painter_is_zooming(painter) ? HOP_SIZES_CHANGE : HOP_SIZES_MAY_CHANGE;
  canvas.is_patient = scene->is_picture;
  return canvas;
}

static HopPoint side_point(const HopFrame *frame, int width, int height, double x, double y) {
  const HopRules *rules = &frame->world->rules;
  cairo_rectangle_int_t field = hop_frame_field(rules, width, height);
  return (HopPoint){(HopMilli)((x - field.x) / field.width * (double)rules->width),
                    (HopMilli)((1 - (y - field.y) / field.height) * (double)rules->height)};
}

const HopStaging hop_side_staging = {
    .level = hop_side_paint_level,
    .object = hop_side_paint_object,
    .player = hop_side_paint_player,
    .thumbnail = hop_side_paint_thumbnail,
    .frame = hop_side_paint_frame,
    .point = side_point,
};

static const HopStaging *staging_of(const HopGame *game) {
  return hop_game_looks[game->id]->staging;
}

void hop_paint_level(HopPainter *painter, cairo_t *cr, const HopScene *scene) {
  hop_painter_note_zoom(painter, scene->view.zoom);
  staging_of(scene->level->game)->level(painter, cr, scene);
}

void hop_paint_object(HopPainter *painter, cairo_t *cr, const HopScene *scene,
                      const HopObject *object, double opacity) {
  staging_of(scene->level->game)->object(painter, cr, scene, object, opacity);
}

void hop_paint_player(HopPainter *painter, cairo_t *cr, const HopScene *scene, HopPoint at,
                      double opacity) {
  staging_of(scene->level->game)->player(painter, cr, scene, at, opacity);
}

void hop_paint_thumbnail(HopPainter *painter, cairo_t *cr, const HopLevel *level, int width,
                         int height) {
  staging_of(level->game)->thumbnail(painter, cr, level, width, height);
}

void hop_paint_frame(HopPainter *painter, cairo_t *cr, const HopFrame *frame, int width,
                     int height) {
  staging_of(frame->world->game)->frame(painter, cr, frame, width, height);
}

HopPoint hop_frame_point(const HopFrame *frame, int width, int height, double x, double y) {
  return staging_of(frame->world->game)->point(frame, width, height, x, y);
}
