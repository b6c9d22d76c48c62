#include "render/field.h"

/* How far a figure may reach from its box, in its own units. */
constexpr int FIGURE_OVERHANG = 40;
constexpr double WIDEST_STRETCH = 1.25;
/* A figure is all vectors, and must stay within Cairo's coordinates. */
constexpr double LARGEST_FIGURE = 1e6;
constexpr int POST_WIDTH = 6;

void hop_paint_signpost(const HopCanvas *canvas, const HopGame *game, const HopRules *rules,
                        HopPoint start) {
  double unit = hop_scenery_unit(canvas, rules);
  double offset = hop_game_looks[game->id]->signpost_offset;
  HopRect post = {hop_canvas_x(canvas, start.x) +
                      offset * hop_canvas_length(canvas, rules->player_width),
                  hop_canvas_y(canvas, 0) - hop_art_signpost.height * unit,
                  hop_art_signpost.width * unit, hop_art_signpost.height * unit};
  hop_canvas_put(canvas, &hop_art_signpost, (HopPose){.variant = game->forward}, post, 1);
}

static HopMilli finish_thickness(const HopRules *rules) {
  return (HopMilli)hop_art_finish.height * rules->height / HOP_SCENERY_HEIGHT;
}

void hop_paint_finish(const HopCanvas *canvas, const HopGame *game, const HopRules *rules,
                      HopMilli finish) {
  double thickness =
      fmax(round(hop_canvas_length(canvas, finish_thickness(rules))), 4 * canvas->scale);
  double tile = thickness * hop_art_finish.width / hop_art_finish.height;
  HopSpan reach = hop_game_looks[game->id]->reach(rules);
  bool is_upright = game->forward == HOP_AXIS_X;
  HopRect line = hop_canvas_rect(canvas, is_upright ? (HopBox){finish, 0, 0, reach.high}
                                                    : (HopBox){0, finish, reach.high, 0});
  HopRect first;
  if (is_upright) {
    line.width = thickness;
    first = (HopRect){line.x, line.y + line.height, thickness, tile};
  } else {
    line = (HopRect){line.x, line.y - thickness, line.width, thickness};
    first = (HopRect){line.x, line.y, tile, thickness};
  }
  HopCanvas part = hop_canvas_clip(canvas, line);
  hop_canvas_row(&part, &hop_art_finish, (HopPose){.heading = is_upright ? HOP_LEFT : HOP_UP},
                 first, hop_other_axis(game->forward));
  hop_canvas_end(&part);
}

void hop_paint_surround(const HopCanvas *canvas, const HopGameLook *look, const HopVista *vista,
                        HopRect stage) {
  HopRect parts[4];
  double line = fmax(round(vista->unit), 1), post = round(POST_WIDTH * vista->unit);
  HopRect outer = hop_rect_grow(stage, post + 2 * line);
  hop_rect_surround(canvas->window, outer, parts);
  for (int side = 0; side < 4; side++) {
    HopCanvas part = hop_canvas_clip(canvas, parts[side]);
    part.palette.tint = HOP_TINT_VEILED;
    if (part.window.width > 0 && part.window.height > 0) {
      hop_paint_scenery(&part, vista);
      HopCanvas bright = part;
      bright.palette.tint = HOP_TINT_NONE;
      if (look->paint_wings != nullptr)
        look->paint_wings(&bright, vista);
      hop_paint_ground(&part, vista);
    }
    hop_canvas_end(&part);
  }
  const struct {
    double from, to;
    HopColour colour;
  } rings[] = {
      {0, line, HOP_INK},
      {line, line + post, HOP_FRAME},
      {line + post, 2 * line + post, HOP_INK},
      {2 * line + post, 2 * (line + post), HOP_SHADOW},
  };
  for (guint ring = 0; ring < G_N_ELEMENTS(rings); ring++) {
    hop_canvas_fill_round(canvas, hop_rect_grow(stage, rings[ring].to),
                          hop_rect_grow(stage, rings[ring].from), rings[ring].colour);
  }
}

void hop_paint_figure(const HopCanvas *canvas, const HopCharacter *character, HopRect box,
                      const HopFigure *figure, int facing, double opacity) {
  double across = box.width / character->width, up = box.height / character->height;
  double size = 1 - figure->shrink, unit = fmax(across, up);
  /* In a square box a bird's body fills it, and its beak and tail stick out. */
  across = fmax(across, fmin(across * WIDEST_STRETCH, up));
  box.x += figure->dx * across;
  box.y += figure->dy * up;
  HopRect reach = hop_rect_grow(box, FIGURE_OVERHANG * unit);
  if (size <= 0 || !hop_rects_overlap(reach, canvas->window) || box.width < 1 || box.height < 1)
    return;
  if (fmax(reach.width, reach.height) > LARGEST_FIGURE) {
    hop_canvas_fill(canvas, box, character->colour);
    return;
  }
  HopCanvas part = hop_canvas_layer(canvas, reach, opacity);
  HopPen pen = {canvas->cr, canvas->palette, unit};
  hop_pen_push(&pen, box.x + box.width / 2, box.y + box.height * (1 - figure->stretch) / 2,
               figure->angle, facing * across * size * (1 - 0.8 * figure->stretch),
               up * size * (1 + figure->stretch));
  cairo_translate(canvas->cr, -character->width / 2, -character->height / 2);
  character->draw(&pen, &figure->stance);
  hop_pen_pop(&pen);
  hop_canvas_end_layer(&part, opacity);
}
