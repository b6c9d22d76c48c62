/* What marks out the field: its start, its finish and its edges. */
#include "render/art/art.h"

static void draw_finish(const HopPen *pen, double width, double height, HopPose pose) {
  cairo_rectangle(pen->cr, 0, 0, width, height);
  hop_pen_fill(pen, HOP_GOLD);
  cairo_rectangle(pen->cr, 0, 2.5, width, height - 5);
  hop_pen_fill(pen, HOP_WHITE);
  double row = (height - 5) / 2, column = width / 12;
  for (int square = 0; square < 12; square++)
    cairo_rectangle(pen->cr, square * column, 2.5 + square % 2 * row, column, row);
  cairo_rectangle(pen->cr, 0, 0, width, 0.8);
  cairo_rectangle(pen->cr, 0, height - 0.8, width, 0.8);
  hop_pen_fill(pen, HOP_INK);
}

/* A solid ceiling. */
static void draw_beam(const HopPen *pen, double width, double height, HopPose pose) {
  for (int plank = -1; plank <= 1; plank++) {
    hop_pen_box(pen, (plank + 0.5) * width, -3, width, height + 2.2, 2);
    hop_pen_solid(pen, HOP_WOOD);
  }
  hop_pen_spot(pen, width / 2 - 5, height * 0.42, 1.1, HOP_INK);
  hop_pen_spot(pen, width / 2 + 5, height * 0.42, 1.1, HOP_INK);
  hop_pen_line(pen, "M8 5 L30 5 M66 7 L80 7 M84 4 L90 4", HOP_SHADOW, 1);
}

/* A deadly one, in a dark recess that hides the ends of pipes. */
static void draw_spikes(const HopPen *pen, double width, double height, HopPose pose) {
  cairo_rectangle(pen->cr, 0, 0, width, height);
  hop_pen_fill(pen, HOP_VOID);
  for (int spike = 0; spike < 8; spike++) {
    cairo_move_to(pen->cr, spike * width / 8, 2);
    cairo_rel_line_to(pen->cr, width / 16, height - 2);
    cairo_rel_line_to(pen->cr, width / 16, 2 - height);
  }
  hop_pen_fill(pen, HOP_STEEL);
  cairo_rectangle(pen->cr, -4, -4, width + 8, 7.5);
  hop_pen_shape(pen, HOP_RED);
}

static void draw_awning(const HopPen *pen, double width, double height, HopPose pose) {
  for (int stripe = -1; stripe <= 4; stripe++) {
    hop_pen_box(pen, stripe * width / 4, -12, width / 4, height + 11, 7);
    hop_pen_solid(pen, stripe % 2 == 0 ? HOP_RED : HOP_CREAM);
  }
}

/* The bank of cloud that a player falls into. */
static void draw_mist(const HopPen *pen, double width, double height, HopPose pose) {
  for (int row = 0; row < 2; row++) {
    for (int puff = -1; puff <= 6; puff++) {
      double radius = 12 + 5 * hop_noise(hop_mod(puff, 6), row);
      hop_pen_oval(pen, (puff + 0.5 * row) * width / 6, 18 + 14 * row, radius * 1.2, radius);
    }
    cairo_rectangle(pen->cr, -4, 14 + 16 * row, width + 8, height);
    hop_pen_scenery(pen, row == 0 ? HOP_CLOUD_SHADE : HOP_CLOUD);
  }
}

/* Climbs beside the view. Its ends meet. */
static void draw_vine(const HopPen *pen, double width, double height, HopPose pose) {
  for (int turn = -1; turn <= 4; turn++) {
    int side = turn % 2 == 0 ? 1 : -1, form = (int)hop_mod(turn, 4);
    hop_pen_push(pen, width / 2, turn * height / 4, 0, side, height / 4 / 50);
    hop_pen_path(pen, "M0 0 C9 14 9 36 0 50");
    hop_pen_cord(pen, HOP_INK, 5.4, HOP_VINE, 2.8);
    for (int leaf = 0; leaf < 2; leaf++) {
      double size = 0.75 + 0.35 * hop_noise(form, leaf);
      hop_pen_push(pen, 5.5, 16 + 20 * leaf, -0.8 + 0.9 * leaf, size, size);
      hop_pen_path(pen, "M0 0 C3 -10 16 -9 23 0 C16 8 3 9 0 0Z");
      hop_pen_solid(pen, HOP_VINE);
      hop_pen_line(pen, "M1 0 L14 -.4", HOP_INK, 0.9);
      hop_pen_pop(pen);
    }
    for (int petal = 0; form == 1 && petal < 5; petal++) {
      hop_pen_oval(pen, 4.6 * sin(petal * HOP_TURN / 5), 3 - 4.6 * cos(petal * HOP_TURN / 5), 3.6,
                   3.6);
      hop_pen_shape(pen, HOP_PINK);
    }
    if (form == 1) {
      hop_pen_oval(pen, 0, 3, 3, 3);
      hop_pen_shape(pen, HOP_GOLD);
    }
    hop_pen_pop(pen);
  }
}

static void draw_signpost(const HopPen *pen, double width, double height, HopPose pose) {
  hop_pen_box(pen, width / 2 - 2, 1, 4, height - 1, 1);
  hop_pen_shape(pen, HOP_WOOD);
  hop_pen_box(pen, 1, 4, width - 2, 18, 3);
  hop_pen_solid(pen, HOP_CREAM);
  hop_pen_push(pen, width / 2, 12.4, pose.variant == HOP_AXIS_Y ? -G_PI_2 : 0, 1, 1);
  hop_pen_path(pen, "M-6 -2 L0 -2 L0 -5.4 L6.4 0 L0 5.4 L0 2 L-6 2Z");
  hop_pen_fill(pen, HOP_RED);
  hop_pen_pop(pen);
}

static void draw_shot(const HopPen *pen, double width, double height, HopPose pose) {
  hop_pen_line(pen, "M4 8 L4 16 M1 9.5 L1 12 M7 9.5 L7 13", HOP_ENGRAVING, 1.4);
  hop_pen_oval(pen, 4, 4, 3.8, 3.8);
  hop_pen_shape(pen, HOP_RED);
  hop_pen_spot(pen, 3, 3, 1, HOP_WHITE);
}

/* Stands for a player who is above the view. */
static void draw_pointer(const HopPen *pen, double width, double height, HopPose pose) {
  hop_pen_figure(pen, "M8 1 L15 11 L1 11Z", HOP_BIRD);
}

const HopPicture hop_art_finish = {draw_finish, 84, 19, 0};
const HopPicture hop_art_beam = {draw_beam, 96, 14, 0};
const HopPicture hop_art_spikes = {draw_spikes, 96, 14, 0};
const HopPicture hop_art_awning = {draw_awning, 70, 18, 0};
const HopPicture hop_art_mist = {draw_mist, 140, 44, 0};
const HopPicture hop_art_vine = {draw_vine, 64, 200, 0};
const HopPicture hop_art_signpost = {draw_signpost, 26, 36, 1};
const HopPicture hop_art_shot = {draw_shot, 8, 8, 10};
const HopPicture hop_art_pointer = {draw_pointer, 16, 12, 1};
