/* Gathers where the player can be on a grid, to be handed out as a few boxes. */
#pragma once

#include "solver/jump/trail.h"

typedef struct {
  const JumpField *field;
  const JumpRing *ring;
  HopPoint offset; /* From the player's corner to the point that is drawn. */
  HopSpan range;
  HopPoint grain;
  gint64 columns, rows;
  guint8 *cells; /* Row by row. */
  JumpPool pool;
} JumpCanvas;

/* The grid is coarser than `grain` where it would otherwise be very large. */
JumpCanvas jump_canvas(const JumpModel *model, HopPoint offset, HopSpan range, HopMilli grain);
void jump_canvas_clear(JumpCanvas *canvas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JumpCanvas, jump_canvas_clear)

/* Paints every path through the `count` marks, the first of which is at the moment `from`. A last
 * mark without places leaves the paths free until its tick. */
void jump_canvas_paint(JumpCanvas *canvas, const JumpMoment *from, const JumpMark *marks,
                       guint count);

/* Adds all that is painted to an array of HopBox. */
void jump_canvas_boxes(const JumpCanvas *canvas, GArray *boxes);
