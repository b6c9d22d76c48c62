/* What is drawn differently in each game. */
#pragma once

#include "render/art/art.h"
#include "render/scenery.h"
#include "render/staging.h"

/* Shares of the rules' height that a play frame adds below the view, for the ground, and above it,
 * for the ceiling. */
constexpr double HOP_APRON = 36.0 / HOP_SCENERY_HEIGHT;
constexpr double HOP_LINTEL = 14.0 / HOP_SCENERY_HEIGHT;

/* A player between two ticks. */
typedef struct {
  const HopState *state; /* The later. */
  double x, y, camera;   /* In pixels. */
  double rise;           /* vy, from -1 to 1. */
  double ticks, ms;      /* Since the start. Both run on after the end. */
  double launched_ms;    /* Since the last flap or landing. */
  double waited_ms, ended_ms;
} HopRunner;

/* A player's picture, and how it is moved from its box, in the character's units. */
typedef struct {
  HopStance stance;
  double dx, dy, angle;
  double stretch; /* 0 at rest; below that it is squashed onto its feet. */
  double shrink;  /* 0 at rest, and 1 when gone. */
} HopFigure;

typedef struct {
  const HopStaging *staging;
  const HopCharacter *character;

  /* The rest is for a game seen from the side. */
  /* The level's pixel at the bottom-left corner of the view. */
  void (*aim_camera)(const HopRules *rules, const HopRunner *runner, double *left, double *bottom);
  /* Poses a player who is waiting, playing or has won. */
  void (*pose)(const HopRules *rules, const HopRunner *runner, HopFigure *figure);
  /* Across the way forward, how far the field and its pipes are drawn. */
  HopSpan (*reach)(const HopRules *rules);
  /* Draws what bounds the field from above, or is nullptr. */
  void (*paint_ceiling)(const HopCanvas *canvas, const HopRules *rules);
  /* Draws over the apron and the lintel of a play frame, or is nullptr. */
  void (*paint_trim)(const HopCanvas *canvas, const HopVista *vista, HopRect field);
  /* Draws in one part of what surrounds a play frame's view, or is nullptr. */
  void (*paint_wings)(const HopCanvas *canvas, const HopVista *vista);
  double signpost_offset; /* From the start, in player widths. */
} HopGameLook;

extern const HopGameLook hop_flap_look, hop_jump_look, hop_maze_look;
extern const HopGameLook *const hop_game_looks[HOP_GAME_COUNT];
