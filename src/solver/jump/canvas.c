#include "solver/jump/canvas.h"

#include <string.h>

constexpr int MOST_COLUMNS = 512;
constexpr int MOST_ROWS = 8192;

static gint64 parts(HopMilli length, HopMilli part) {
  return (length + part - 1) / part;
}

JumpCanvas jump_canvas(const JumpModel *model, HopPoint offset, HopSpan range, HopMilli grain) {
  HopMilli width = model->ring.width, height = MAX(range.high - range.low + 1, 1);
  JumpCanvas canvas = {model->field, &model->ring, offset, range};
  canvas.grain = (HopPoint){CLAMP(grain, parts(width, MOST_COLUMNS), width),
                            CLAMP(grain, parts(height, MOST_ROWS), height)};
  canvas.columns = parts(width, canvas.grain.x);
  canvas.rows = parts(height, canvas.grain.y);
  canvas.cells = g_malloc0(canvas.columns * canvas.rows);
  return canvas;
}

void jump_canvas_clear(JumpCanvas *canvas) {
  g_free(canvas->cells);
  jump_pool_clear(&canvas->pool);
}

static void fill(JumpCanvas *canvas, HopSpan rows, HopMilli left, HopMilli right) {
  gint64 first = left / canvas->grain.x, last = right / canvas->grain.x;
  for (gint64 row = rows.low; row <= rows.high; row++)
    memset(&canvas->cells[row * canvas->columns + first], 1, last - first + 1);
  canvas->field->work->spent += 1 + (rows.high - rows.low) / 4;
}

static void fill_places(JumpCanvas *canvas, HopSpan heights, JumpPlaces places) {
  const JumpRing *ring = canvas->ring;
  HopSpan range = canvas->range;
  HopSpan rows = {(MAX(heights.low, range.low) - range.low) / canvas->grain.y,
                  (MIN(heights.high, range.high) - range.low) / canvas->grain.y};
  for (guint index = 0; index < places.count; index++) {
    JumpRun run = places.runs[index];
    HopMilli left = hop_mod(jump_ring_x(ring, run.first) + canvas->offset.x, ring->width);
    /* With the gap to the next cell if that is in the set too, across the ring's end. */
    bool goes_on = run.last == ring->cells - 1 && places.runs[0].first == 0;
    HopMilli right = left + MIN((run.last - run.first + goes_on) * ring->pitch, ring->width);
    fill(canvas, rows, left, MIN(right, ring->width - 1));
    if (right >= ring->width)
      fill(canvas, rows, 0, right - ring->width);
  }
}

/* Moves `now` on by about a row, to no later than `until`. Returns the heights that it passed. */
static HopSpan cross_row(const JumpCanvas *canvas, JumpMoment *now, gint64 until) {
  HopSpan heights = {now->y, now->y};
  while (now->tick < until && heights.high - heights.low < canvas->grain.y) {
    jump_moment_advance(now, &canvas->field->world->rules);
    heights = (HopSpan){MIN(heights.low, now->y), MAX(heights.high, now->y)};
  }
  return (HopSpan){heights.low + canvas->offset.y, heights.high + now->slack + canvas->offset.y};
}

void jump_canvas_paint(JumpCanvas *canvas, const JumpMoment *from, const JumpMark *marks,
                       guint count) {
  JumpPool *pool = &canvas->pool;
  JumpMoment now = *from;
  for (const JumpMark *before = marks, *after = marks + 1; after < marks + count;
       before = after++) {
    while (now.tick < after->tick) {
      gint64 began = now.tick;
      HopSpan heights = cross_row(canvas, &now, after->tick);
      if (!hop_work_spend(canvas->field->work, 1 + (now.tick - began) / 8))
        return;
      if (!hop_spans_touch(heights, canvas->range))
        continue;
      jump_pool_empty(pool);
      JumpPlaces places =
          jump_places_widen(pool, canvas->ring, before->places, now.tick - before->tick);
      if (after->places.count > 0) {
        places = jump_places_common(
            pool, places,
            jump_places_widen(pool, canvas->ring, after->places, after->tick - began));
      }
      fill_places(canvas, heights, places);
    }
  }
}

void jump_canvas_boxes(const JumpCanvas *canvas, GArray *boxes) {
  gint64 columns = canvas->columns;
  for (gint64 row = 0, end_row; row < canvas->rows; row = end_row) {
    const guint8 *cells = &canvas->cells[row * columns];
    end_row = row + 1;
    while (end_row < canvas->rows && memcmp(cells, &canvas->cells[end_row * columns], columns) == 0)
      end_row++;
    for (gint64 column = 0, end; column < columns; column = end) {
      const guint8 *change = memchr(cells + column, !cells[column], columns - column);
      end = change != nullptr ? change - cells : columns;
      HopMilli left = column * canvas->grain.x;
      HopBox box = {left, canvas->range.low + row * canvas->grain.y,
                    MIN(end * canvas->grain.x, canvas->ring->width) - left,
                    (end_row - row) * canvas->grain.y};
      if (cells[column])
        g_array_append_val(boxes, box);
    }
  }
}
