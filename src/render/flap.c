/* Flap's look: a bird that keeps its place in the view, between the ground and a ceiling. */
#include "render/game-look.h"

constexpr double LEAD = 0.2; /* The share of the view that is behind the player. */
constexpr int WINGBEAT_MS = 300;
constexpr int OPEN_SKY_VIEWS = 4;

static void aim_camera(const HopRules *rules, const HopRunner *runner, double *left,
                       double *bottom) {
  *left = runner->x - LEAD * (double)rules->width / 1000;
  *bottom = 0;
}

static void pose(const HopRules *rules, const HopRunner *runner, HopFigure *figure) {
  if (runner->state->tick == 0 || runner->state->outcome == HOP_WON) {
    double ms = runner->waited_ms + runner->ended_ms, away = runner->ended_ms / HOP_ENDING_MS;
    figure->stance.beat = sin(ms * HOP_TURN / WINGBEAT_MS);
    figure->dy = 2 * sin(ms / 190);
    /* A winner loops the loop. */
    double loop = HOP_TURN * (1 - cos(G_PI * away)) / 2;
    figure->angle = -loop;
    figure->dx = 110 * hop_ease_out(away) + 22 * sin(loop);
    figure->dy += 22 * (cos(loop) - 1);
    return;
  }
  double stroke = hop_progress(runner->launched_ms, 0, WINGBEAT_MS);
  figure->stance.beat = stroke < 1 ? cos(stroke * 1.25 * HOP_TURN) : -0.7 * fmin(runner->rise, 0);
  figure->angle = runner->rise > 0 ? -0.38 * runner->rise : -0.55 * runner->rise;
  figure->stretch = 0.08 * sin(stroke * HOP_TURN) * (1 - stroke);
}

static HopSpan reach(const HopRules *rules) {
  return (HopSpan){0, rules->height * (rules->ceiling == HOP_CEILING_OPEN ? OPEN_SKY_VIEWS : 1)};
}

static void paint_ceiling(const HopCanvas *canvas, const HopRules *rules) {
  double height = HOP_LINTEL * hop_canvas_length(canvas, rules->height);
  double top = round(hop_canvas_y(canvas, rules->height)) - round(height);
  if (rules->ceiling == HOP_CEILING_OPEN || height < 3)
    return;
  hop_canvas_band(canvas, rules->ceiling == HOP_CEILING_SOLID ? &hop_art_beam : &hop_art_spikes,
                  hop_canvas_x(canvas, 0), top, height);
}

const HopGameLook hop_flap_look = {
    .staging = &hop_side_staging,
    .character = &hop_art_bird,
    .aim_camera = aim_camera,
    .pose = pose,
    .reach = reach,
    .paint_ceiling = paint_ceiling,
};
