#include "render/particles.h"

/* No burst flies farther than this many units. */
constexpr int REACH = 400;

typedef enum { ROUND, STAR, LEAF, SCRAP } Shape;

static const struct {
  int count;
  double life_ms, size, spread_x, spread_y, fall;
  Shape shape;
} bursts[] = {
    [HOP_BURST_PUFF] = {6, HOP_PUFF_MS, 3.8, 30, 4, -5, ROUND},
    [HOP_BURST_SPARKS] = {8, 450, 6, 34, 34, 0, STAR},
    [HOP_BURST_CRUMBS] = {9, 550, 3, 38, 12, 70, SCRAP},
    [HOP_BURST_FEATHERS] = {10, HOP_ENDING_MS, 5.5, 58, 50, 40, LEAF},
    [HOP_BURST_CONFETTI] = {44, HOP_ENDING_MS, 5, 170, 150, 110, SCRAP},
};

static const HopColour party[] = {HOP_RED, HOP_GOLD, HOP_BLUE, HOP_LEAF, HOP_FLYER};

static void add_shape(const HopPen *pen, Shape shape, double size) {
  if (shape == STAR)
    hop_pen_star(pen, 0, 0, 4, size, size * 0.38);
  else if (shape == SCRAP)
    cairo_rectangle(pen->cr, -size, -size * 0.6, 2 * size, size * 1.2);
  else
    hop_pen_oval(pen, 0, 0, size, shape == LEAF ? size * 0.42 : size);
}

void hop_paint_burst(const HopCanvas *canvas, HopBurst burst, HopBurstAt at) {
  double age = at.age_ms / bursts[burst].life_ms;
  HopRect reach = hop_rect_grow((HopRect){at.x, at.y, 0, 0}, REACH * at.unit);
  if (age <= 0 || age >= 1 || !hop_rects_overlap(reach, canvas->window))
    return;
  HopPen pen = hop_canvas_pen(canvas, at.x, at.y, at.unit);
  int count = bursts[burst].count;
  for (int bit = 0; bit < count; bit++) {
    double luck = hop_noise(at.seed, bit),
           angle = (bit + hop_noise(bit, at.seed)) * HOP_TURN / count;
    double out = (0.2 + 0.8 * hop_ease_out(age)) * (0.45 + 0.55 * luck);
    hop_pen_push(&pen, cos(angle) * out * bursts[burst].spread_x,
                 sin(angle) * out * bursts[burst].spread_y + age * age * bursts[burst].fall,
                 angle + age * (luck - 0.5) * 12, 1, 1);
    add_shape(&pen, bursts[burst].shape, bursts[burst].size * (1 - age * age) * (1 - 0.4 * luck));
    hop_pen_pop(&pen);
    hop_pen_scenery(&pen,
                    burst == HOP_BURST_CONFETTI ? party[bit % G_N_ELEMENTS(party)] : at.colour);
  }
  hop_pen_pop(&pen);
}
