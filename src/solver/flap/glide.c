/* Flies a range of heights forward, splitting it wherever its parts fare differently. Nearly all of
 * the solver's time is spent in fly(), so what that calls takes flocks by value or is inlined. */
#include "solver/flap/table-private.h"

constexpr int STEPS_PER_UNIT = 12;
constexpr int STEPS_PER_SPLIT = 6;
#define INLINED G_ALWAYS_INLINE static inline

typedef struct {
  HopTable *table;
  gint64 origin, ready;
  HopHeights *won; /* nullptr for a single height that has landed. */
  bool has_won, first_only;
  gint64 steps;
} Glide;

static bool run_glide(Glide *glide, HopFlock flock);

INLINED void push(Glide *glide, HopFlock flock) {
  HopTable *table = glide->table;
  if (table->flock_count == table->flock_capacity) {
    table->flock_capacity = MAX(2 * table->flock_capacity, 32);
    table->flocks = g_renew(HopFlock, table->flocks, table->flock_capacity);
  }
  table->flocks[table->flock_count++] = flock;
  glide->steps += STEPS_PER_SPLIT;
}

INLINED void win(Glide *glide, HopMilli low, HopMilli high, HopMilli risen) {
  glide->has_won = true;
  if (glide->won != nullptr)
    hop_heights_add(glide->won, (HopSpan){low - risen, high - risen});
}

static bool pay(Glide *glide) {
  gint64 units = glide->steps / STEPS_PER_UNIT;
  glide->steps -= units * STEPS_PER_UNIT;
  return hop_work_spend(glide->table->course->work, units);
}

/* Whether one who has just landed wins. Many glides come to the same landing. */
static bool landing_wins(Glide *glide, gint64 tick, HopMilli y, HopMilli vy, HopLayer *layer) {
  HopTable *table = glide->table;
  guint64 hash =
      (guint64)(y + 3 * vy + (layer != nullptr ? layer->lapses_at : 0)) * 0x9E3779B97F4A7C15U;
  HopLandingMemo *memo = &table->memos[((hash >> 32) + tick) % HOP_LANDING_MEMOS];
  if (memo->era == table->era && memo->tick == tick && memo->y == y && memo->vy == vy &&
      memo->layer == layer)
    return memo->wins;

  HopFlock landed = {tick, y, y, vy, .layer = layer};
  if (glide->won == nullptr) {
    push(glide, landed);
    return false;
  }
  Glide onward = {table, glide->origin, .first_only = true};
  if (run_glide(&onward, landed))
    *memo = (HopLandingMemo){tick, y, vy, layer, table->era, onward.has_won};
  return onward.has_won;
}

/* One tick in full, for a flock that may meet something. Its parts are left to be flown later. */
static void step_with_care(Glide *glide, HopFlock flock) {
  HopTable *table = glide->table;
  bool flew = false; /* The part below. */
  for (HopMilli low = flock.low; low <= flock.high && table->missing == nullptr;) {
    HopFlyer flyer = {flock.tick, low, flock.vy};
    if (flock.layer != nullptr)
      flyer.mode = flock.layer->mode;
    HopStep step = hop_flyer_step(&flyer, table->course, table->terms.lean);
    HopMilli high = MIN(flock.high, low + step.room);
    table->basis.leaned |= step.leaned;
    glide->steps += STEPS_PER_UNIT;

    HopLayer *layer = flock.layer;
    if (step.mode_changed && step.fate < HOP_FATE_DIES)
      layer = hop_table_layer(table, &flyer.mode);
    if (step.fate == HOP_FATE_FLIES) {
      HopFlock *below = flew ? &table->flocks[table->flock_count - 1] : nullptr;
      if (below != nullptr && below->layer == layer)
        below->high = flyer.y + high - low;
      else
        push(glide, (HopFlock){flyer.tick, flyer.y, flyer.y + high - low, flyer.vy,
                               flock.risen + flyer.vy, layer, flock.run});
    } else if (step.fate == HOP_FATE_ESCAPES ||
               (step.fate == HOP_FATE_LANDS && flock.run == 0 &&
                landing_wins(glide, flyer.tick, flyer.y, flyer.vy, layer))) {
      win(glide, low, high, flock.risen);
    }
    flew = step.fate == HOP_FATE_FLIES;
    low = high + 1;
  }
}

INLINED gint64 place_of(const HopView *view, gint64 tick) {
  return view->rows_before_top - hop_rows_before(tick + 1);
}

INLINED bool is_barrier(const HopView *view, gint64 tick) {
  return view->barriers != nullptr && view->barriers[(guint64)tick % HOP_PAGE_TICKS];
}

/* For heights that a tick at speed `vy` has just led to. */
INLINED bool may_meet_something(const Glide *glide, const HopView *view, gint64 tick,
                                HopSpan heights, HopMilli vy) {
  const HopMoment *moment = hop_scenery_moment(view->scenery, tick);
  if (tick >= view->wanted_from)
    return true;
  return heights.low <= moment->busy.high && heights.high >= moment->busy.low &&
         hop_props_may_matter(glide->table->course, glide->table->terms.lean, view->mode, tick,
                              heights, vy);
}

/* Of a flock that would win by a flap now, the heights at which a flap on each tick of the rest of
 * the window would too. Where that is not quickly told, it is left to be flown, and none return. */
INLINED HopSpan stay_in_window(Glide *glide, HopFlock flock, const HopView *view,
                               const HopRules *rules) {
  gint64 first = flock.tick, last = first + glide->table->terms.window - flock.run - 1;
  gint64 stop = MIN(last, view->limit - 1), tick = first;
  bool has_props = hop_scenery_has_props(view->scenery, first, stop) || stop >= view->wanted_from;
  const guint *start = view->sheet.starts + place_of(view, tick);
  /* Heights stay as they are now, and it is the bands that are moved. */
  HopMilli low = flock.low, high = flock.high, vy = flock.vy, risen = 0;
  for (; tick < stop; tick++) {
    HopMilli next_vy = hop_rules_fall(rules, vy), next = risen + next_vy;
    start -= (guint64)(tick + 1) % HOP_FALL_ROW_TICKS == 0 ? 2 : 1;
    if (has_props &&
        may_meet_something(glide, view, tick + 1, (HopSpan){low + next, high + next}, next_vy))
      break;
    const HopBand *band = view->sheet.bands + start[0], *end = view->sheet.bands + start[1];
    while (band != end && band->high < low + next)
      band++;
    if (band == end ? is_barrier(view, tick + 1) : band + 1 != end && band[1].low <= high + next)
      break;
    if (band == end || band->low > high + next) {
      glide->steps += tick - first + 1;
      return HOP_NO_SPAN;
    }
    low = MAX(low, band->low - next);
    high = MIN(high, band->high - next);
    vy = next_vy;
    risen = next;
  }
  glide->steps += tick - first + 1;
  if (tick == last)
    return (HopSpan){low, high};
  push(glide, (HopFlock){tick, low + risen, high + risen, vy, flock.risen + risen, flock.layer,
                         flock.run + 1 + tick - first, true});
  return HOP_NO_SPAN;
}

/* Deals with the heights that win by a flap. */
INLINED void offer_flap(Glide *glide, HopFlock *flock, HopRow row, const HopView *view,
                        const HopRules *rules, bool has_window) {
  guint place = row.count > 1 ? hop_row_search(row, flock->low) : 0;
  for (; place < row.count && row.bands[place].low <= flock->high; place++) {
    HopFlock part = *flock;
    part.low = MAX(flock->low, row.bands[place].low);
    part.high = MIN(flock->high, row.bands[place].high);
    HopSpan won = {part.low, part.high};
    if (has_window && won.low <= won.high)
      won = stay_in_window(glide, part, view, rules);
    if (won.low > won.high)
      continue;
    win(glide, won.low, won.high, flock->risen);
    glide->steps += row.count > 1;
    if (won.low == flock->low) {
      flock->low = won.high + 1;
    } else if (won.high == flock->high) {
      flock->high = won.low - 1;
    } else if (row.count == 1 && !has_window) {
      /* Otherwise to cut the middle out costs more, in pieces to fly, than to win it twice. */
      push(glide, (HopFlock){flock->tick, flock->low, won.low - 1, flock->vy, flock->risen,
                             flock->layer, .has_chosen = true});
      flock->low = won.high + 1;
    }
  }
}

/* For a flock that falls at full speed, at a tick whose second row says how that ends. */
static void finish_fall(Glide *glide, HopSpan heights, HopMilli risen, HopRow row) {
  for (guint place = hop_row_search(row, heights.low);
       place < row.count && row.bands[place].low <= heights.high; place++) {
    HopBand band = row.bands[place];
    win(glide, MAX(heights.low, band.low), MIN(heights.high, band.high), risen);
  }
}

/* Lets the flock flap, or not, where it has just arrived. False if none of it is left to fly. */
INLINED bool choose(Glide *glide, HopFlock *flock, const HopView *view, const HopRules *rules,
                    bool has_window) {
  gint64 tick = flock->tick;
  if (tick >= glide->table->goal || (is_barrier(view, tick) && tick > glide->origin)) {
    if (view->wanted_from == G_MAXINT64)
      win(glide, flock->low, flock->high, flock->risen);
    return false;
  }
  if (tick < glide->ready || flock->vy > rules->flap)
    return true;
  gint64 place = place_of(view, tick);
  bool is_fall_tick = (guint64)tick % HOP_FALL_ROW_TICKS == 0 && flock->vy == -rules->max_fall &&
                      tick > glide->origin;
  guint waiting = glide->table->flock_count;
  offer_flap(glide, flock, hop_sheet_row(&view->sheet, place), view, rules, has_window);
  if (flock->low > flock->high || (has_window && flock->run > 0))
    return false;
  if (has_window && glide->table->flock_count > waiting && !is_fall_tick) {
    /* The copies go first, so that what they win need not be flown any further. */
    HopFlock first = glide->table->flocks[waiting];
    glide->table->flocks[waiting] = *flock;
    glide->table->flocks[waiting].has_chosen = true;
    push(glide, first);
    return false;
  }
  if (!is_fall_tick)
    return true;
  finish_fall(glide, (HopSpan){flock->low, flock->high}, flock->risen,
              hop_sheet_row(&view->sheet, place + 1));
  return false;
}

/* One tick of a flock that meets nothing but pipes, the ground and the ceiling. False, with the
 * flock as it was, if it may meet more. */
INLINED bool step_quickly(Glide *glide, HopFlock *flock, HopView *view, const HopRules *rules,
                          HopBand field) {
  gint64 tick = flock->tick + 1;
  HopMilli vy = hop_rules_fall(rules, flock->vy), low = flock->low + vy, high = flock->high + vy;
  if (may_meet_something(glide, view, tick, (HopSpan){MIN(low, field.high), high}, vy))
    return false;
  HopBand safe = view->is_shielded ? field : hop_scenery_moment(view->scenery, tick)->gap;
  if (high > field.high && safe.high == field.high && safe.low <= safe.high) {
    if (rules->ceiling == HOP_CEILING_OPEN && glide->table->terms.lean == HOP_LEAN_LENIENT)
      return false;
    if (rules->ceiling == HOP_CEILING_SOLID && flock->run == 0) {
      if (landing_wins(glide, tick, field.high, 0, flock->layer))
        win(glide, MAX(low, field.high + 1), high, flock->risen + vy);
      /* That may have flown so far that the scenery was used for another page. */
      view->scenery = hop_course_scenery(glide->table->course, tick);
    }
  } else if (high > HOP_SKY) {
    return false;
  }
  flock->tick = tick;
  flock->vy = vy;
  flock->risen += vy;
  flock->low = MAX(low, safe.low);
  flock->high = MIN(high, safe.high);
  return true;
}

/* Passes over the ticks at which the flock is at most trimmed by pipes and has no flap that wins.
 * These are most of a glide. */
INLINED void cruise(HopFlock *flock, const HopView *view, const HopRules *rules, HopBand field) {
  if (view->barriers != nullptr || view->is_shielded)
    return;
  gint64 tick = flock->tick + 1;
  gint64 stop =
      MIN(MIN(view->limit - 1, view->wanted_from), ((tick - 1) | (HOP_FALL_ROW_TICKS - 1)) + 1);
  if (tick >= stop)
    return;
  const HopMoment *moment = hop_scenery_moment(view->scenery, tick);
  const guint *start = view->sheet.starts + place_of(view, tick);
  HopMilli low = flock->low, high = flock->high, vy = flock->vy, risen = flock->risen;
  for (; tick < stop; tick++, moment++, start--) {
    HopMilli next_vy = hop_rules_fall(rules, vy), next_low = low + next_vy,
             next_high = high + next_vy;
    if (next_high > field.high || moment->prop_count > 0)
      break;
    next_low = MAX(next_low, moment->gap.low);
    next_high = MIN(next_high, moment->gap.high);
    if (next_low > next_high ||
        (start[0] < start[1] && view->sheet.bands[start[0]].low <= next_high &&
         view->sheet.bands[start[1] - 1].high >= next_low))
      break;
    low = next_low;
    high = next_high;
    vy = next_vy;
    risen += vy;
  }
  *flock = (HopFlock){tick - 1, low, high, vy, risen, flock->layer};
}

INLINED void fly(Glide *glide, HopFlock flock, bool has_window) {
  HopTable *table = glide->table;
  const HopRules rules = table->course->world->rules;
  const HopBand field = table->course->field;
  HopLayer *layer = flock.layer;
  HopView view = {};
  gint64 paid_to = flock.tick;
  bool flies = flock.has_chosen || hop_table_look(table, &layer, flock.tick, &view);
  flock.layer = layer;
  flies = flies && (flock.has_chosen || choose(glide, &flock, &view, &rules, has_window));
  while (flies) {
    if (flock.tick + 1 >= view.limit) {
      glide->steps += flock.tick - paid_to;
      paid_to = flock.tick;
      if ((view.limit != 0 && !pay(glide)) || !hop_table_look(table, &layer, flock.tick + 1, &view))
        break;
      flock.layer = layer;
    }
    if (!has_window || flock.run == 0)
      cruise(&flock, &view, &rules, field);
    if (!step_quickly(glide, &flock, &view, &rules, field)) {
      step_with_care(glide, flock);
      break;
    }
    flies = flock.low <= flock.high && choose(glide, &flock, &view, &rules, has_window);
  }
  glide->steps += flock.tick - paid_to;
  table->basis.reach = MAX(table->basis.reach, flock.tick + 1 + table->terms.window);
}

/* Takes from the flock what has won meanwhile. False if that is all of it. */
static bool leave_out_winners(Glide *glide, HopFlock *flock) {
  for (guint place = 0; glide->won != nullptr && place < glide->won->count; place++) {
    HopSpan won = glide->won->spans[place];
    HopMilli low = won.low + flock->risen, high = won.high + flock->risen;
    if (low > flock->high)
      break;
    if (low > flock->low) {
      HopFlock below = *flock;
      below.high = low - 1;
      push(glide, below);
    }
    flock->low = MAX(flock->low, high + 1);
  }
  return flock->low <= flock->high;
}

static bool run_glide(Glide *glide, HopFlock flock) {
  HopTable *table = glide->table;
  guint others = table->flock_count;
  for (;; flock = table->flocks[--table->flock_count]) {
    /* Two copies, so that a verdict does not pay for windows. */
    if (table->terms.window <= 1)
      fly(glide, flock, false);
    else if (leave_out_winners(glide, &flock))
      fly(glide, flock, true);
    if (table->flock_count == others || table->missing != nullptr ||
        (glide->first_only && glide->has_won) || !pay(glide))
      break;
  }
  table->flock_count = others;
  glide->steps += STEPS_PER_UNIT;
  return pay(glide) && table->missing == nullptr;
}

bool hop_glide(HopTable *table, HopFlock flock, gint64 ready, bool first_only, HopHeights *won) {
  Glide glide = {table, flock.tick, ready, won, .first_only = first_only};
  return flock.low > flock.high || run_glide(&glide, flock);
}
