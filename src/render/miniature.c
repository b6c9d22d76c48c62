/* Small pictures that stand for an object or a level. */
#include "render/field.h"
#include "render/objects.h"

/* Icons are composed at this size, so that rounding to whole units does not show. */
#define ICON_SIZE 256
#define THUMBNAIL_STOPS 48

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
    hop_canvas_put(&canvas, picture, (HopPose){0}, box, 1);
  }
  hop_pen_pop(&pen);
}

/* Of the first few stretches of `length`, the start of the one with most kinds, then objects. */
static HopMilli liveliest(const HopLevel *level, HopMilli from, HopMilli length) {
  const int overlap = 4;
  guint kinds[THUMBNAIL_STOPS] = {0}, counts[THUMBNAIL_STOPS] = {0};
  HopMilli stride = MAX(length / overlap, 1);
  for (guint index = 0; index < level->objects->len; index++) {
    const HopObject *object = hop_level_object(level, index);
    HopSpan span = hop_box_span(object->box, level->game->forward);
    gint64 last = span.low < from ? -1 : MIN((span.low - from) / stride, THUMBNAIL_STOPS - 1);
    for (gint64 stop = last; stop >= 0 && from + stop * stride + length >= span.high; stop--) {
      kinds[stop] |= HOP_BIT(object->kind);
      counts[stop]++;
    }
  }
  guint best = 0, best_score = 0;
  for (guint stop = 0; stop < THUMBNAIL_STOPS; stop++) {
    guint score = 4 * __builtin_popcount(kinds[stop]) + MIN(counts[stop], 8) + (stop == 0 ? 4 : 0);
    if (score > best_score) {
      best = stop;
      best_score = score;
    }
  }
  return from + best * stride;
}

/* Puts the player in an opening or over a foothold, if the start is out of view. */
static HopPoint pose_player(const HopLevel *level, const HopView *view) {
  HopPoint low = hop_view_point(view, 0, view->height), high = hop_view_point(view, view->width, 0);
  HopBox player = hop_level_start_box(level);
  HopBox room = {low.x, low.y, high.x - low.x - player.width, high.y - low.y - player.height};
  for (guint index = 0; index < level->objects->len; index++) {
    if (hop_boxes_touch(room, (HopBox){player.x, player.y}))
      break;
    const HopObject *object = hop_level_object(level, index);
    HopPoint middle = hop_box_middle(object->box);
    bool is_opening = hop_kinds[object->kind].touch == HOP_TOUCH_OPENING;
    if (is_opening || hop_kind_holds(object->kind)) {
      player.x = middle.x - player.width / 2;
      player.y =
          is_opening ? middle.y - player.height / 2 : hop_box_top(object->box) + player.height / 4;
    }
  }
  return (HopPoint){player.x, player.y};
}

void hop_paint_thumbnail(HopPainter *painter, cairo_t *cr, const HopLevel *level, int width,
                         int height) {
  HopAxis forward = level->game->forward;
  double view_width = (double)level->rules.width / 1000;
  double view_height = (double)level->rules.height / 1000, apron = view_height * HOP_APRON;
  HopView view = {.bottom = -apron, .width = width, .height = height};
  if (forward == HOP_AXIS_X) {
    view.zoom = height / (view_height + apron);
    HopMilli from = MIN(level->start.x, level->finish) - level->rules.player_width;
    view.left = (double)liveliest(level, from, (HopMilli)(width / view.zoom * 1000)) / 1000;
  } else {
    view.zoom = width / view_width;
    HopMilli from = level->start.y - (HopMilli)(apron * 1000);
    view.bottom = (double)liveliest(level, from, (HopMilli)(height / view.zoom * 1000)) / 1000;
  }
  HopScene scene = {level, view, -1, .is_picture = true};
  hop_paint_level(painter, cr, &scene);
  hop_paint_player(painter, cr, &scene, pose_player(level, &view), 1);
}
