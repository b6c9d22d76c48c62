/* The rules of docs/level-format.md as plainly as they can be put: it looks at every object on
 * every tick, forgets nothing, and shares no logic with the engine. */
#pragma once

#include "engine/replay.h"

typedef struct {
  const HopLevel *level;
  bool is_jump;
  bool *gone;
  gint64 tick, shield_ticks_left, prizes;
  HopMilli x, y, vy, camera, highest;
  HopMilli flight_gravity; /* 0 when not flying. */
  int direction;
  bool has_shot;
  HopBox shot;
  HopMilli shot_vx;
  HopOutcome outcome;
} Model;

Model model_begin(const HopLevel *level);
void model_clear(Model *model);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Model, model_clear)

void model_press(Model *model, HopInput input);
void model_step(Model *model);
gint64 model_score(const Model *model);
