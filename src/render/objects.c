#include "render/objects.h"

#include "render/art/art.h"
#include "render/particles.h"

constexpr int RUBBLE_SPEED = 4;
constexpr int MOST_RUBBLE = 12;
/* However thick a pipe is, its collar and joints grow no larger than this, in scenery units. */
constexpr double LARGEST_PIPE_UNIT = 1.5;

static void burst_from(const HopCanvas *canvas, const HopPiece *piece, const HopManner *manner,
                       HopBurst burst) {
  HopRect rect = piece->rect;
  if (!manner->reduce_motion) {
    hop_paint_burst(canvas, burst,
                    (HopBurstAt){rect.x + rect.width / 2, rect.y + rect.height / 2,
                                 manner->scenery_unit, piece->index, piece->gone_ms,
                                 hop_looks[piece->kind].colour});
  }
}

static void melt(const HopCanvas *canvas, const HopPiece *piece, const HopManner *manner) {
  hop_canvas_put(canvas, hop_looks[piece->kind].picture, piece->pose, piece->rect,
                 1 - hop_progress(piece->gone_ms, 0, 320));
  burst_from(canvas, piece, manner, HOP_BURST_SPARKS);
}

static void crumble(const HopCanvas *canvas, const HopPiece *piece, const HopManner *manner) {
  HopRect whole = piece->rect;
  int count = (int)CLAMP(round(whole.width / whole.height), 2, MOST_RUBBLE);
  double fall = piece->gone_ticks * RUBBLE_SPEED * canvas->zoom, width = whole.width / count;
  HopCanvas turning = *canvas;
  turning.painter = nullptr;
  turning.window = hop_rect_grow(canvas->window, 2 * whole.height);
  for (int stone = 0; stone < count; stone++) {
    double side = (stone + 0.5) / count - 0.5;
    HopRect rect = {whole.x + stone * width + side * fall * 0.35, whole.y + fall, width,
                    whole.height};
    if (!hop_rects_overlap(rect, canvas->window))
      continue;
    double angle = width < 2 * whole.height && width < canvas->window.width
                       ? (side + hop_noise(piece->index, stone) - 0.5) * piece->gone_ms / 130
                       : 0;
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, rect.x + width / 2, rect.y + rect.height / 2);
    cairo_rotate(canvas->cr, angle);
    cairo_translate(canvas->cr, -rect.x - width / 2, -rect.y - rect.height / 2);
    hop_canvas_put(&turning, hop_looks[piece->kind].picture, (HopPose){.action = stone}, rect, 1);
    cairo_restore(canvas->cr);
  }
  burst_from(canvas, piece, manner, HOP_BURST_CRUMBS);
}

static void topple(const HopCanvas *canvas, const HopPiece *piece, const HopManner *manner) {
  double age = hop_progress(piece->gone_ms, 0, 650);
  HopRect rect = piece->rect;
  rect.y += (age * age * 260 - age * 50) * manner->scenery_unit;
  HopPose pose = {piece->pose.variant, .action = 1, .heading = age > 0.15 ? HOP_DOWN : HOP_UP};
  hop_canvas_put(canvas, hop_looks[piece->kind].picture, pose, rect, 1 - age * age);
  burst_from(canvas, piece, manner, HOP_BURST_FEATHERS);
}

static void rise(const HopCanvas *canvas, const HopPiece *piece, const HopManner *manner) {
  double age = hop_progress(piece->gone_ms, 0, 260);
  HopRect rect = piece->rect;
  rect.y -= hop_ease_out(age) * 26 * manner->scenery_unit;
  hop_canvas_put(canvas, hop_looks[piece->kind].picture, piece->pose, rect, 1 - age);
  burst_from(canvas, piece, manner, HOP_BURST_SPARKS);
}

const HopLook hop_looks[HOP_KIND_COUNT] = {
    [HOP_KIND_PIPE] = {&hop_art_pipe_mouth, HOP_PIPE, 0},
    [HOP_KIND_HOLE] = {&hop_art_hole, HOP_SWIRL, 1, 700},
    [HOP_KIND_PLATFORM] = {&hop_art_platform, HOP_LEAF, 2, .has_moving_form = true},
    [HOP_KIND_VANISHING] = {&hop_art_vanishing, HOP_ICE, 2, 0, melt},
    [HOP_KIND_BREAKING] = {&hop_art_breaking, HOP_ROCK, 2, 0, crumble},
    [HOP_KIND_SPRING] = {&hop_art_spring, HOP_RED, 3},
    [HOP_KIND_MONSTER] = {&hop_art_monster, HOP_MONSTER, 4, 900, topple, true, true},
    [HOP_KIND_COIN] = {&hop_art_coin, HOP_GOLD, 5, 900, rise},
    [HOP_KIND_SHIELD] = {&hop_art_shield, HOP_BLUE, 5, 900, rise},
    [HOP_KIND_PROPELLER] = {&hop_art_propeller, HOP_RED, 5, 1400, rise},
    [HOP_KIND_PIN] = {&hop_art_pin, HOP_STEEL, 3},
    [HOP_KIND_JETPACK] = {&hop_art_jetpack, HOP_ORANGE, 5, 900, rise},
};

/* The part of a pipe that begins `from` its mouth. */
static HopRect pipe_part(const HopPiece *piece, double from, double length) {
  HopRect rect = piece->rect;
  switch (piece->pose.heading) {
  case HOP_UP:
    return (HopRect){rect.x, round(rect.y) + from, rect.width, length};
  case HOP_DOWN:
    return (HopRect){rect.x, round(rect.y + rect.height) - from - length, rect.width, length};
  case HOP_LEFT:
    return (HopRect){round(rect.x) + from, rect.y, length, rect.height};
  default:
    return (HopRect){round(rect.x + rect.width) - from - length, rect.y, length, rect.height};
  }
}

static void paint_pipe(const HopCanvas *canvas, const HopPiece *piece, const HopManner *manner) {
  bool is_sideways = hop_pose_is_sideways(piece->pose);
  double thickness = is_sideways ? piece->rect.height : piece->rect.width;
  double unit =
      fmin(thickness / hop_art_pipe_mouth.width, LARGEST_PIPE_UNIT * manner->scenery_unit);
  double mouth = ceil(hop_art_pipe_mouth.height * unit);
  HopRect bounds = piece->rect;
  /* Across its run, a pipe's pictures may round to a pixel more than its box. */
  bounds = is_sideways ? (HopRect){bounds.x, bounds.y - 1, bounds.width, bounds.height + 2}
                       : (HopRect){bounds.x - 1, bounds.y, bounds.width + 2, bounds.height};
  HopCanvas whole = hop_canvas_layer(canvas, bounds, manner->opacity);
  HopCanvas shaft = hop_canvas_clip(&whole, pipe_part(piece, floor(mouth * 0.8), 1e15));
  hop_canvas_row(&shaft, &hop_art_pipe_shaft, (HopPose){.heading = piece->pose.heading},
                 pipe_part(piece, mouth, fmax(ceil(hop_art_pipe_shaft.height * unit), 32)),
                 is_sideways ? HOP_AXIS_X : HOP_AXIS_Y);
  hop_canvas_end(&shaft);
  hop_canvas_put(&whole, &hop_art_pipe_mouth, piece->pose, pipe_part(piece, 0, mouth), 1);
  hop_canvas_end_layer(&whole, manner->opacity);
}

void hop_paint_piece(const HopCanvas *canvas, const HopPiece *piece, const HopManner *manner) {
  const HopLook *look = &hop_looks[piece->kind];
  if (hop_kinds[piece->kind].touch == HOP_TOUCH_OPENING)
    paint_pipe(canvas, piece, manner);
  else if (piece->is_gone)
    look->leave(canvas, piece, manner);
  else
    hop_canvas_put(canvas, look->picture, piece->pose, piece->rect, manner->opacity);
}
