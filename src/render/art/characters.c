/* The players: a crested bird, and a hare in dungarees. */
#include "render/art/art.h"

void hop_art_eye(const HopPen *pen, double x, double y, double radius, HopMood mood) {
  static const char *const shut[] = {
      [HOP_BLINKING] = "M-1 .2 Q0 .8 1 .2",
      [HOP_HURT] = "M-.9 -.9 L.9 .9 M.9 -.9 L-.9 .9",
      [HOP_HAPPY] = "M-1 .5 Q0 -1.3 1 .5",
  };
  if (mood == HOP_CALM) {
    hop_pen_oval(pen, x, y, radius * 0.85, radius * 1.15);
    hop_pen_fill(pen, HOP_INK);
    hop_pen_spot(pen, x + radius * 0.2, y - radius * 0.45, radius * 0.36, HOP_WHITE);
    return;
  }
  hop_pen_push(pen, x, y, 0, radius, radius);
  hop_pen_path(pen, shut[mood]);
  hop_pen_pop(pen);
  hop_pen_stroke(pen, HOP_INK, 1.3);
}

/* The loose end of a scarf, which trails to the left. */
static void draw_scarf_end(const HopPen *pen, double x, double y, double angle, double ms) {
  hop_pen_push(pen, x, y, angle + 0.15 * sin(ms / 70), 1, 1);
  hop_pen_figure(pen, "M1 -1.5 Q-5 -3.5 -10 -2.5 L-8.4 0 L-10 2.6 Q-4 1.2 1 1.8Z", HOP_RED);
  hop_pen_pop(pen);
}

static void draw_bird(const HopPen *pen, const HopStance *stance) {
  hop_pen_push(pen, 7, 13, -0.25 * stance->rise, 1, 1);
  hop_pen_figure(pen, "M2 -3 Q-3 -8 -6.6 -6.6 Q-6.6 -3.6 -4.4 -2 Q-7.4 -1 -7 1.4 Q-4 5 2 5Z",
                 HOP_WING);
  hop_pen_pop(pen);
  hop_pen_push(pen, 20, 3, -0.25 * stance->rise, 1, 1);
  hop_pen_figure(
      pen, "M3.4 0 C5 -5 1 -7.4 -2 -6.6 Q-2 -5 -1 -3.6 C-4 -6 -8 -4.6 -8.6 -2.4 Q-6 -1.6 -5 2Z",
      HOP_GOLD);
  hop_pen_pop(pen);
  hop_pen_path(pen, "M19 .8 C26 .8 30 6 30 12 C30 19 24 23.3 17 23.3 C9 23.3 4 19 4 13 "
                    "C4 7 11 .8 19 .8Z");
  hop_pen_solid(pen, HOP_BIRD);
  hop_pen_path(pen, "M12 21.4 Q15 14 28.6 15 Q25.6 22.6 17 22.5 Q14 22.4 12 21.4Z");
  hop_pen_fill(pen, HOP_CREAM);
  hop_pen_oval(pen, 23.2, 9, 4.6, 4.9);
  hop_pen_fill(pen, HOP_WHITE);
  hop_art_eye(pen, 24, 9, 2.5, stance->mood);
  hop_pen_oval(pen, 21.5, 15, 2.2, 1.3);
  hop_pen_fill(pen, HOP_PINK);
  bool cries = stance->mood == HOP_HURT || stance->mood == HOP_HAPPY;
  hop_pen_figure(pen,
                 cries ? "M28.4 8.6 L34.4 8.6 L30 12 L33.4 15.4 L28 14.6Z"
                       : "M28.4 9.2 Q32.4 9.6 34.4 12.2 Q31.6 14.4 28 14.4Z",
                 HOP_ORANGE);
  hop_pen_push(pen, 16, 12.5, 0.95 * stance->beat, 1, 1);
  hop_pen_figure(pen,
                 "M1.6 0 C1.6 -5 -6 -5 -12.4 -2.6 Q-12 -.2 -9.6 .4 Q-10 2.8 -6.8 2.8 "
                 "C-4 6 1.6 4.6 1.6 0Z",
                 HOP_WING);
  hop_pen_pop(pen);
}

static void draw_ear(const HopPen *pen, double x, double angle, bool flops) {
  hop_pen_push(pen, x, -7, angle, 1, 1);
  hop_pen_figure(pen, "M-2.4 2 C-6 -6 -4 -17 0 -17.6 C4 -17 6 -6 2.4 2Z", HOP_FUR);
  hop_pen_oval(pen, 0.2, -8, 1.5, 5.2);
  hop_pen_fill(pen, HOP_PINK);
  if (flops)
    hop_pen_figure(pen, "M2.6 -15.6 C0 -20 -7 -18.6 -8.6 -10.4 Q-2.4 -9.6 -.6 -14", HOP_FUR);
  hop_pen_pop(pen);
}

/* About the middle of the head. */
static void draw_hare_head(const HopPen *pen, const HopStance *stance) {
  bool capped = stance->gear == HOP_KIND_PROPELLER;
  double sweep = -0.22 * stance->rise, splay = capped ? 1.9 : 0.14 + 0.3 * fmax(-stance->rise, 0);
  draw_ear(pen, -5, sweep - splay, !capped);
  draw_ear(pen, 3.5, sweep + splay, false);
  hop_pen_path(pen, "M0 -10 C7 -10 10.6 -6 11.8 -1.4 C14 4 13 10 1 10 C-8 10 -12.4 6.6 -12 1.6 "
                    "C-11.6 -5 -8 -10 0 -10Z");
  hop_pen_solid(pen, HOP_FUR);
  hop_pen_oval(pen, 5.6, 4.4, 6, 4.2);
  hop_pen_fill(pen, HOP_CREAM);
  hop_pen_oval(pen, -5, 3.4, 2.5, 1.6);
  hop_pen_fill(pen, HOP_PINK);
  hop_art_eye(pen, -0.6, -2, 2.2, stance->mood);
  hop_art_eye(pen, 7.8, -2.4, 1.9, stance->mood);
  hop_pen_oval(pen, 5.4, 1.9, 1.7, 1.2);
  hop_pen_fill(pen, HOP_RED);
  if (stance->mood == HOP_HURT || stance->mood == HOP_HAPPY) {
    hop_pen_path(pen, "M2.4 4.6 L8.4 4.6 Q8 8.4 5.4 8.4 Q2.8 8.4 2.4 4.6Z");
    hop_pen_fill(pen, HOP_INK);
  } else {
    hop_pen_line(pen, "M1.8 4.6 Q3.6 6.6 5.4 4.2 Q7 6.4 8.8 4.4", HOP_INK, 0.9);
  }
  if (capped) {
    hop_pen_push(pen, 0, -16, 0, 1, 1);
    hop_art_beanie(pen, stance->ms / 22);
    hop_pen_pop(pen);
  }
}

static void draw_paw(const HopPen *pen, double x, double y, double angle, double length) {
  hop_pen_push(pen, x, y, angle, 1, 1);
  hop_pen_box(pen, -2.6, -2.6, length, 5.2, 2.6);
  hop_pen_shape(pen, HOP_FUR);
  hop_pen_pop(pen);
}

static void draw_peashooter(const HopPen *pen, double aim) {
  hop_pen_push(pen, 22.5, 24, aim, 1, 1);
  hop_pen_figure(pen, "M-1.6 0 L-2 -20 L-4.4 -26 L4.4 -26 L2 -20 L1.6 0Z", HOP_GOLD);
  hop_pen_pop(pen);
}

static void draw_hare(const HopPen *pen, const HopStance *stance) {
  double toes = 0.7 * fmax(stance->rise, 0) - 0.2 * fmax(-stance->rise, 0);
  double arms = 1.2 - 1.1 * (stance->beat + 1);
  if (stance->gear == HOP_KIND_JETPACK) {
    hop_pen_push(pen, 1, 41, 0, 1.15, 1.15);
    hop_art_rocket(pen, 1 + 0.25 * sin(stance->ms / 17));
    hop_pen_pop(pen);
  } else {
    hop_pen_star(pen, 4.4, 49, 7, 4.2, 3.3);
    hop_pen_shape(pen, HOP_WHITE);
    draw_scarf_end(pen, 9, 36, -0.6 * stance->rise, stance->ms);
  }
  draw_paw(pen, 22, 39.5, stance->aims ? -1.5 : arms, 10);
  draw_paw(pen, 19.5, 55.6 - 3 * toes, toes, 12.6);
  hop_pen_path(pen, "M9 34 L22 34 C27 43 27.6 54.6 16 54.6 C4 54.6 4 43 9 34Z");
  hop_pen_solid(pen, HOP_CLOTH);
  hop_pen_line(pen, "M15 44 L21.4 44 Q21.4 49 18.2 49 Q15 49 15 44", HOP_SHINE, 0.9);
  draw_paw(pen, 8.6, 55.6 - 3 * toes, toes * 1.2, 12.6);
  draw_paw(pen, 9, 40.5, G_PI - arms - 0.3, 10);
  hop_pen_box(pen, 7, 32.6, 17.4, 5.6, 2.8);
  hop_pen_shape(pen, HOP_RED);
  if (stance->aims)
    draw_peashooter(pen, stance->aim);
  hop_pen_push(pen, 15, 25, stance->aims ? -0.85 : 0, 1, 1);
  draw_hare_head(pen, stance);
  hop_pen_pop(pen);
}

const HopCharacter hop_art_bird = {draw_bird, 34, 24, HOP_BIRD};
const HopCharacter hop_art_hare = {draw_hare, 30, 59, HOP_FUR};
