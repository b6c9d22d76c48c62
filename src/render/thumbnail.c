/* A telling part of a level, with the player in it. */
#include "render/game-look.h"

constexpr int STOPS = 96;
constexpr int MOST_PERCHES = 16;
/* A level that runs across is shown closer than it is played, by this share of its height. */
constexpr double CLOSE_UP = 0.7;

/* Of the first few stretches of `length`, the start of the one with most kinds, then objects. */
static HopMilli liveliest(const HopLevel *level, HopMilli from, HopMilli length) {
  const int overlap = 4;
  guint kinds[STOPS] = {}, counts[STOPS] = {};
  HopMilli stride = MAX(length / overlap, 1);
  for (guint index = 0; index < level->objects->len; index++) {
    const HopObject *object = hop_level_object(level, index);
    HopSpan span = hop_box_span(object->box, level->game->forward);
    gint64 last = span.low < from ? -1 : MIN((span.low - from) / stride, STOPS - 1);
    for (gint64 stop = last; stop >= 0 && from + stop * stride + length >= span.high; stop--) {
      kinds[stop] |= HOP_BIT(object->kind);
      counts[stop]++;
    }
  }
  guint best = 0, best_score = 0;
  for (guint stop = 0; stop < STOPS; stop++) {
    guint score = 5 * __builtin_popcount(kinds[stop]) + MIN(counts[stop], 10);
    if (score > best_score) {
      best = stop;
      best_score = score;
    }
  }
  return from + best * stride;
}

/* The middle height of the objects in `range` of x, or else of the start. */
static double busiest_height(const HopLevel *level, HopSpan range) {
  double sum = 0, count = 0;
  for (guint index = 0; index < level->objects->len; index++) {
    HopPoint middle = hop_box_middle(hop_level_object(level, index)->box);
    if (middle.x >= range.low && middle.x <= range.high) {
      sum += (double)middle.y;
      count++;
    }
  }
  return (count > 0 ? sum / count : (double)level->start.y) / 1000;
}

static HopView choose_view(const HopLevel *level, int width, int height) {
  double tall = (double)level->rules.height / 1000, apron = tall * HOP_APRON;
  HopView view = {.width = width, .height = height};
  if (level->game->forward == HOP_AXIS_Y) {
    view.zoom = width * 1000.0 / (double)level->rules.width;
    HopMilli from = level->start.y - (HopMilli)(apron * 1000);
    view.bottom = (double)liveliest(level, from, (HopMilli)(height / view.zoom * 1000)) / 1000;
    return view;
  }
  double shown = tall * CLOSE_UP;
  view.zoom = height / shown;
  HopMilli length = (HopMilli)(width / view.zoom * 1000);
  HopMilli left = liveliest(level, level->start.x - level->rules.player_width, length);
  view.left = (double)left / 1000;
  view.bottom =
      fmax(fmin(busiest_height(level, (HopSpan){left, left + length}) - shown / 2, tall - shown),
           -apron);
  return view;
}

static bool is_clear(const HopLevel *level, HopBox player) {
  for (guint index = 0; index < level->objects->len; index++) {
    const HopObject *object = hop_level_object(level, index);
    bool is_in_the_way = hop_boxes_touch(object->box, player);
    if (hop_kinds[object->kind].touch == HOP_TOUCH_OPENING) {
      HopAxis forward = level->game->forward;
      is_in_the_way = !is_in_the_way && hop_spans_touch(hop_box_span(object->box, forward),
                                                        hop_box_span(player, forward));
    }
    if (is_in_the_way)
      return false;
  }
  return true;
}

/* Flying at the object, or jumping from it, `away` times the player's size off. */
static HopBox perch(const HopLevel *level, const HopObject *object, double away) {
  HopBox player = hop_level_start_box(level);
  HopPoint middle = hop_box_middle(object->box);
  player.x = middle.x - player.width / 2;
  player.y = middle.y - player.height / 2;
  if (level->game->forward == HOP_AXIS_X && !hop_kind_holds(object->kind))
    player.x -= (HopMilli)(away * (double)player.width);
  else
    player.y = hop_box_top(object->box) + (HopMilli)(away * (double)player.height);
  return player;
}

/* A place in view for the player, clear of the objects if there is one. False if the start is in
 * view already, or there is nowhere. */
static bool place_player(const HopLevel *level, const HopView *view, HopPoint *place) {
  HopPoint low = hop_view_point(view, 0, view->height), high = hop_view_point(view, view->width, 0);
  HopBox start = hop_level_start_box(level);
  HopBox room = {low.x, low.y, high.x - low.x - start.width, high.y - low.y - start.height};
  if (hop_boxes_touch((HopBox){low.x, low.y, high.x - low.x, high.y - low.y}, start))
    return false;
  int tries = 0;
  for (guint index = 0; index < level->objects->len && tries < MOST_PERCHES; index++) {
    const HopObject *object = hop_level_object(level, index);
    if (hop_kind_is_hazard(object->kind) && hop_kinds[object->kind].touch != HOP_TOUCH_OPENING)
      continue;
    for (int step = 0; step < 3; step++) {
      HopBox player = perch(level, object, 0.25 + 0.5 * step);
      if (!hop_boxes_touch(room, (HopBox){player.x, player.y}))
        break;
      bool is_good = is_clear(level, player);
      if (tries++ == 0 || is_good)
        *place = (HopPoint){player.x, player.y};
      if (is_good)
        return true;
    }
  }
  return tries > 0;
}

void hop_side_paint_thumbnail(HopPainter *painter, cairo_t *cr, const HopLevel *level, int width,
                              int height) {
  HopScene scene = {level, choose_view(level, width, height), -1, .is_picture = true};
  hop_paint_level(painter, cr, &scene);
  HopPoint place;
  if (place_player(level, &scene.view, &place))
    hop_paint_player(painter, cr, &scene, place, 1);
}
