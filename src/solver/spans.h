/* Ranges, of ticks or of lengths. One is empty if `low` is above `high`. */
#pragma once

#include "engine/units.h"

#define HOP_NO_SPAN ((HopSpan){G_MAXINT64, G_MININT64})

static inline HopSpan hop_spans_hull(HopSpan a, HopSpan b) {
  return (HopSpan){MIN(a.low, b.low), MAX(a.high, b.high)};
}

static inline HopSpan hop_spans_common(HopSpan a, HopSpan b) {
  return (HopSpan){MAX(a.low, b.low), MIN(a.high, b.high)};
}
