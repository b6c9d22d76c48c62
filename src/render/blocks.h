/* Objects too small, or too many, to draw one by one: each becomes a block of its colour. */
#pragma once

#include "render/canvas.h"

/* Whole pixels from the window's corner; `right` and `bottom` are just outside. */
typedef struct {
  guint16 left, top, right, bottom;
  guint16 kind;
} HopBlock;

/* Draws the later over the earlier, in a time that is bounded however they overlap. */
void hop_paint_blocks(const HopCanvas *canvas, const HopBlock *blocks, guint count, double opacity);
