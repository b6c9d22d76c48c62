/* The sky and the land behind a level. */
#pragma once

#include "render/canvas.h"

/* Where the scenery stands, in device pixels. */
typedef struct {
  double unit;               /* Scenery is sized by the rules' view, not by the level's pixels. */
  double left, width;        /* Of the view that it is composed for. */
  double ground;             /* Where y = 0 is before any climbing. */
  double travelled, climbed; /* How far the ground has moved left, and down. */
  bool is_still;             /* Whether all but the ground stays where it is. */
  bool is_plain;             /* Only sky and distant land. */
} HopVista;

/* The height of the rules' view, in the units of a vista. */
constexpr int HOP_SCENERY_HEIGHT = 420;

static inline double hop_scenery_unit(const HopCanvas *canvas, const HopRules *rules) {
  return hop_canvas_length(canvas, rules->height) / HOP_SCENERY_HEIGHT;
}

/* Fills the window down to the ground. */
void hop_paint_scenery(const HopCanvas *canvas, const HopVista *vista);
/* Fills it from there on. */
void hop_paint_ground(const HopCanvas *canvas, const HopVista *vista);
