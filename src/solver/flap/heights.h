/* Sets of heights. */
#pragma once

#include "solver/flap/flyer.h"

/* A set that is being gathered: spans in order that neither overlap nor adjoin. Starts zeroed. */
typedef struct {
  HopSpan *spans;
  guint count, capacity;
  gint64 shifted; /* How many spans have had to make room for another: the cost of the set. */
} HopHeights;

void hop_heights_clear(HopHeights *heights);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HopHeights, hop_heights_clear)

void hop_heights_insert(HopHeights *heights, HopSpan span);

static inline void hop_heights_add(HopHeights *heights, HopSpan span) {
  HopSpan *last = heights->count > 0 ? &heights->spans[heights->count - 1] : nullptr;
  if (last != nullptr && span.low >= last->low && span.low <= last->high + 1)
    last->high = MAX(last->high, span.high);
  else
    hop_heights_insert(heights, span);
}

/* Leaves at most `most` spans: by filling the narrowest gaps if lenient, else by dropping the
 * narrowest spans. */
void hop_heights_thin(HopHeights *heights, guint most, HopLean lean);

/* A finished set. */
typedef struct {
  const HopBand *bands;
  guint count;
} HopRow;

/* The first band that reaches `y` or lies above it; `count` if none does. */
static inline guint hop_row_search(HopRow row, HopMilli y) {
  guint from = 0, to = row.count;
  while (from < to) {
    guint middle = from + (to - from) / 2;
    if (row.bands[middle].high < y)
      from = middle + 1;
    else
      to = middle;
  }
  return from;
}

/* The band that holds `y`, or nullptr. */
static inline const HopBand *hop_row_find(HopRow row, HopMilli y) {
  guint place = hop_row_search(row, y);
  return place < row.count && row.bands[place].low <= y ? &row.bands[place] : nullptr;
}

/* A list of finished sets, packed. Starts zeroed. */
typedef struct {
  guint *starts; /* Where each row begins in `bands`, and where the last ends. */
  HopBand *bands;
  guint count;
  guint start_capacity, band_capacity;
} HopSheet;

void hop_sheet_clear(HopSheet *sheet);
void hop_sheet_append(HopSheet *sheet, const HopHeights *heights);
/* Gives back the room that was kept for more rows. */
void hop_sheet_trim(HopSheet *sheet);
gsize hop_sheet_bytes(const HopSheet *sheet);
bool hop_sheet_equal(const HopSheet *a, const HopSheet *b);

static inline HopRow hop_sheet_row(const HopSheet *sheet, gint64 place) {
  guint start = sheet->starts[place];
  return (HopRow){sheet->bands + start, sheet->starts[place + 1] - start};
}
