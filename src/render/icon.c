/* An object's or a player's picture on its own. */
#include "render/field.h"
#include "render/objects.h"

/* Icons are composed at this size, so that rounding to whole units does not show. */
constexpr int ICON_SIZE = 256;

static HopRect fit_icon(double width, double height) {
  double zoom = ICON_SIZE * 0.88 / fmax(width, height);
  return (HopRect){(ICON_SIZE - width * zoom) / 2, (ICON_SIZE - height * zoom) / 2, width * zoom,
                   height * zoom};
}

static void paint_pipe_icon(const HopCanvas *canvas, const HopGame *game, HopKind kind) {
  const double length = ICON_SIZE * 0.39, thickness = ICON_SIZE * 0.62;
  for (int side = 0; side < 2; side++) {
    double along = side * (ICON_SIZE - length), across = (ICON_SIZE - thickness) / 2;
    HopPiece piece = {kind, 0, {across, along, thickness, length}, {.heading = HOP_DOWN - side}};
    if (game->forward == HOP_AXIS_Y)
      piece =
          (HopPiece){kind, 0, {along, across, length, thickness}, {.heading = HOP_RIGHT - side}};
    hop_paint_piece(canvas, &piece, &(HopManner){1, 1.8});
  }
}

void hop_paint_icon(cairo_t *cr, const HopGame *game, HopKind kind, double size) {
  HopCanvas canvas = {.cr = cr, .window = {0, 0, ICON_SIZE, ICON_SIZE}};
  HopPen pen = hop_canvas_pen(&canvas, 0, 0, size / ICON_SIZE);
  cairo_new_path(cr);
  if (kind == HOP_NO_KIND) {
    const HopCharacter *character = hop_game_looks[game->id]->character;
    hop_paint_figure(&canvas, character, fit_icon(character->width, character->height),
                     &HOP_FIGURE_AT_REST, 1, 1);
  } else if (hop_kinds[kind].touch == HOP_TOUCH_OPENING) {
    paint_pipe_icon(&canvas, game, kind);
  } else {
    /* A long object is shortened, so that its picture can be larger. */
    HopPoint own = hop_kinds[kind].size[game->id];
    const HopPicture *picture = hop_looks[kind].picture;
    HopRect box = hop_game_has_kind(game, kind) ? fit_icon(MIN(own.x, own.y * 5 / 2), own.y)
                                                : fit_icon(picture->width, picture->height);
    hop_canvas_put(&canvas, picture, (HopPose){}, box, 1);
  }
  hop_pen_pop(&pen);
}
