#include "render/crowd.h"

#include "render/blocks.h"
#include "render/game-look.h"

/* An object thinner than this, or shorter than twice this, is a block. In the caller's units. */
constexpr double THINNEST_PICTURE = 3.0;
/* A picture costs its pixels, and this many more. Past the budget all become blocks. */
constexpr double PICTURE_COST = 12000.0;
constexpr int BUDGET_IN_WINDOWS = 8;
constexpr double SMALLEST_BUDGET = 16e6;
constexpr int PATIENCE = 8;
constexpr HopMilli STUB_LENGTH = HOP_PX(20);

HopCrowd hop_crowd_begin(const HopCanvas *canvas, const HopGame *game, const HopRules *rules) {
  HopRect window = canvas->window;
  double milli = 1000 / canvas->zoom;
  HopBox seen = {(HopMilli)(canvas->left * 1000 + window.x * milli),
                 (HopMilli)(canvas->top * 1000 - (window.y + window.height) * milli),
                 (HopMilli)(window.width * milli), (HopMilli)(window.height * milli)};
  return (HopCrowd){
      .canvas = canvas,
      .game = game,
      .rules = rules,
      .manner = {1, hop_scenery_unit(canvas, rules)},
      .seen = hop_box_grow(seen, MAX(rules->height / 6, HOP_PX(30))),
      .reach = hop_game_looks[game->id]->reach(rules),
      .ring =
          hop_rect_meet(window, (HopRect){hop_canvas_x(canvas, 0), window.y,
                                          hop_canvas_length(canvas, rules->width), window.height}),
      .pieces = g_array_new(FALSE, FALSE, sizeof(HopPiece)),
      .blocks = g_array_new(FALSE, FALSE, sizeof(HopBlock)),
  };
}

/* The whole pixels, at least one, that a span covers of `limit`. False if there are none. */
static inline bool cover(double from, double length, double limit, guint16 *first, guint16 *end) {
  if (from >= limit || from + length <= 0)
    return false;
  int low = (int)MAX(from, 0), high = (int)MIN(from + length, limit);
  *first = low;
  *end = MAX(high, low + 1);
  return true;
}

static inline void add_block(HopCrowd *crowd, const HopPiece *piece) {
  HopRect window = crowd->canvas->window, rect = piece->rect;
  if (piece->keeps_to_field) {
    double right = MIN(rect.x + rect.width, crowd->ring.x + MAX(crowd->ring.width, 1));
    rect.x = MAX(rect.x, crowd->ring.x);
    rect.width = right - rect.x;
  }
  if (crowd->block_count == crowd->blocks->len)
    g_array_set_size(crowd->blocks, MAX(2 * crowd->block_count, 256));
  HopBlock *block = &g_array_index(crowd->blocks, HopBlock, crowd->block_count);
  block->kind = piece->kind;
  crowd->block_count +=
      !piece->is_gone && rect.width > 0 &&
      cover(rect.x - window.x, rect.width, window.width, &block->left, &block->right) &&
      cover(rect.y - window.y, rect.height, window.height, &block->top, &block->bottom);
}

static void add_picture(HopCrowd *crowd, const HopPiece *piece) {
  HopRect window = crowd->canvas->window, rect = piece->rect;
  double overhang = fmin(rect.width, rect.height);
  if (!piece->is_gone && !hop_rects_overlap(hop_rect_grow(rect, overhang), window))
    return;
  g_array_append_vals(crowd->pieces, piece, 1);
  HopRect seen = hop_rect_meet(window, rect);
  crowd->cost += PICTURE_COST + seen.width * seen.height;
  double budget = fmax(BUDGET_IN_WINDOWS * window.width * window.height, SMALLEST_BUDGET);
  if (crowd->cost <= budget * (crowd->canvas->is_patient ? PATIENCE : 1))
    return;
  crowd->is_packed = true;
  for (guint place = 0; place < crowd->pieces->len; place++)
    add_block(crowd, &g_array_index(crowd->pieces, HopPiece, place));
  g_array_set_size(crowd->pieces, 0);
}

static inline void add_at(HopCrowd *crowd, HopBox box, HopPiece *piece, bool is_tiny) {
  piece->rect = hop_canvas_rect(crowd->canvas, box);
  if (is_tiny || crowd->is_packed)
    add_block(crowd, piece);
  else
    add_picture(crowd, piece);
}

/* Adds the box where it is, and again wherever the ring brings it into the field. */
static inline void add_round_ring(HopCrowd *crowd, HopBox box, HopPiece *piece, bool is_tiny) {
  HopMilli ring = crowd->rules->width, own = box.x;
  bool was_kept = piece->keeps_to_field;
  add_at(crowd, box, piece, is_tiny);
  if (!crowd->game->ring || (box.x >= 0 && box.x + box.width <= ring))
    return;
  piece->keeps_to_field = true;
  box.x = hop_mod(own, ring);
  for (int lap = 0; lap < 2 && box.x + box.width > 0; lap++, box.x -= ring) {
    if (box.x != own)
      add_at(crowd, box, piece, is_tiny);
  }
  piece->keeps_to_field = was_kept;
}

static void add_pipe(HopCrowd *crowd, HopBox box, HopPiece *piece, bool is_tiny) {
  HopAxis across = hop_other_axis(crowd->game->forward);
  HopSpan opening = hop_box_span(box, across);
  HopSpan ends = {MIN(crowd->reach.low, opening.low - STUB_LENGTH),
                  MAX(crowd->reach.high, opening.high + STUB_LENGTH)};
  bool wraps = crowd->game->ring && box.width < crowd->rules->width;
  if (wraps) {
    /* The two halves meet on the far side of the ring. */
    HopMilli half = (crowd->rules->width - box.width + 1) / 2;
    ends = (HopSpan){opening.low - half, opening.high + half};
  } else if (crowd->game->ring) {
    opening = crowd->reach;
    ends = (HopSpan){opening.low - STUB_LENGTH, opening.high + STUB_LENGTH};
  }
  piece->keeps_to_field = wraps;
  const HopSpan halves[] = {{ends.low, opening.low}, {opening.high, ends.high}};
  for (int side = 0; side < 2; side++) {
    HopMilli from = halves[side].low, length = halves[side].high - from;
    HopBox half = across == HOP_AXIS_Y ? (HopBox){box.x, from, box.width, length}
                                       : (HopBox){from, box.y, length, box.height};
    piece->pose.heading = across == HOP_AXIS_Y ? HOP_UP + side : HOP_RIGHT - side;
    if (wraps)
      add_round_ring(crowd, half, piece, is_tiny);
    else
      add_at(crowd, half, piece, is_tiny);
  }
}

void hop_crowd_add(HopCrowd *crowd, HopBox box, HopPiece *piece) {
  double thinnest = THINNEST_PICTURE * crowd->canvas->scale;
  double width = hop_canvas_length(crowd->canvas, box.width);
  double height = hop_canvas_length(crowd->canvas, box.height);
  if (hop_kinds[piece->kind].touch == HOP_TOUCH_OPENING) {
    add_pipe(crowd, box, piece,
             (crowd->game->forward == HOP_AXIS_X ? width : height) < 2 * thinnest);
  } else {
    add_round_ring(crowd, box, piece,
                   MIN(width, height) < thinnest || MAX(width, height) < 2 * thinnest);
  }
}

static int compare_pieces(gconstpointer a, gconstpointer b) {
  const HopPiece *first = a, *second = b;
  int layers = hop_looks[first->kind].layer - hop_looks[second->kind].layer;
  return layers != 0 ? layers : first->index - second->index;
}

void hop_crowd_finish(HopCrowd *crowd) {
  const HopCanvas *canvas = crowd->canvas;
  g_array_sort(crowd->pieces, compare_pieces);
  for (guint place = 0; place < crowd->pieces->len; place++) {
    const HopPiece *piece = &g_array_index(crowd->pieces, HopPiece, place);
    if (piece->keeps_to_field) {
      HopCanvas ring = hop_canvas_clip(canvas, crowd->ring);
      hop_paint_piece(&ring, piece, &crowd->manner);
      hop_canvas_end(&ring);
    } else {
      hop_paint_piece(canvas, piece, &crowd->manner);
    }
  }
  hop_paint_blocks(canvas, (const HopBlock *)crowd->blocks->data, crowd->block_count,
                   crowd->manner.opacity);
  g_array_unref(crowd->pieces);
  g_array_unref(crowd->blocks);
}
