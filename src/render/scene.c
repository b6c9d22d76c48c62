/* A level at rest. */
#include "render/crowd.h"
#include "render/field.h"

/* From the start on, with the ground. It goes on past the finish, where there is room to build. */
static HopRect field_rect(const HopCanvas *canvas, const HopLevel *level) {
  const HopRules *rules = &level->rules;
  HopMilli left = MIN(level->start.x, 0),
           across = hop_game_looks[level->game->id]->reach(rules).high;
  HopMilli end = 2 * HOP_MAX_COORDINATE;
  HopRect field = hop_canvas_rect(canvas, level->game->forward == HOP_AXIS_X
                                              ? (HopBox){left, 0, end - left, across}
                                              : (HopBox){0, 0, across, end});
  field.height += HOP_APRON * hop_canvas_length(canvas, rules->height);
  field.width = fmax(field.width, 1);
  field.height = fmax(field.height, 1);
  return field;
}

static void paint_backdrop(const HopCanvas *canvas, const HopScene *scene) {
  const HopLevel *level = scene->level;
  HopRect field = scene->is_picture ? canvas->window : field_rect(canvas, level);
  hop_canvas_fill_round(canvas, canvas->window, field, HOP_OUTSIDE);

  HopVista vista = {
      .unit = hop_scenery_unit(canvas, &level->rules),
      .left = hop_canvas_x(canvas, 0),
      .width = hop_canvas_length(canvas, level->rules.width),
      .ground = hop_canvas_y(canvas, 0),
      .is_plain = !scene->is_picture,
  };
  HopCanvas inside = hop_canvas_clip(canvas, field);
  inside.palette.tint = scene->is_picture ? HOP_TINT_NONE : HOP_TINT_CALM;
  hop_paint_scenery(&inside, &vista);
  inside.palette.tint = HOP_TINT_NONE;
  hop_paint_ground(&inside, &vista);
  hop_canvas_end(&inside);
}

static void paint_ceiling(const HopCanvas *canvas, const HopScene *scene) {
  const HopGameLook *look = hop_game_looks[scene->level->game->id];
  if (look->paint_ceiling == nullptr)
    return;
  HopRect span = scene->is_picture ? canvas->window : field_rect(canvas, scene->level);
  HopCanvas part = hop_canvas_clip(
      canvas, (HopRect){span.x, canvas->window.y, span.width, canvas->window.height});
  look->paint_ceiling(&part, &scene->level->rules);
  hop_canvas_end(&part);
}

static inline void add_object(HopCrowd *crowd, const HopObject *object, gint index, gint64 tick) {
  bool moves = object->move.period != 0;
  HopPiece piece = {.kind = object->kind, .index = index};
  piece.pose.variant = moves && hop_looks[object->kind].has_moving_form;
  hop_crowd_add(crowd, tick < 0 ? object->box : hop_box_at_tick(object->box, &object->move, tick),
                &piece);
}

static void paint_player(const HopCanvas *canvas, const HopLevel *level, HopPoint at,
                         double opacity) {
  HopBox box = {at.x, at.y, level->rules.player_width, level->rules.player_height};
  hop_paint_figure(canvas, hop_game_looks[level->game->id]->character, hop_canvas_rect(canvas, box),
                   &HOP_FIGURE_AT_REST, 1, opacity);
}

void hop_side_paint_level(HopPainter *painter, cairo_t *cr, const HopScene *scene) {
  const HopLevel *level = scene->level;
  HopCanvas canvas = hop_scene_canvas(painter, cr, scene);
  paint_backdrop(&canvas, scene);
  paint_ceiling(&canvas, scene);
  if (scene->underlay != nullptr) {
    hop_canvas_end(&canvas);
    scene->underlay(scene->underlay_data);
    canvas = hop_scene_canvas(painter, cr, scene);
  }
  hop_paint_signpost(&canvas, level->game, &level->rules, level->start);
  hop_paint_finish(&canvas, level->game, &level->rules, level->finish);

  HopHaste haste = {};
  canvas.haste = scene->is_rough != nullptr ? &haste : nullptr;
  HopCrowd crowd = hop_crowd_begin(&canvas, level->game, &level->rules);
  for (guint index = 0; index < level->objects->len; index++) {
    const HopObject *object = hop_level_object(level, index);
    if (hop_crowd_may_see(&crowd, hop_object_sweep(object)) &&
        !(scene->hidden & HOP_BIT(object->kind)))
      add_object(&crowd, object, (gint)index, scene->tick);
  }
  hop_crowd_finish(&crowd);
  if (haste.is_rough)
    *scene->is_rough = true;
  paint_player(&canvas, level, level->start, 1);
  hop_canvas_end(&canvas);
}

void hop_side_paint_object(HopPainter *painter, cairo_t *cr, const HopScene *scene,
                           const HopObject *object, double opacity) {
  HopCanvas canvas = hop_scene_canvas(painter, cr, scene);
  HopCrowd crowd = hop_crowd_begin(&canvas, scene->level->game, &scene->level->rules);
  crowd.manner.opacity = opacity;
  add_object(&crowd, object, 0, scene->tick);
  hop_crowd_finish(&crowd);
  hop_canvas_end(&canvas);
}

void hop_side_paint_player(HopPainter *painter, cairo_t *cr, const HopScene *scene, HopPoint at,
                           double opacity) {
  HopCanvas canvas = hop_scene_canvas(painter, cr, scene);
  paint_player(&canvas, scene->level, at, opacity);
  hop_canvas_end(&canvas);
}
