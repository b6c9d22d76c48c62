/* Jump's look: a hare who climbs from the ground into the clouds, under an awning. */
#include "render/game-look.h"

constexpr int SQUASH_MS = 260;
constexpr int AIM_TICKS = 18;

static void aim_camera(const HopRules *rules, const HopRunner *runner, double *left,
                       double *bottom) {
  *left = 0;
  *bottom = runner->camera;
}

/* The state keeps no time for a shot, but it outruns the player, so one still near is new. */
static bool has_just_shot(const HopRules *rules, const HopState *state) {
  return state->shot.flying &&
         state->shot.y - state->y - rules->player_height < AIM_TICKS * HOP_SHOT_RISE;
}

static void pose(const HopRules *rules, const HopRunner *runner, HopFigure *figure) {
  const HopState *state = runner->state;
  if (state->outcome == HOP_WON) {
    double cheer = runner->ended_ms / HOP_ENDING_MS;
    figure->dy = -50 * hop_ease_out(cheer);
    figure->angle = state->facing * HOP_TURN * hop_ease_out(cheer);
    figure->stance.beat = 1;
    return;
  }
  double landing = hop_progress(runner->launched_ms, 0, SQUASH_MS);
  figure->stretch = state->tick == 0 ? 0.025 * sin(runner->waited_ms / 170)
                                     : -0.26 * cos(landing * 1.5 * G_PI) * (1 - landing);
  figure->stance.beat = state->tick == 0 ? -1 : -runner->rise;
  figure->angle = 0.07 * state->direction;
  figure->stance.aims = has_just_shot(rules, state);
  figure->stance.aim = atan2((double)(state->shot.vx * state->facing), HOP_SHOT_RISE) - 0.12;
}

static HopSpan reach(const HopRules *rules) {
  return (HopSpan){0, rules->width};
}

/* The mist rises as the ground sinks, and hides what is below the camera. */
static void paint_trim(const HopCanvas *canvas, const HopVista *vista, HopRect field) {
  double mist = hop_art_mist.height * vista->unit, bottom = field.y + field.height;
  double sunk = mist * (1 - hop_progress(vista->climbed, 0, 1.5 * mist));
  hop_canvas_band(canvas, &hop_art_mist, field.x, bottom - 7 * vista->unit + sunk, mist);
  hop_canvas_band(canvas, &hop_art_awning, field.x, field.y - ceil(HOP_LINTEL * field.height),
                  hop_art_awning.height * vista->unit);
}

/* A beanstalk on each side, which shows how fast the climb is. */
static void paint_wings(const HopCanvas *canvas, const HopVista *vista) {
  double width = hop_art_vine.width * vista->unit, height = hop_art_vine.height * vista->unit;
  double ground = vista->ground + (vista->is_still ? 0 : vista->climbed);
  for (int side = 0; side < 2; side++) {
    double left = vista->left + (side == 0 ? -1.2 * width : vista->width + 0.2 * width);
    hop_canvas_row(canvas, &hop_art_vine, (HopPose){},
                   (HopRect){left, ground + side * height * 0.4, width, height}, HOP_AXIS_Y);
  }
}

const HopGameLook hop_jump_look = {
    .staging = &hop_side_staging,
    .character = &hop_art_hare,
    .aim_camera = aim_camera,
    .pose = pose,
    .reach = reach,
    .paint_trim = paint_trim,
    .paint_wings = paint_wings,
    .signpost_offset = -3,
};
