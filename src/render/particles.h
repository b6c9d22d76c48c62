/* Bursts of small things. Each follows from its age alone. */
#pragma once

#include "render/canvas.h"

constexpr int HOP_PUFF_MS = 340;

typedef enum {
  HOP_BURST_PUFF,
  HOP_BURST_SPARKS,
  HOP_BURST_CRUMBS,
  HOP_BURST_FEATHERS,
  HOP_BURST_CONFETTI,
} HopBurst;

typedef struct {
  double x, y, unit; /* On the canvas. */
  gint64 seed;
  double age_ms;
  HopColour colour;
} HopBurstAt;

void hop_paint_burst(const HopCanvas *canvas, HopBurst burst, HopBurstAt at);
