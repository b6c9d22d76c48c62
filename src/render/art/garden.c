/* A maze seen from above: hedges that swing between posts, and the spider who threads it. */
#include "render/art/art.h"

constexpr int CELL = 40;
/* In device pixels to a unit. Below this a wall is a plain line. */
constexpr double FINEST_DETAIL = 0.4;

void hop_art_wall(const HopPen *pen, HopColour colour) {
  hop_pen_path(pen, "M0 -27.4 L3.8 -23.4 Q5.6 -19 4 -15 Q6 -10 4.2 -5 Q6.2 0 4.2 5 Q6 10 4 15 "
                    "Q5.6 19 3.8 23.4 L0 27.4 L-3.8 23.4 Q-5.6 19 -4 15 Q-6 10 -4.2 5 "
                    "Q-6.2 0 -4.2 -5 Q-6 -10 -4 -15 Q-5.6 -19 -3.8 -23.4Z");
  hop_pen_shape(pen, colour);
  hop_pen_line(pen,
               "M-1.6 -21 Q-2.6 -19 -1.6 -17 M-1.6 -12.4 Q-2.8 -10 -1.6 -7.6 "
               "M-1.6 7.6 Q-2.8 10 -1.6 12.4 M-1.6 17 Q-2.6 19 -1.6 21",
               HOP_SHINE, 1.1);
  hop_pen_spot(pen, 0, 0, 1.7, HOP_CREAM);
}

static void draw_posts(const HopPen *pen) {
  for (int y = 0; y <= CELL; y += CELL) {
    for (int x = 0; x <= CELL; x += CELL) {
      hop_pen_spot(pen, x, y, 4.6, HOP_INK);
      hop_pen_spot(pen, x, y, 3.2, HOP_WOOD);
    }
  }
}

static void draw_tile(const HopPen *pen, double width, double height, HopPose pose) {
  bool is_rising = pose.variant == HOP_WALL_RISING;
  HopColour colour = pose.action ? HOP_ORANGE : HOP_HEDGE;
  if (pose.variant != HOP_WALL_NONE && pen->unit < FINEST_DETAIL) {
    HopColour edge = hop_styles[pen->palette.theme].is_dark ? colour : HOP_INK;
    HopRgba rgba = hop_rgba_mix(hop_rgba(pen->palette, colour), hop_rgba(pen->palette, edge), 0.4);
    hop_pen_path(pen, is_rising ? "M-4 44 L44 -4" : "M-4 -4 L44 44");
    hop_set_rgba(pen->cr, rgba);
    cairo_set_line_width(pen->cr, 8);
    cairo_stroke(pen->cr);
  }
  if (pen->unit < FINEST_DETAIL)
    return;
  if (pose.variant != HOP_WALL_NONE) {
    hop_pen_line(pen, is_rising ? "M9 35 L35 9" : "M5 9 L31 35", HOP_SHADOW, 9);
    hop_pen_push(pen, CELL / 2.0, CELL / 2.0, (is_rising ? 1 : -1) * HOP_TURN / 8, 1, 1);
    hop_art_wall(pen, colour);
    hop_pen_pop(pen);
  }
  draw_posts(pen);
}

/* A plate, bolted over the wall's pivot. */
static void draw_pin(const HopPen *pen, double width, double height, HopPose pose) {
  hop_pen_push(pen, width / 2, height / 2, 0, 1, 1);
  hop_pen_box(pen, -7.5, -7.5, 15, 15, 4);
  hop_pen_solid(pen, HOP_STEEL);
  hop_pen_line(pen, "M-3 0 L3 0 M0 -3 L0 3", HOP_INK, 2);
  hop_pen_pop(pen);
}

static void draw_spool(const HopPen *pen, double width, double height, HopPose pose) {
  hop_pen_box(pen, 4.5, 3, 11, 14, 2);
  hop_pen_solid(pen, HOP_RED);
  hop_pen_line(pen, "M6.5 8.4 L13.5 7.2 M6.5 12.4 L13.5 11.2", HOP_SHINE, 1);
  hop_pen_box(pen, 2, 0.5, 16, 4, 2);
  hop_pen_shape(pen, HOP_WOOD);
  hop_pen_box(pen, 2, 15.5, 16, 4, 2);
  hop_pen_shape(pen, HOP_WOOD);
}

/* A flag, planted in the middle of a ring. */
static void draw_goal(const HopPen *pen, double width, double height, HopPose pose) {
  hop_pen_push(pen, width / 2, height / 2, 0, 1, 1);
  hop_pen_oval(pen, 0, 0, 10.5, 10.5);
  hop_pen_shape(pen, HOP_BLUE);
  hop_pen_spot(pen, 0, 0, 6.4, HOP_WHITE);
  hop_pen_spot(pen, 0, 0, 3, HOP_BLUE);
  hop_pen_box(pen, 0, -22, 16, 12, 0.5);
  hop_pen_shape(pen, HOP_WHITE);
  for (int row = 0; row < 3; row++) {
    for (int column = row % 2; column < 4; column += 2)
      cairo_rectangle(pen->cr, 4 * column, 4 * row - 22, 4, 4);
  }
  hop_pen_fill(pen, HOP_INK);
  hop_pen_path(pen, "M0 0 L0 -22.5");
  hop_pen_cord(pen, HOP_INK, 3.6, HOP_CREAM, 1.4);
  hop_pen_pop(pen);
}

static void draw_spider(const HopPen *pen, const HopStance *stance) {
  for (int side = -1; side <= 1; side += 2) {
    for (int leg = 0; leg < 4; leg++) {
      double swing = 0.2 * stance->beat * (leg % 2 == 0 ? side : -side);
      hop_pen_push(pen, 15, 15, 0, side, 1);
      cairo_rotate(pen->cr, 0.42 * leg - 0.5 + swing);
      hop_pen_path(pen, "M6 0 Q12 -4.4 14.4 1.6");
      hop_pen_pop(pen);
    }
  }
  hop_pen_cord(pen, HOP_INK, 3.3, HOP_WING, 1.1);
  hop_pen_oval(pen, 15, 14.5, 9.6, 9);
  hop_pen_solid(pen, HOP_BIRD);
  for (int eye = 0; eye < 2; eye++) {
    hop_pen_spot(pen, 12 + 7 * eye, 12.6, 3.6, HOP_WHITE);
    hop_art_eye(pen, 12.6 + 7 * eye, 12.8, 2, stance->mood);
  }
  hop_pen_line(pen, "M13.4 18.4 Q15.6 20.4 17.8 18.4", HOP_WHITE, 1.2);
}

const HopPicture hop_art_tile = {draw_tile, CELL, CELL};
const HopPicture hop_art_pin = {draw_pin, 18, 18, 1};
const HopPicture hop_art_spool = {draw_spool, 20, 20, 1};
const HopPicture hop_art_goal = {draw_goal, 22, 22, 14};
const HopCharacter hop_art_spider = {draw_spider, 30, 30, HOP_BIRD};
