/* What kills: pipes, monsters and holes. */
#include "render/art/art.h"

/* A tile of pipe that runs down from the mouth, with a joint at its far end. */
static void draw_pipe_shaft(const HopPen *pen, double width, double height, HopPose pose) {
  hop_pen_box(pen, 2, -12, width - 4, height + 24, 0);
  if (hop_styles[pen->palette.theme].is_sketch)
    hop_pen_solid(pen, HOP_PIPE);
  else
    hop_pen_shape(pen, HOP_PIPE);
  cairo_rectangle(pen->cr, width - 13, -1, 10.3, height + 2);
  cairo_rectangle(pen->cr, 2.7, height - 4, width - 15.7, 3);
  hop_pen_fill(pen, HOP_SHADOW);
  hop_pen_box(pen, 8, 8, 4, height - 36, 2);
  hop_pen_box(pen, 8, height - 25, 4, 6, 2);
  hop_pen_fill(pen, HOP_SHINE);
  hop_pen_box(pen, 0.8, height - 11, width - 1.6, 7, 2);
  hop_pen_solid(pen, HOP_PIPE);
}

/* A riveted collar, whose top is the edge of the opening. */
static void draw_pipe_mouth(const HopPen *pen, double width, double height, HopPose pose) {
  hop_pen_box(pen, 1.2, 5, width - 2.4, height - 5.7, 2);
  hop_pen_solid(pen, HOP_CREAM);
  hop_pen_box(pen, 0.7, 0.7, width - 1.4, 7, 2.5);
  hop_pen_solid(pen, pose.action != 0 ? HOP_LEAF : HOP_GOLD);
  int rivets = hop_pen_repeats(pen, width, 12);
  for (int rivet = 0; rivet < rivets; rivet++)
    hop_pen_oval(pen, (rivet + 0.5) * width / rivets, (height + 6) / 2, 1.4, 1.4);
  hop_pen_fill(pen, HOP_INK);
  hop_pen_box(pen, 5, 2.2, 12, 1.6, 1);
  hop_pen_fill(pen, HOP_SHINE);
}

static void draw_stare(const HopPen *pen, double x, double y, double radius, HopPose pose) {
  hop_pen_oval(pen, x, y, radius, radius);
  hop_pen_shape(pen, HOP_WHITE);
  if (pose.action != 0) {
    hop_art_eye(pen, x, y, radius * 0.55, HOP_HURT);
    return;
  }
  x += pose.look * radius * 0.35;
  hop_pen_spot(pen, x, y + radius * 0.15, radius * 0.45, HOP_INK);
  hop_pen_spot(pen, x - radius * 0.15, y - radius * 0.05, radius * 0.15, HOP_WHITE);
}

/* Scowling, with an underbite. */
static void draw_grump_face(const HopPen *pen, HopPose pose, double breath) {
  draw_stare(pen, -10, 0, 8.5, pose);
  draw_stare(pen, 10.5, 1.5, 6.5, pose);
  if (pose.action == 0)
    hop_pen_figure(pen, "M-20 -11 L-1 -4 L-2 -1 L-20 -6Z M19 -7.5 L3 -3 L4 0 L19 -3.5Z", HOP_INK);
  hop_pen_push(pen, 0, 14, 0, 1, 1 + 0.12 * breath);
  hop_pen_figure(pen, "M-16 2 Q0 -4 16 2 Q19 12 11 12 L-11 12 Q-19 12 -16 2Z", HOP_VOID);
  hop_pen_figure(pen, "M-5 12 Q0 4 7 12Z", HOP_PINK);
  hop_pen_figure(pen, "M-14 12 Q-15 3 -11 -2 Q-7 4 -6 12Z M14 12 Q15 5 12 1 Q8 6 7.5 12Z",
                 HOP_WHITE);
  hop_pen_pop(pen);
}

/* Three eyes and a grin. */
static void draw_flyer_face(const HopPen *pen, HopPose pose, double breath) {
  draw_stare(pen, -14, 3, 5.5, pose);
  draw_stare(pen, 14, 3, 5.5, pose);
  draw_stare(pen, 0, -2 + breath * 0.6, 8, pose);
  hop_pen_figure(pen, "M-16 13 Q0 17 16 13 Q13 27 0 27 Q-13 27 -16 13Z", HOP_VOID);
  hop_pen_path(pen, "M-13 14.5 L-9.5 21 L-6.5 15.4 L-3.2 21 L0 15.8 L3.2 21 L6.5 15.4 L9.5 21 "
                    "L13 14.5 Q0 17 -13 14.5Z");
  hop_pen_fill(pen, HOP_WHITE);
}

/* The left half of what sticks out of a monster. */
static void draw_limbs(const HopPen *pen, double height, bool flies, double breath) {
  if (flies) {
    hop_pen_push(pen, 12, 26, 0.45 * breath, 1, 1);
    hop_pen_figure(pen, "M2 -6 Q-6 -20 -16 -16 Q-19 -6 -17 3 Q-13 0 -11 7 Q-7 3 -4 10 L2 8Z",
                   HOP_SWIRL);
    hop_pen_pop(pen);
    hop_pen_figure(pen, "M10 16 L8 .8 L23 7Z", HOP_FLYER);
  } else {
    hop_pen_figure(pen, "M9 17 Q1 11 4 .8 Q9 7 19 7Z", HOP_CREAM);
    hop_pen_oval(pen, 4.5, height - 23 - 1.5 * breath, 4.5, 8);
    hop_pen_shape(pen, HOP_MONSTER);
  }
  hop_pen_box(pen, flies ? 8 : 3, height - 11, flies ? 14 : 21, 10.3, 5);
  hop_pen_shape(pen, flies ? HOP_GOLD : HOP_MONSTER);
}

static void draw_monster(const HopPen *pen, double width, double height, HopPose pose) {
  bool flies = pose.variant != 0;
  double breath = sin(pose.phase * HOP_TURN / HOP_PHASES * (flies ? 2 : 1));
  for (int side = 0; side < 2; side++) {
    hop_pen_push(pen, side * width, 0, 0, 1 - 2 * side, 1);
    draw_limbs(pen, height, flies, breath);
    hop_pen_pop(pen);
  }
  double top = 2.5 + breath, inset = flies ? 5 : 3;
  hop_pen_box(pen, inset, top, width - 2 * inset, height - 4 - top, flies ? 21 : 18);
  hop_pen_solid(pen, flies ? HOP_FLYER : HOP_MONSTER);
  int faces = hop_pen_repeats(pen, width, HOP_PATTERN_LENGTH);
  for (int face = 0; face < faces; face++) {
    hop_pen_push(pen, (face + 0.5) * width / faces, top + 20, 0, 1, 1);
    hop_pen_line(pen, "M-10 -14.5 Q-5 -16.5 0 -16.3", HOP_SHINE, 2);
    (flies ? draw_flyer_face : draw_grump_face)(pen, pose, breath);
    hop_pen_pop(pen);
  }
}

static void draw_vortex(const HopPen *pen, double angle) {
  for (int arm = 0; arm < 3; arm++) {
    hop_pen_push(pen, 0, 0, angle + arm * HOP_TURN / 3, 1, 1);
    hop_pen_path(pen, "M2 -2 C8 -6 15 2 11 11 C8 18 -2 22 -11 18 C-2 19 5 14 7 9 C10 2 6 -3 2 -2Z");
    hop_pen_fill(pen, HOP_SWIRL);
    hop_pen_star(pen, 17, 6, 4, 2.4, 0.8);
    hop_pen_oval(pen, 1, 9, 0.8, 0.8);
    hop_pen_fill(pen, HOP_WHITE);
    hop_pen_pop(pen);
  }
}

static void draw_hole(const HopPen *pen, double width, double height, HopPose pose) {
  /* A tongue of the rim licks into each corner, as the corners kill too. */
  double lick = 1.2 * sin(pose.phase * HOP_TURN / HOP_PHASES);
  for (int corner = 0; corner < 4; corner++) {
    hop_pen_push(pen, corner % 3 == 0 ? 0 : width, corner < 2 ? 0 : height, corner * G_PI_2, 1, 1);
    cairo_line_to(pen->cr, 0.8, 25);
    cairo_curve_to(pen->cr, 0.8, 19, 2, 14, 6.5, 9.5);
    cairo_curve_to(pen->cr, 5, 7, 3.5, 5.5, 1, 4 + (corner % 2 == 0 ? lick : -lick));
    cairo_curve_to(pen->cr, 8, 0, 16, 0.8, 25, 0.8);
    hop_pen_pop(pen);
  }
  cairo_close_path(pen->cr);
  hop_pen_shape(pen, HOP_SWIRL);
  hop_pen_box(pen, 3.6, 3.6, width - 7.2, height - 7.2, 21);
  hop_pen_fill(pen, HOP_VOID);
  HopCells cells = hop_pen_cells(pen, width, height, HOP_PATTERN_LENGTH);
  for (int cell = 0; cell < cells.count; cell++) {
    hop_pen_push_cell(pen, cells, cell, 0);
    draw_vortex(pen, -pose.phase * HOP_TURN / 3 / HOP_PHASES);
    hop_pen_pop(pen);
  }
}

const HopPicture hop_art_pipe_shaft = {draw_pipe_shaft, 44, 96, 0};
const HopPicture hop_art_pipe_mouth = {draw_pipe_mouth, 44, 17, 1};
const HopPicture hop_art_monster = {draw_monster, 60, 58, 2, 12};
const HopPicture hop_art_hole = {draw_hole, 52, 52, 1};
