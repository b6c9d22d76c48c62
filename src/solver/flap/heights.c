#include "solver/flap/heights.h"

#include <stdlib.h>
#include <string.h>

constexpr int FIRST_CAPACITY = 72;

void hop_heights_clear(HopHeights *heights) {
  g_free(heights->spans);
  *heights = (HopHeights){};
}

void hop_heights_insert(HopHeights *heights, HopSpan span) {
  if (heights->count == heights->capacity) {
    heights->capacity = MAX(2 * heights->capacity, FIRST_CAPACITY);
    heights->spans = g_renew(HopSpan, heights->spans, heights->capacity);
  }
  HopSpan *spans = heights->spans;
  guint first = 0;
  for (guint beyond = heights->count; first < beyond;) {
    guint middle = first + (beyond - first) / 2;
    if (spans[middle].high + 1 < span.low)
      first = middle + 1;
    else
      beyond = middle;
  }
  guint end = first;
  for (; end < heights->count && spans[end].low <= span.high + 1; end++)
    span = (HopSpan){MIN(span.low, spans[end].low), MAX(span.high, spans[end].high)};
  if (end != first + 1 && end < heights->count) {
    memmove(spans + first + 1, spans + end, (heights->count - end) * sizeof *spans);
    heights->shifted += heights->count - end;
  }
  spans[first] = span;
  heights->count += first + 1 - end;
}

static int compare_widths(const void *a, const void *b) {
  HopMilli first = *(const HopMilli *)a, second = *(const HopMilli *)b;
  return (first < second) - (first > second);
}

void hop_heights_thin(HopHeights *heights, guint most, HopLean lean) {
  bool fills = lean == HOP_LEAN_LENIENT;
  HopSpan *spans = heights->spans;
  /* Of each span, or of the gap below it; its place in the lowest digits settles ties. */
  g_autofree HopMilli *widths = g_new(HopMilli, 2 * (gsize)heights->count);
  HopMilli *sorted = widths + heights->count;
  for (guint place = 0; place < heights->count; place++) {
    HopMilli width = spans[place].high - spans[place].low;
    if (fills)
      width = place > 0 ? spans[place].low - spans[place - 1].high : G_MAXINT32;
    sorted[place] = widths[place] = width * heights->count + place;
  }
  qsort(sorted, heights->count, sizeof *sorted, compare_widths);
  guint kept = 0;
  for (guint place = 0; place < heights->count; place++) {
    if (widths[place] >= sorted[most - 1])
      spans[kept++] = spans[place];
    else if (fills)
      spans[kept - 1].high = spans[place].high;
  }
  heights->count = kept;
}

void hop_sheet_clear(HopSheet *sheet) {
  g_free(sheet->starts);
  g_free(sheet->bands);
  *sheet = (HopSheet){};
}

static guint band_count(const HopSheet *sheet) {
  return sheet->count > 0 ? sheet->starts[sheet->count] : 0;
}

void hop_sheet_append(HopSheet *sheet, const HopHeights *heights) {
  guint start = band_count(sheet);
  if (sheet->count + 2 > sheet->start_capacity) {
    sheet->start_capacity = MAX(2 * sheet->start_capacity, FIRST_CAPACITY);
    sheet->starts = g_renew(guint, sheet->starts, sheet->start_capacity);
  }
  if (start + heights->count >= sheet->band_capacity) {
    sheet->band_capacity = MAX(2 * (start + heights->count), FIRST_CAPACITY);
    sheet->bands = g_renew(HopBand, sheet->bands, sheet->band_capacity);
  }
  for (guint place = 0; place < heights->count; place++)
    sheet->bands[start + place] = (HopBand){heights->spans[place].low, heights->spans[place].high};
  sheet->starts[sheet->count++] = start;
  sheet->starts[sheet->count] = start + heights->count;
}

void hop_sheet_trim(HopSheet *sheet) {
  sheet->start_capacity = sheet->count + 1;
  sheet->band_capacity = band_count(sheet) + 1;
  sheet->starts = g_renew(guint, sheet->starts, sheet->start_capacity);
  sheet->bands = g_renew(HopBand, sheet->bands, sheet->band_capacity);
}

gsize hop_sheet_bytes(const HopSheet *sheet) {
  return sheet->start_capacity * sizeof(guint) + sheet->band_capacity * sizeof(HopBand);
}

bool hop_sheet_equal(const HopSheet *a, const HopSheet *b) {
  return a->count == b->count &&
         memcmp(a->starts, b->starts, (a->count + 1) * sizeof(guint)) == 0 &&
         memcmp(a->bands, b->bands, band_count(a) * sizeof(HopBand)) == 0;
}
