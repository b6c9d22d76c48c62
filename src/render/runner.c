#include "render/runner.h"

#include "render/particles.h"

constexpr int SHIELD_WARNING_MS = 1500;
constexpr int SHIELD_BLINK_MS = 340;
constexpr int BLINK_EVERY_MS = 3100;
constexpr int BLINK_MS = 120;
constexpr int EXHAUST_PUFFS = 4;

static double between(HopMilli from, HopMilli to, double blend) {
  return ((double)from + (double)(to - from) * blend) / 1000;
}

HopRunner hop_runner(const HopWorld *world, const HopMoment *moment, double idle_ms) {
  const HopState *before = moment->before, *after = moment->after;
  const HopRules *rules = &world->rules;
  bool has_ended = after->outcome != HOP_PLAYING;
  double blend = has_ended && idle_ms > 0 ? 1 : moment->blend,
         tick_ms = (double)rules->tick_ms / 1000;
  HopMilli x_before = before->x;
  if (world->game->ring && ABS(after->x - x_before) > rules->width / 2)
    x_before += after->x > x_before ? rules->width : -rules->width;
  double vy = between(before->vy, after->vy, blend) * 1000;
  HopMilli usual_speed = rules->flap != 0 ? rules->flap : rules->bounce;

  HopRunner runner = {
      .state = after,
      .x = between(x_before, after->x, blend),
      .y = between(before->y, after->y, blend),
      .camera = between(before->camera, after->camera, blend),
      .rise = CLAMP(vy / (double)usual_speed / (vy > 0 ? 1 : 1.5), -1, 1),
      .waited_ms = after->tick == 0 ? idle_ms : 0,
      .ended_ms = has_ended ? fmin(idle_ms, HOP_ENDING_MS) : 0,
  };
  runner.ticks = between(before->tick, after->tick, blend) * 1000 + runner.ended_ms / tick_ms;
  runner.ms = runner.ticks * tick_ms + runner.waited_ms;
  gint64 launched_at =
      (double)after->launched_at <= runner.ticks ? after->launched_at : before->launched_at;
  runner.launched_ms = launched_at < 0 ? G_MAXINT : (runner.ticks - (double)launched_at) * tick_ms;
  return runner;
}

static HopRect runner_rect(const HopCanvas *canvas, const HopRules *rules,
                           const HopRunner *runner) {
  return hop_canvas_rect(canvas,
                         (HopBox){(HopMilli)(runner->x * 1000), (HopMilli)(runner->y * 1000),
                                  rules->player_width, rules->player_height});
}

static HopFigure pose_figure(const HopWorld *world, const HopRunner *runner) {
  const HopState *state = runner->state;
  HopFigure figure = {.stance = {.rise = runner->rise, .gear = state->flight, .ms = runner->ms}};
  if (state->outcome != HOP_PLAYING)
    figure.stance.mood = state->outcome == HOP_WON ? HOP_HAPPY : HOP_HURT;
  else if (fmod(runner->ms, BLINK_EVERY_MS) > BLINK_EVERY_MS - BLINK_MS)
    figure.stance.mood = HOP_BLINKING;
  hop_game_looks[world->game->id]->pose(&world->rules, runner, &figure);
  return figure;
}

/* Spirals into the nearest part of the hole's spine. */
static void swallow(const HopWorld *world, const HopRunner *runner, HopBox hole,
                    HopFigure *figure) {
  const HopCharacter *character = hop_game_looks[world->game->id]->character;
  HopPoint from = hop_box_middle(hop_player_box(world, runner->state));
  HopMilli rim = MIN(hole.width, hole.height) / 2, ring = world->rules.width;
  if (world->game->ring)
    hole.x = from.x - hop_mod(from.x - hop_box_middle(hole).x + ring / 2, ring) + ring / 2 -
             hole.width / 2;
  HopMilli dx = CLAMP(from.x, hole.x + rim, hole.x + hole.width - rim) - from.x;
  HopMilli dy = CLAMP(from.y, hole.y + rim, hole.y + hole.height - rim) - from.y;
  double gone = hop_progress(runner->ended_ms, 0, HOP_ENDING_MS * 0.85), pull = hop_ease_out(gone);
  figure->dx = pull * (double)dx * character->width / (double)world->rules.player_width;
  figure->dy = -pull * (double)dy * character->height / (double)world->rules.player_height;
  figure->angle += gone * (1 + gone) * HOP_TURN;
  figure->shrink = gone;
}

/* Bounces off, turns over and drops, to lie on the ground if there is any in view. */
static void tumble(const HopWorld *world, const HopRunner *runner, HopFigure *figure) {
  const HopCharacter *character = hop_game_looks[world->game->id]->character;
  double age = runner->ended_ms / HOP_ENDING_MS;
  double per_pixel = character->height * 1000 / (double)world->rules.player_height;
  double depth = runner->camera > 0
                     ? runner->y - runner->camera + (double)world->rules.height / 3000
                     : runner->y;
  double fall = fmin(age * 1.15, 1);
  figure->dy = fall * fall * depth * per_pixel - 150 * fall * (1 - fall);
  figure->dx = -20 * runner->state->facing * hop_ease_out(age);
  figure->angle += (-runner->state->facing * G_PI - figure->angle) * hop_ease_out(age);
}

static void paint_shield(const HopCanvas *canvas, const HopFrame *frame, const HopRunner *runner,
                         HopRect box) {
  const HopState *state = runner->state;
  double left_ms =
      ((double)state->shield_until - runner->ticks) * (double)frame->world->rules.tick_ms / 1000;
  if (state->tick >= state->shield_until || state->outcome != HOP_PLAYING)
    return;
  bool is_dim =
      left_ms < SHIELD_WARNING_MS && fmod(left_ms, SHIELD_BLINK_MS) < SHIELD_BLINK_MS / 2.0;
  double size = 1.15 * hypot(box.width, box.height);
  hop_canvas_put(
      canvas, &hop_art_bubble, (HopPose){},
      (HopRect){box.x + (box.width - size) / 2, box.y + (box.height - size) / 2, size, size},
      is_dim ? 0.2 : 1);
}

/* Draws the figure, and again wherever the ring shows it. */
static void paint_laps(const HopCanvas *canvas, const HopFrame *frame, const HopRunner *runner,
                       const HopFigure *figure, bool is_ghost) {
  const HopWorld *world = frame->world;
  int laps = world->game->ring ? 1 : 0;
  for (int lap = -laps; lap <= laps; lap++) {
    HopRect box = runner_rect(canvas, &world->rules, runner);
    box.x += lap * hop_canvas_length(canvas, world->rules.width);
    if (!is_ghost)
      paint_shield(canvas, frame, runner, box);
    hop_paint_figure(canvas, hop_game_looks[world->game->id]->character, box, figure,
                     runner->state->facing, is_ghost ? HOP_GHOST_OPACITY : 1);
  }
}

static void paint_shot(const HopCanvas *canvas, const HopFrame *frame) {
  const HopState *state = frame->player.after;
  double behind = 1 - frame->player.blend;
  if (!state->shot.flying || state->outcome != HOP_PLAYING)
    return;
  for (int lap = -1; lap <= 1; lap++) {
    HopBox box = {state->shot.x - (HopMilli)(behind * (double)state->shot.vx) +
                      lap * frame->world->rules.width,
                  state->shot.y - (HopMilli)(behind * HOP_SHOT_RISE), HOP_SHOT_SIZE, HOP_SHOT_SIZE};
    hop_canvas_put(canvas, &hop_art_shot, (HopPose){}, hop_canvas_rect(canvas, box), 1);
  }
}

/* A puff where the last launch was, which is found by running the flight backward. */
static void paint_puff(const HopCanvas *canvas, const HopFrame *frame, const HopRunner *runner,
                       HopBurstAt at) {
  const HopRules *rules = &frame->world->rules;
  const HopState *state = runner->state;
  bool hit_ceiling = rules->ceiling == HOP_CEILING_SOLID &&
                     frame->world->game->forward == HOP_AXIS_X && state->vy <= 0 &&
                     state->y > rules->height - 2 * rules->player_height;
  if (runner->launched_ms >= HOP_PUFF_MS || hit_ceiling)
    return;
  double ticks = (double)(state->tick - state->launched_at);
  double risen = ticks * ((double)state->vy + (ticks - 1) / 2 * (double)rules->rise_gravity);
  double steps = frame->world->game->forward == HOP_AXIS_X ? ticks : ticks * state->direction;
  at.x = hop_canvas_x(canvas, state->x + rules->player_width / 2 - (HopMilli)steps * rules->speed);
  at.y = hop_canvas_y(canvas, state->y - (HopMilli)risen);
  at.seed = state->launched_at;
  at.age_ms = (runner->ticks - (double)state->launched_at) * (double)rules->tick_ms / 1000;
  at.colour = HOP_WHITE;
  hop_paint_burst(canvas, HOP_BURST_PUFF, at);
}

/* Puffs left at even heights under a flying player. */
static void paint_exhaust(const HopCanvas *canvas, const HopFrame *frame, const HopRunner *runner,
                          HopBurstAt at) {
  double spacing = (double)frame->world->rules.player_height / 1000;
  for (int puff = 0; puff < EXHAUST_PUFFS; puff++) {
    at.seed = (gint64)floor(runner->y / spacing) - puff;
    at.y = hop_canvas_y(canvas, (HopMilli)(((double)at.seed - 0.3) * spacing * 1000));
    at.age_ms = (runner->y / spacing - (double)at.seed) * HOP_PUFF_MS / EXHAUST_PUFFS;
    at.colour = HOP_WHITE;
    hop_paint_burst(canvas, HOP_BURST_PUFF, at);
  }
}

static void paint_particles(const HopCanvas *canvas, const HopFrame *frame, const HopRunner *runner,
                            bool is_swallowed) {
  const HopWorld *world = frame->world;
  HopOutcome outcome = runner->state->outcome;
  HopRect box = runner_rect(canvas, &world->rules, runner);
  double floor_y = hop_canvas_y(canvas, (HopMilli)(runner->camera * 1000));
  HopBurstAt at = {box.x + box.width / 2,
                   fmin(box.y + box.height / 2, floor_y),
                   hop_scenery_unit(canvas, &world->rules),
                   runner->state->tick,
                   runner->ended_ms,
                   hop_game_looks[world->game->id]->character->colour};
  if (outcome == HOP_PLAYING)
    (runner->state->flight == HOP_NO_KIND ? paint_puff : paint_exhaust)(canvas, frame, runner, at);
  else if (!is_swallowed)
    hop_paint_burst(canvas, outcome == HOP_WON ? HOP_BURST_CONFETTI : HOP_BURST_FEATHERS, at);
}

/* Marks the place of a player who has flown out of an open sky. */
static void paint_pointer(const HopCanvas *canvas, const HopRules *rules, const HopRunner *runner) {
  HopRect box = runner_rect(canvas, rules, runner);
  double unit = hop_scenery_unit(canvas, rules);
  double width = hop_art_pointer.width * unit, height = hop_art_pointer.height * unit;
  if (runner->state->outcome == HOP_PLAYING && box.y + box.height < canvas->window.y) {
    hop_canvas_put(
        canvas, &hop_art_pointer, (HopPose){},
        (HopRect){box.x + (box.width - width) / 2, canvas->window.y + height / 3, width, height},
        1);
  }
}

void hop_paint_runner(const HopCanvas *canvas, const HopFrame *frame, const HopRunner *runner,
                      const HopObject *killer) {
  const HopWorld *world = frame->world;
  HopFigure figure = pose_figure(world, runner);
  bool is_swallowed =
      killer->kind != HOP_NO_KIND && hop_kinds[killer->kind].touch == HOP_TOUCH_KILL;
  if (is_swallowed)
    swallow(world, runner, killer->box, &figure);
  else if (runner->state->outcome == HOP_DEAD)
    tumble(world, runner, &figure);
  if (!frame->reduce_motion)
    paint_particles(canvas, frame, runner, is_swallowed);
  paint_shot(canvas, frame);
  paint_laps(canvas, frame, runner, &figure, false);
  paint_pointer(canvas, &world->rules, runner);
}

void hop_paint_ghost(const HopCanvas *canvas, const HopFrame *frame, const HopRunner *runner) {
  HopFigure figure = pose_figure(frame->world, runner);
  paint_laps(canvas, frame, runner, &figure, true);
}
