#include "solver/jump/steer.h"

#include "solver/spans.h"

/* No more distance is kept from an edge than this much time takes to cover. */
constexpr int COMFORT_MS = 200;
/* Of the room that there is, on either side. */
constexpr int MARGIN_PERCENT = 40;
constexpr int LESSER_MARGIN_PERCENT = 25;

/* The cells to be among at a tick. They count on past the ring's end, so that it is a line. */
typedef struct {
  gint64 tick;
  HopSpan cells;
} Band;

JumpSteering jump_steering(const JumpField *field, const JumpTrail *trail) {
  return (JumpSteering){field, trail, g_array_new(FALSE, FALSE, sizeof(JumpMove)),
                        g_array_new(FALSE, FALSE, sizeof(Band))};
}

void jump_steering_clear(JumpSteering *steering) {
  g_array_unref(steering->moves);
  g_array_unref(steering->bands);
}

static HopSpan widened(HopSpan span, gint64 by) {
  return (HopSpan){span.low - by, span.high + by};
}

static gint64 middle(HopSpan span) {
  return span.low + (span.high - span.low) / 2;
}

/* Of the stretches of `places` that `reach` meets: a roomy one, and of those the nearest. */
static bool choose_stretch(const JumpRing *ring, JumpPlaces places, HopSpan reach, gint64 comfort,
                           HopSpan *chosen) {
  gint64 best_room = -1, best_distance = 0, here = middle(reach);
  for (guint index = 0; index < places.count; index++) {
    HopSpan stretch = jump_places_stretch(ring, places, index);
    gint64 shift = here - stretch.low - hop_mod(here - stretch.low, ring->cells);
    for (int lap = 0; lap < 2; lap++, shift += ring->cells) {
      HopSpan cells = {stretch.low + shift, stretch.high + shift},
              met = hop_spans_common(cells, reach);
      gint64 room = MIN(met.high - met.low, 2 * comfort);
      gint64 distance = ABS(CLAMP(here, cells.low, cells.high) - here);
      if (room > best_room || (room == best_room && distance < best_distance)) {
        best_room = room;
        best_distance = distance;
        *chosen = cells;
      }
    }
  }
  return best_room >= 0;
}

/* One unbroken band at each mark. */
static bool choose_bands(JumpSteering *steering, guint first, guint last, Band start,
                         gint64 comfort) {
  const JumpRing *ring = &steering->field->ring;
  g_array_set_size(steering->bands, last + 1 - first);
  guint count = 0;
  Band reach = start;
  for (guint index = first; index <= last; index++) {
    const JumpMark *mark = jump_trail_mark(steering->trail, index);
    if (mark->tick <= start.tick || jump_places_is_full(ring, mark->places))
      continue;
    reach = (Band){mark->tick, widened(reach.cells, mark->tick - reach.tick)};
    HopSpan cells = {};
    if (!choose_stretch(ring, mark->places, reach.cells, comfort, &cells))
      return false;
    reach.cells = hop_spans_common(reach.cells, cells);
    g_array_index(steering->bands, Band, count++) = (Band){mark->tick, cells};
  }
  g_array_set_size(steering->bands, count);
  return true;
}

/* Cuts the bands down until any cell of one leads on to the next, keeps to the middle of what is
 * left, and as near to that as the start allows. */
static void refine_bands(Band *bands, guint count, Band start, gint64 comfort, int margin_percent) {
  for (guint index = 1; index < count; index++) {
    gint64 ticks = bands[index].tick - bands[index - 1].tick;
    bands[index].cells =
        hop_spans_common(bands[index].cells, widened(bands[index - 1].cells, ticks));
  }
  for (guint index = count; index-- > 1;) {
    gint64 ticks = bands[index].tick - bands[index - 1].tick;
    bands[index - 1].cells =
        hop_spans_common(bands[index - 1].cells, widened(bands[index].cells, ticks));
  }
  for (guint index = 0; index < count; index++) {
    HopSpan cells = bands[index].cells,
            reach = widened(start.cells, bands[index].tick - start.tick);
    gint64 margin = MIN((cells.high - cells.low) * margin_percent / 100, comfort);
    bands[index].cells = (HopSpan){CLAMP(cells.low + margin, reach.low, reach.high),
                                   CLAMP(cells.high - margin, reach.low, reach.high)};
  }
}

static void add_move(GArray *moves, JumpMove move) {
  JumpMove *last = moves->len > 0 ? &g_array_index(moves, JumpMove, moves->len - 1) : nullptr;
  if (last != nullptr && last->until == move.from && last->direction == move.direction)
    last->until = move.until;
  else if (move.until > move.from)
    g_array_append_val(moves, move);
}

/* The cells of `band` as distances from `cell` in `direction`. */
static HopSpan ahead_of(const Band *band, gint64 cell, int direction) {
  return direction > 0 ? (HopSpan){band->cells.low - cell, band->cells.high - cell}
                       : (HopSpan){cell - band->cells.high, cell - band->cells.low};
}

/* Makes one move, for band `next`, which `cell` is outside, and for as many after it as the one
 * move can serve. Bands from `first` on are still to come. Returns the first that is not served. */
static guint move_once(JumpSteering *steering, guint first, guint next, gint64 *tick,
                       gint64 *cell) {
  const Band *bands = &g_array_index(steering->bands, Band, 0);
  int direction = *cell < bands[next].cells.low ? 1 : -1;
  HopSpan aim = {0, G_MAXINT64};
  gint64 latest = G_MAXINT64, farthest = G_MAXINT64; /* The move's start, and its length. */
  guint end = next;
  for (; end < steering->bands->len; end++) {
    HopSpan band = ahead_of(&bands[end], *cell, direction);
    if (band.high < aim.low || band.low > farthest)
      break;
    if (band.low > 0)
      latest = MIN(latest, bands[end].tick - band.low);
    /* A band that cannot be passed on the way must be stopped in. */
    if (bands[end].tick - band.high > latest)
      farthest = MIN(farthest, band.high);
    aim = (HopSpan){MAX(aim.low, band.low), MIN(farthest, band.high)};
  }

  gint64 distance = middle(aim), from = *tick;
  for (guint index = first; index < end; index++) {
    HopSpan band = ahead_of(&bands[index], *cell, direction);
    if (band.high < distance)
      from = MAX(from, bands[index].tick - band.high);
  }
  *tick = bands[end - 1].tick;
  distance = MIN(distance, *tick - from);
  add_move(steering->moves, (JumpMove){from, from + distance, direction});
  *cell += direction * distance;
  return end;
}

static bool steer_with_margin(JumpSteering *steering, guint from, guint to, gint64 tick,
                              gint64 *cell, int margin_percent) {
  const JumpTrail *trail = steering->trail;
  gint64 comfort = hop_rules_ticks(&steering->field->world->rules, COMFORT_MS);
  Band start = {tick, {*cell, *cell}};
  g_array_set_size(steering->moves, 0);
  if (!choose_bands(steering, jump_trail_leg(trail, from)->mark, jump_trail_leg(trail, to)->mark,
                    start, comfort))
    return false;
  Band *bands = (Band *)steering->bands->data;
  refine_bands(bands, steering->bands->len, start, comfort, margin_percent);

  for (guint first = 0, next = 0; next < steering->bands->len;) {
    if (*cell < bands[next].cells.low || *cell > bands[next].cells.high)
      first = next = move_once(steering, first, next, &tick, cell);
    else
      next++;
  }
  *cell = hop_mod(*cell, steering->field->ring.cells);
  return true;
}

bool jump_steer(JumpSteering *steering, guint from, guint to, gint64 tick, gint64 *cell) {
  gint64 start = *cell;
  if (!steer_with_margin(steering, from, to, tick, cell, MARGIN_PERCENT))
    return false;
  guint moves = steering->moves->len;
  if (moves <= 1)
    return true;
  /* Keeping to the very middle is not worth extra presses. */
  *cell = start;
  steer_with_margin(steering, from, to, tick, cell, LESSER_MARGIN_PERCENT);
  if (steering->moves->len < moves)
    return true;
  *cell = start;
  return steer_with_margin(steering, from, to, tick, cell, MARGIN_PERCENT);
}

static void add_input(GArray *inputs, gint64 tick, HopInput input) {
  HopTimedInput timed = {(gint32)tick, input};
  g_array_append_val(inputs, timed);
}

/* Adds the shots of the legs from `*leg` on that are fired before `tick`. */
static void add_shots(GArray *inputs, const JumpTrail *trail, guint *leg, gint64 tick) {
  for (; *leg < trail->legs->len && jump_trail_leg(trail, *leg)->moment.tick < tick; ++*leg) {
    const JumpMoment *moment = &jump_trail_leg(trail, *leg)->moment;
    if (moment->cause == JUMP_CAUSE_SHOT)
      add_input(inputs, moment->tick, moment->input);
  }
}

gint64 jump_steer_trail(const JumpField *field, JumpTrail *trail, GArray *inputs) {
  jump_trail_narrow(trail, &field->ring);
  g_auto(JumpSteering) steering = jump_steering(field, trail);
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(JumpMove));
  gint64 cell = jump_trail_middle(trail, &field->ring, 0);
  for (guint leg = 0, next; leg + 1 < trail->legs->len; leg = next) {
    next = jump_trail_next_landing(trail, leg);
    jump_steer(&steering, leg, next, jump_trail_leg(trail, leg)->moment.tick, &cell);
    for (guint index = 0; index < steering.moves->len; index++)
      add_move(all, g_array_index(steering.moves, JumpMove, index));
  }

  guint leg = 0;
  const JumpMove *moves = (JumpMove *)all->data;
  for (guint index = 0; index < all->len; index++) {
    add_shots(inputs, trail, &leg, moves[index].from);
    add_input(inputs, moves[index].from, jump_input_for(moves[index].direction));
    if (index + 1 < all->len && moves[index + 1].from == moves[index].until)
      continue;
    add_shots(inputs, trail, &leg, moves[index].until);
    add_input(inputs, moves[index].until, HOP_INPUT_STOP);
  }
  add_shots(inputs, trail, &leg, G_MAXINT64);
  return jump_trail_end(trail)->moment.tick;
}
