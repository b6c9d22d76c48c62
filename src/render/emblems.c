/* The medals, and the title. */
#include "render/field.h"
#include "render/particles.h"

constexpr int MEDAL_SIZE = 64;
constexpr int TITLE_WIDTH = 440;
constexpr int TITLE_HEIGHT = 220;
constexpr int BASELINE = 160;

void hop_paint_medal(cairo_t *cr, HopMetal metal, double size) {
  static const struct {
    HopColour metal, ribbon;
    int stars;
  } medals[] = {
      [HOP_METAL_BRONZE] = {HOP_BRONZE, HOP_MONSTER, 1},
      [HOP_METAL_SILVER] = {HOP_STEEL, HOP_BLUE, 2},
      [HOP_METAL_GOLD] = {HOP_GOLD, HOP_RED, 3},
  };
  HopPen pen = hop_canvas_pen(&(HopCanvas){.cr = cr}, size / 2, 0, size / MEDAL_SIZE);
  cairo_new_path(cr);
  for (int side = -1; side <= 1; side += 2) {
    hop_pen_push(&pen, 0, 0, 0, side, 1);
    hop_pen_figure(&pen, "M2 40 L11 62.5 L15 56 L23 57.5 L14 35Z", medals[metal].ribbon);
    hop_pen_pop(&pen);
  }
  hop_pen_star(&pen, 0, 26, 14, 25, 22);
  hop_pen_solid(&pen, medals[metal].metal);
  hop_pen_oval(&pen, 0, 26, 17.5, 17.5);
  hop_pen_shape(&pen, medals[metal].metal);
  hop_pen_line(&pen, "M-13.4 20 Q-11 13.6 -4.6 11.8", HOP_SHINE, 2);
  int stars = medals[metal].stars;
  for (int star = 0; star < stars; star++) {
    double angle = (star + (stars == 2 ? 0.5 : 0)) * HOP_TURN / stars, out = stars > 1 ? 7.6 : 0;
    double radius = stars > 1 ? 8.8 - stars * 0.8 : 11;
    hop_pen_star(&pen, out * sin(angle), 26.6 - out * cos(angle), 5, radius, radius * 0.52);
  }
  hop_pen_shape(&pen, HOP_WHITE);
  hop_pen_pop(&pen);
}

/* Each letter is a few strokes, from its left end on the baseline. */
static const struct {
  const char *strokes;
  double x;
  HopColour colour;
} letters[] = {
    {"M0 -62 L0 0 M34 -62 L34 0 M0 -30 L34 -30", 26, HOP_GOLD},
    {"M16 -36 C38 -36 38 0 16 0 C-6 0 -6 -36 16 -36Z", 81, HOP_GOLD},
    {"M0 -36 L0 24 M0 -18 C0 -42 32 -42 32 -18 C32 6 0 6 0 -18", 134, HOP_GOLD},
    {"M0 -36 L11 0 L23 -28 L35 0 L46 -36", 184, HOP_CREAM},
    {"M0 -36 L0 0 M0 -16 Q2 -37 18 -36", 249, HOP_CREAM},
    {"M0 -36 L0 0 M0 -57 L0 -57.1", 286, HOP_CREAM},
    {"M30 -18 C30 -42 0 -42 0 -18 C0 6 30 6 30 -18 M30 -36 L30 8 C30 26 10 27 3 20", 306,
     HOP_CREAM},
    {"M0 -62 L0 0 M0 -18 C0 -42 28 -42 28 -20 L28 0", 357, HOP_CREAM},
    {"M7 -54 L7 -10 Q7 1 19 0 M-2 -36 L19 -36", 404, HOP_CREAM},
};

static void draw_letter(const HopPen *pen, guint letter, double ms) {
  double age = hop_progress(ms, 70.0 * letter, 70.0 * letter + 520);
  if (age == 0)
    return;
  double size = hop_ease_out(fmin(age * 2, 1)), hop = fabs(sin(age * HOP_TURN)) * pow(1 - age, 2);
  hop_pen_push(pen, letters[letter].x - 5, BASELINE - 70 * hop, 0, size, size * (1 + 0.3 * hop));
  hop_pen_push(pen, 0, 4, 0, 1, 1);
  hop_pen_line(pen, letters[letter].strokes, HOP_INK, 20);
  hop_pen_pop(pen);
  hop_pen_path(pen, letters[letter].strokes);
  hop_pen_cord(pen, HOP_INK, 20, letters[letter].colour, 13);
  hop_pen_pop(pen);
}

/* The hare hops along the letters to the last of "Hop", and the bird flies in to meet it. */
static void draw_cast(const HopCanvas *canvas, double ms) {
  double run = hop_progress(ms, 500, 1700), flight = hop_ease_out(hop_progress(ms, 700, 2000));
  double leap = fabs(sin(run * HOP_TURN)), settle = hop_progress(ms, 1700, 2000);
  HopFigure hare = {.stance = {run < 1 ? HOP_CALM : HOP_HAPPY, run < 1 ? leap - 1 : 2 * settle - 1,
                               sin(run * 2 * HOP_TURN), .gear = HOP_NO_KIND},
                    .stretch = -0.2 * sin(settle * G_PI),
                    .shrink = 1 - hop_progress(ms, 400, 550)};
  hop_paint_figure(canvas, &hop_art_hare,
                   (HopRect){20 + 106 * run, 18 + 26 * run - 34 * leap, 36, 71}, &hare, 1, 1);
  HopFigure bird = {.stance = {.beat = flight < 1 ? sin(ms / 45) : 0.5, .gear = HOP_NO_KIND},
                    .angle = 0.2 * flight,
                    .shrink = 1 - hop_progress(ms, 700, 850)};
  hop_paint_figure(
      canvas, &hop_art_bird,
      (HopRect){385 - 175 * flight, 20 + 34 * flight + 16 * sin(flight * HOP_TURN), 51, 36}, &bird,
      -1, 1);
}

void hop_paint_title(cairo_t *cr, int width, int height, double ms) {
  double unit = fmin((double)width / TITLE_WIDTH, (double)height / TITLE_HEIGHT);
  if (unit <= 0)
    return;
  HopCanvas canvas = {.cr = cr,
                      .window = hop_rect_grow((HopRect){0, 0, TITLE_WIDTH, TITLE_HEIGHT}, 100)};
  HopPen pen = hop_canvas_pen(&canvas, (width - TITLE_WIDTH * unit) / 2,
                              (height - TITLE_HEIGHT * unit) / 2, unit);
  cairo_new_path(cr);
  for (guint letter = 0; letter < G_N_ELEMENTS(letters); letter++)
    draw_letter(&pen, letter, ms);
  draw_cast(&canvas, ms);
  hop_paint_burst(&canvas, HOP_BURST_SPARKS, (HopBurstAt){186, 66, 1.6, 1, ms - 1700, HOP_GOLD});
  hop_pen_pop(&pen);
}
