/* Drawing in the level's coordinates, over the painter's picture. */
#pragma once

#include "app/editor/viewport.h"

#include <gtk/gtk.h>

typedef struct {
  cairo_t *cr;
  HopWorkspace *workspace;
  const HopView *view;
  HopBox visible;
  HopPainter *painter;
  HopScene scene;
  bool is_dark; /* The level's theme, not the desktop's. */
} HopInk;

/* Colours are 0xRRGGBB. */
constexpr int HOP_INK_SELECTION = 0x1c71d8;
constexpr int HOP_INK_ERROR = 0xe01b24;
constexpr int HOP_INK_WARNING = 0xf5a700;
constexpr int HOP_INK_WHITE = 0xffffff;
constexpr int HOP_INK_BLACK = 0x1d1b26;

void hop_set_colour(cairo_t *cr, guint32 colour, double opacity);

/* These add to the path, and keep far-off points within what Cairo can count. */
void hop_ink_move(const HopInk *ink, HopPoint point);
void hop_ink_line(const HopInk *ink, HopPoint point);
/* On whole pixels, and `margin` larger all round. */
void hop_ink_box(const HopInk *ink, HopBox box, double margin);
void hop_ink_circle(const HopInk *ink, HopPoint middle, double radius);

/* Strokes the path over a halo, so that it shows on any art. */
void hop_ink_stroke(const HopInk *ink, guint32 colour, double width, bool dashed);

/* What the adviser has sketched, or nothing once that is out of date. */
const HopSketch *hop_ink_sketch(HopWorkspace *workspace);

/* The layers under the level's objects, and then those over them, from the bottom up. */
void hop_ink_grid(const HopInk *ink);
void hop_ink_regions(const HopInk *ink);
void hop_ink_proof(const HopInk *ink);
void hop_ink_marks(const HopInk *ink);
void hop_ink_rulers(const HopInk *ink, GtkWidget *canvas);

/* All of them, with the level beneath; rulers only if there is a `canvas`. */
void hop_ink_canvas(cairo_t *cr, HopWorkspace *workspace, HopPainter *painter, GtkWidget *canvas);
