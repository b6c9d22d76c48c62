/* Puts pictures on a cairo_t. All is counted in device pixels with y down, so that a cached
 * picture lands on whole pixels, and is cut to the window before Cairo's 24-bit coordinates. */
#pragma once

#include "render/pen.h"

typedef cairo_rectangle_t HopRect;

/* A repeating animation has this many pictures. */
constexpr int HOP_PHASES = 16;
/* The motifs along a picture must repeat within this many units: see hop_canvas_put(). */
constexpr int HOP_PATTERN_LENGTH = 48;

/* Where the top of a picture points. */
typedef enum { HOP_UP, HOP_DOWN, HOP_LEFT, HOP_RIGHT } HopHeading;

/* Which of a picture's forms to draw. All zero is the thing at rest. */
typedef struct {
  int variant;
  int phase;  /* Below HOP_PHASES. */
  int action; /* How far it has got in what the player set off; 0 if nothing. */
  int look;   /* Towards the player: -1, 0 or 1. */
  HopHeading heading;
} HopPose;

static inline bool hop_pose_is_sideways(HopPose pose) {
  return pose.heading >= HOP_LEFT;
}

/* Draws into the box from (0, 0) to (width, height), which is at least the picture's own size. */
typedef void HopDraw(const HopPen *pen, double width, double height, HopPose pose);

typedef struct {
  HopDraw *draw;
  double width, height;  /* The least box that it is designed for. */
  double overhang;       /* How far it may stray from its box. 0 makes a tile, cut at the edge. */
  double posed_overhang; /* The same with a variant or an action, if that is more. */
} HopPicture;

static inline double hop_picture_overhang(const HopPicture *picture, HopPose pose) {
  bool is_posed = pose.variant != 0 || pose.action != 0;
  return fmax(picture->overhang, is_posed ? picture->posed_overhang : 0);
}

/* Whether the next frame will want the same sprites. */
typedef enum {
  HOP_SIZES_LAST,
  HOP_SIZES_MAY_CHANGE, /* In the editor, where an object may be being resized. */
  HOP_SIZES_CHANGE,     /* With the zoom. */
} HopSizes;

/* What a frame that is short of time has done so far. All zero at its start. */
typedef struct {
  double spent;     /* On drawing pictures afresh. */
  bool has_renewed; /* Whether one of those could have been stretched. */
  bool is_rough;    /* Whether a sprite from another zoom has been stretched to fit. */
} HopHaste;

typedef struct {
  HopPainter *painter; /* nullptr to cache nothing. */
  cairo_t *cr;
  HopPalette palette;
  HopRect window;   /* All that can be seen. */
  double zoom;      /* Device pixels to one pixel of the level. */
  double left, top; /* The level's pixel at the device's origin. */

  double scale; /* Device pixels to one unit of the caller's picture. */
  HopSizes sizes;
  bool is_patient; /* Whether it is worth drawing many more objects than a frame has time for. */
  bool is_vector_file; /* Nothing may become an image. */
  HopHaste *haste;     /* nullptr if every picture must be sharp. */
} HopCanvas;

/* Saves the Cairo state until hop_canvas_end().  */
HopCanvas hop_canvas_begin(HopPainter *painter, cairo_t *cr, HopThemeId theme, const HopView *view);
/* The part of `canvas` within `rect`, until hop_canvas_end(). */
HopCanvas hop_canvas_clip(const HopCanvas *canvas, HopRect rect);
void hop_canvas_end(const HopCanvas *canvas);
/* The same for a part whose drawing is seen through as one. */
HopCanvas hop_canvas_layer(const HopCanvas *canvas, HopRect rect, double opacity);
void hop_canvas_end_layer(const HopCanvas *layer, double opacity);

/* A pen whose origin is at a point of the canvas, until hop_pen_pop(). */
HopPen hop_canvas_pen(const HopCanvas *canvas, double x, double y, double unit);

static inline double hop_canvas_x(const HopCanvas *canvas, HopMilli x) {
  return ((double)x * 0.001 - canvas->left) * canvas->zoom;
}

static inline double hop_canvas_y(const HopCanvas *canvas, HopMilli y) {
  return (canvas->top - (double)y * 0.001) * canvas->zoom;
}

static inline double hop_canvas_length(const HopCanvas *canvas, HopMilli length) {
  return (double)length * 0.001 * canvas->zoom;
}

static inline HopRect hop_canvas_rect(const HopCanvas *canvas, HopBox box) {
  return (HopRect){hop_canvas_x(canvas, box.x), hop_canvas_y(canvas, hop_box_top(box)),
                   hop_canvas_length(canvas, box.width), hop_canvas_length(canvas, box.height)};
}

static inline HopRect hop_rect_grow(HopRect rect, double by) {
  return (HopRect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline bool hop_rects_overlap(HopRect a, HopRect b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/* What the two share, on whole pixels. It may be empty. */
HopRect hop_rect_meet(HopRect a, HopRect b);
/* What is left of `outer` above, below, left and right of `inner`. */
void hop_rect_surround(HopRect outer, HopRect inner, HopRect parts[4]);

void hop_canvas_fill_rgba(const HopCanvas *canvas, HopRect rect, HopRgba rgba);
void hop_canvas_fill(const HopCanvas *canvas, HopRect rect, HopColour colour);
/* Fills what is left of `outer` without `inner`. */
void hop_canvas_fill_round(const HopCanvas *canvas, HopRect outer, HopRect inner, HopColour colour);

/* Draws a picture in a box of any size. The unseen part of a very long one is taken out in whole
 * pattern lengths. */
void hop_canvas_put(const HopCanvas *canvas, const HopPicture *picture, HopPose pose, HopRect box,
                    double opacity);
/* Repeats a tile from `first` to both edges of the window. */
void hop_canvas_row(const HopCanvas *canvas, const HopPicture *picture, HopPose pose, HopRect first,
                    HopAxis axis);
/* A row across the window, from `left`, of tiles that keep their shape. */
void hop_canvas_band(const HopCanvas *canvas, const HopPicture *picture, double left, double top,
                     double height);
