/* How each kind of object looks, whole and as it goes. */
#pragma once

#include "render/canvas.h"

/* One picture of an object. A pipe has two, and whatever crosses the seam has a second. */
typedef struct {
  HopKind kind;
  gint index;
  HopRect rect;
  HopPose pose;
  bool is_gone;
  double gone_ms, gone_ticks;
  bool keeps_to_field; /* Whether it is cut at the field's sides. */
} HopPiece;

typedef struct {
  double opacity;
  double scenery_unit;
  bool reduce_motion;
} HopManner;

typedef struct {
  const HopPicture *picture;
  HopColour colour; /* Stands for it when it is too small to draw. */
  int layer;        /* Higher is nearer. */
  double cycle_ms;  /* Of its animation; 0 if it has none. */
  void (*leave)(const HopCanvas *canvas, const HopPiece *piece, const HopManner *manner);
  bool has_moving_form, watches_player;
} HopLook;

extern const HopLook hop_looks[HOP_KIND_COUNT];

void hop_paint_piece(const HopCanvas *canvas, const HopPiece *piece, const HopManner *manner);
