/* Whole-number geometry. y points up, and a box is named by its bottom-left corner. */
#pragma once

#include <glib.h>

/* Thousandths: of a pixel, of a pixel per tick, or of a millisecond. */
typedef gint64 HopMilli;

#define HOP_PX(pixels) ((HopMilli)(pixels) * 1000)

typedef enum { HOP_AXIS_X, HOP_AXIS_Y } HopAxis;

typedef struct {
  HopMilli x, y;
} HopPoint;

typedef struct {
  HopMilli x, y, width, height;
} HopBox;

/* A closed range along one axis. */
typedef struct {
  HopMilli low, high;
} HopSpan;

typedef struct {
  char text[24];
} HopMilliText;

/* The shortest decimal for `value`, with a point in every locale: 1500 gives "1.5". */
HopMilliText hop_milli_text(HopMilli value);

/* The remainder that is never negative. */
static inline gint64 hop_mod(gint64 value, gint64 modulus) {
  if (value >= 0 && value < modulus)
    return value;
  gint64 rest = value % modulus;
  return rest < 0 ? rest + modulus : rest;
}

static inline HopAxis hop_other_axis(HopAxis axis) {
  return axis == HOP_AXIS_X ? HOP_AXIS_Y : HOP_AXIS_X;
}

static inline HopMilli hop_point_along(HopPoint point, HopAxis axis) {
  return axis == HOP_AXIS_X ? point.x : point.y;
}

static inline HopPoint hop_point_on(HopAxis axis, HopMilli along, HopMilli across) {
  return axis == HOP_AXIS_X ? (HopPoint){along, across} : (HopPoint){across, along};
}

static inline HopSpan hop_box_span(HopBox box, HopAxis axis) {
  return axis == HOP_AXIS_X ? (HopSpan){box.x, box.x + box.width}
                            : (HopSpan){box.y, box.y + box.height};
}

static inline HopMilli hop_box_top(HopBox box) {
  return box.y + box.height;
}

static inline HopPoint hop_box_middle(HopBox box) {
  return (HopPoint){box.x + box.width / 2, box.y + box.height / 2};
}

static inline HopBox hop_box_grow(HopBox box, HopMilli margin) {
  return (HopBox){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

static inline HopBox hop_boxes_unite(HopBox a, HopBox b) {
  HopMilli x = MIN(a.x, b.x), y = MIN(a.y, b.y);
  return (HopBox){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                  MAX(a.y + a.height, b.y + b.height) - y};
}

/* Spans, like boxes, touch when they overlap or share an edge. */
static inline bool hop_spans_touch(HopSpan a, HopSpan b) {
  return a.low <= b.high && b.low <= a.high;
}

static inline bool hop_boxes_touch(HopBox a, HopBox b) {
  return hop_spans_touch(hop_box_span(a, HOP_AXIS_X), hop_box_span(b, HOP_AXIS_X)) &&
         hop_spans_touch(hop_box_span(a, HOP_AXIS_Y), hop_box_span(b, HOP_AXIS_Y));
}
