/* What the player picks up, and then wears. */
#include "render/art/art.h"

constexpr int SIZE = 24;

typedef void Emblem(const HopPen *pen, double angle);

/* Stretches an emblem over the box, or lays a row of them along one that is too long for that. */
static void spread(const HopPen *pen, double width, double height, HopPose pose, Emblem *emblem) {
  HopCells cells = hop_pen_cells(pen, width, height, SIZE);
  for (int cell = 0; cell < cells.count; cell++) {
    hop_pen_push_cell(pen, cells, cell, SIZE);
    emblem(pen, pose.phase * HOP_TURN / HOP_PHASES);
    hop_pen_pop(pen);
  }
}

static void coin(const HopPen *pen, double angle) {
  /* It lingers face on, where it is easiest to know. */
  double face = fmax(sqrt(fabs(cos(angle / 2))), 0.3), radius = 11.2 * face;
  double edge = 2 * sin(angle / 2) * (angle > G_PI ? -1 : 1);
  hop_pen_push(pen, 0, 0, 0, 1, 11.2 / radius);
  hop_pen_box(pen, -radius - fabs(edge), -radius, 2 * (radius + fabs(edge)), 2 * radius, radius);
  hop_pen_pop(pen);
  hop_pen_shape(pen, HOP_ORANGE);
  hop_pen_oval(pen, -edge, 0, radius - 0.7, 10.5);
  hop_pen_fill(pen, HOP_GOLD);
  hop_pen_push(pen, -edge, 0, 0, face, 1);
  hop_pen_star(pen, 0, 0.5, 5, 7, 3.4);
  hop_pen_fill(pen, HOP_CREAM);
  hop_pen_star(pen, 0, 0.5, 5, 7, 3.4);
  hop_pen_stroke(pen, HOP_ENGRAVING, 1.1);
  hop_pen_pop(pen);
}

static void shield(const HopPen *pen, double angle) {
  hop_pen_figure(pen, "M0 -11.4 Q5 -8.4 11 -8.6 Q12 6 0 11.6 Q-12 6 -11 -8.6 Q-5 -8.4 0 -11.4Z",
                 HOP_STEEL);
  hop_pen_path(pen, "M0 -8.2 Q4 -6.2 8.2 -6 Q8.4 4 0 8.6 Q-8.4 4 -8.2 -6 Q-4 -6.2 0 -8.2Z");
  hop_pen_fill(pen, HOP_BLUE);
  hop_pen_star(pen, 0, -0.3, 4, 5.2 + sin(angle), 1.8);
  hop_pen_fill(pen, HOP_WHITE);
}

void hop_art_beanie(const HopPen *pen, double spin) {
  hop_pen_line(pen, "M0 -2 L0 -8", HOP_INK, 2);
  hop_pen_figure(pen, "M-10 9 C-10 -6 10 -6 10 9Z", HOP_RED);
  hop_pen_figure(pen, "M-4 9 Q-4 0 0 -2.2 Q4 0 4 9Z", HOP_GOLD);
  hop_pen_box(pen, -11.2, 7.6, 22.4, 3.6, 1.8);
  hop_pen_shape(pen, HOP_CREAM);
  double reach = 2 + 3.7 * fabs(cos(spin));
  hop_pen_oval(pen, -reach, -8.6, reach, 2.4);
  hop_pen_oval(pen, reach, -8.6, reach, 2.4);
  hop_pen_shape(pen, HOP_ICE);
  hop_pen_spot(pen, 0, -8.6, 1.9, HOP_INK);
}

void hop_art_rocket(const HopPen *pen, double flame) {
  if (flame > 0) {
    hop_pen_push(pen, 0, 10, 0, 1, flame);
    hop_pen_path(pen, "M-3.5 0 C-8 8 -2 14 0 24 C2 14 8 8 3.5 0Z");
    hop_pen_shape(pen, HOP_ORANGE);
    hop_pen_path(pen, "M-2 0 C-4 5 -1 8 0 14 C1 8 4 5 2 0Z");
    hop_pen_fill(pen, HOP_CREAM);
    hop_pen_pop(pen);
  }
  hop_pen_figure(pen, "M-2.6 7 L-4.2 11.2 L4.2 11.2 L2.6 7Z", HOP_ORANGE);
  hop_pen_box(pen, -5, -6, 10, 13.5, 2.5);
  hop_pen_solid(pen, HOP_STEEL);
  hop_pen_figure(pen, "M-5 -4 Q-4.6 -9 0 -11.4 Q4.6 -9 5 -4Z", HOP_RED);
  hop_pen_line(pen, "M-2.2 -1.4 L-2.2 3", HOP_WHITE, 1.4);
}

static void jetpack(const HopPen *pen, double angle) {
  hop_pen_box(pen, -4, -3, 8, 7, 0);
  hop_pen_shape(pen, HOP_WOOD);
  for (int side = -1; side <= 1; side += 2) {
    hop_pen_push(pen, side * 6.3, side * 0.5 * sin(angle), 0, 1, 1);
    hop_art_rocket(pen, 0);
    hop_pen_pop(pen);
  }
}

static void draw_coin(const HopPen *pen, double width, double height, HopPose pose) {
  spread(pen, width, height, pose, coin);
}

static void draw_shield(const HopPen *pen, double width, double height, HopPose pose) {
  spread(pen, width, height, pose, shield);
}

static void draw_propeller(const HopPen *pen, double width, double height, HopPose pose) {
  spread(pen, width, height, pose, hop_art_beanie);
}

static void draw_jetpack(const HopPen *pen, double width, double height, HopPose pose) {
  spread(pen, width, height, pose, jetpack);
}

static void draw_bubble(const HopPen *pen, double width, double height, HopPose pose) {
  HopRgba glass = hop_rgba(pen->palette, HOP_ICE);
  glass.alpha = 0.3;
  hop_pen_oval(pen, width / 2, height / 2, width / 2, height / 2);
  hop_set_rgba(pen->cr, glass);
  cairo_fill_preserve(pen->cr);
  hop_pen_stroke(pen, HOP_BLUE, 2);
  hop_pen_push(pen, width / 2, height / 2, 0, width / 2 - 3.5, height / 2 - 3.5);
  cairo_arc(pen->cr, 0, 0, 1, 3.4, 4.3);
  cairo_new_sub_path(pen->cr);
  cairo_arc(pen->cr, 0, 0, 1, 0.5, 0.9);
  hop_pen_pop(pen);
  hop_pen_stroke(pen, HOP_WHITE, 2);
}

const HopPicture hop_art_coin = {draw_coin, SIZE, SIZE, 2};
const HopPicture hop_art_shield = {draw_shield, SIZE, SIZE, 1};
const HopPicture hop_art_propeller = {draw_propeller, SIZE, SIZE, 1};
const HopPicture hop_art_jetpack = {draw_jetpack, SIZE, SIZE, 1};
const HopPicture hop_art_bubble = {draw_bubble, 48, 48, 2};
