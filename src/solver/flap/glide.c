/* Flies a range of heights forward, splitting it wherever its parts fare differently. */
#include "solver/flap/table-private.h"

#define STEPS_PER_UNIT 8
#define STEPS_PER_SPLIT 3

typedef struct {
  HopTable *table;
  gint64 origin, ready;
  HopHeights *won; /* NULL for a single height that has landed. */
  bool has_won, first_only;
  gint64 steps;
} Glide;

/* What a flock needs at hand from `tick` until just before `limit`. */
typedef struct {
  gint64 limit;
  const HopScenery *scenery;
  const HopSheet *sheet;
  gint64 top;
  const bool *barriers;
  bool is_shielded;
  gint64 wanted_from;
} View;

static bool run_glide(Glide *glide, HopFlock flock);

static inline void push(HopTable *table, HopFlock flock) {
  if (table->flock_count == table->flock_capacity) {
    table->flock_capacity = MAX(2 * table->flock_capacity, 32);
    table->flocks = g_renew(HopFlock, table->flocks, table->flock_capacity);
  }
  table->flocks[table->flock_count++] = flock;
}

static inline void win(Glide *glide, HopMilli low, HopMilli high, HopMilli risen) {
  glide->has_won = true;
  if (glide->won != NULL)
    hop_heights_add(glide->won, (HopSpan){low - risen, high - risen});
}

static bool pay(Glide *glide) {
  gint64 units = glide->steps / STEPS_PER_UNIT;
  glide->steps -= units * STEPS_PER_UNIT;
  return hop_work_spend(glide->table->course->work, units);
}

static HopLandingMemo *memo_for(HopTable *table, const HopFlock *landed) {
  guint64 hash = (guint64)(landed->low + 3 * landed->vy) * 0x9E3779B97F4A7C15U;
  return &table->memos[((hash >> 32) + landed->tick) % HOP_LANDING_MEMOS];
}

static bool recall(HopTable *table, const HopFlock *landed, bool *wins) {
  const HopLandingMemo *memo = memo_for(table, landed);
  *wins = memo->wins;
  return memo->era == table->era && memo->tick == landed->tick && memo->y == landed->low &&
         memo->vy == landed->vy && memo->layer == landed->layer;
}

/* Whether a single height that has just landed wins. Many glides come to the same landing. */
static bool landing_wins(Glide *glide, HopFlock landed) {
  HopTable *table = glide->table;
  bool wins;
  if (recall(table, &landed, &wins))
    return wins;
  if (glide->won == NULL) {
    push(table, landed);
    return false;
  }
  Glide onward = {table, .origin = glide->origin, .first_only = true};
  if (run_glide(&onward, landed)) {
    *memo_for(table, &landed) = (HopLandingMemo){landed.tick,  landed.low, landed.vy,
                                                 landed.layer, table->era, onward.has_won};
  }
  return onward.has_won;
}

/* One tick in full, for a flock that may meet something. Its parts are left to be flown later. */
static void step_with_care(Glide *glide, const HopFlock *flock) {
  HopTable *table = glide->table;
  for (HopMilli low = flock->low; low <= flock->high && table->missing == NULL;) {
    HopFlyer flyer = {flock->tick, low, flock->vy};
    if (flock->layer != NULL)
      flyer.mode = flock->layer->mode;
    HopStep step = hop_flyer_step(&flyer, table->course, table->terms.lean);
    HopMilli high = MIN(flock->high, low + step.room);
    table->basis.leaned |= step.leaned;
    glide->steps += STEPS_PER_UNIT;

    HopFlock part = {flyer.tick, flyer.y, flyer.y, flyer.vy, .layer = flock->layer};
    if (step.mode_changed && step.fate < HOP_FATE_DIES)
      part.layer = hop_table_layer(table, &flyer.mode);
    if (step.fate == HOP_FATE_FLIES) {
      part.high += high - low;
      part.risen = flock->risen + flyer.vy;
      part.run = flock->run;
      push(table, part);
    } else if (step.fate == HOP_FATE_ESCAPES ||
               (step.fate == HOP_FATE_LANDS && landing_wins(glide, part))) {
      win(glide, low, high, flock->risen);
    }
    low = high + 1;
  }
}

/* Ages the flock's mode and fills in the view, both for `tick`. False if the flock has lost, or a
 * row is missing. */
static bool look(HopTable *table, HopFlock *flock, gint64 tick, View *view) {
  HopLayer *layer = flock->layer;
  if (layer != NULL && layer->lapses_at <= tick) {
    HopMode mode = layer->mode;
    if (!hop_mode_age(&mode, table->course, tick))
      return false;
    flock->layer = layer = hop_table_layer(table, &mode);
  }
  *view = (View){.limit = tick + 1,
                 .scenery = hop_course_scenery(table->course, tick),
                 .is_shielded = layer != NULL && layer->mode.shield_until != 0,
                 .wanted_from = G_MAXINT64};
  if (layer != NULL && layer->mode.wanted != NULL)
    view->wanted_from = hop_course_ticks(table->course, layer->mode.wanted->span).low;
  if (tick >= table->goal)
    return true;

  const HopRows *rows = hop_table_page(table, tick)->rows;
  view->limit = view->top = hop_table_page_top(table, tick);
  view->sheet = &rows->sheet;
  view->barriers = rows->barriers;
  if (layer == NULL)
    return true;
  if (layer->from > tick) {
    table->missing = layer;
    table->missing_row = tick;
    return false;
  }
  hop_basis_include(&table->basis, layer->basis);
  view->limit = MIN(view->limit, layer->top);
  view->sheet = &layer->sheet;
  view->top = layer->top;
  return true;
}

/* Sets a part of the flock aside, to go on without a flap. */
static inline void set_aside(Glide *glide, HopFlock flock, HopMilli low, HopMilli high,
                             gint32 run) {
  flock.low = low;
  flock.high = high;
  flock.run = run;
  flock.has_chosen = true;
  glide->steps += STEPS_PER_SPLIT;
  push(glide->table, flock);
}

/* Deals with the heights that are in `row`. The flock is left with those above all of them. */
static inline void offer_flap(Glide *glide, HopFlock *flock, HopRow row) {
  bool is_enough = flock->run + 1 >= glide->table->terms.window;
  guint place = row.count > 1 ? hop_row_search(row, flock->low) : 0;
  for (; place < row.count && row.bands[place].low <= flock->high; place++) {
    HopBand band = row.bands[place];
    if (band.high < flock->low)
      break;
    if (band.low > flock->low)
      set_aside(glide, *flock, flock->low, band.low - 1, 0);
    HopMilli low = MAX(flock->low, band.low), high = MIN(flock->high, band.high);
    if (is_enough)
      win(glide, low, high, flock->risen);
    else
      set_aside(glide, *flock, low, high, flock->run + 1);
    flock->low = high + 1;
  }
  flock->run = 0;
}

/* True if the flock falls at full speed, at a tick whose second row says how that ends. */
static inline bool finish_fall(Glide *glide, const HopFlock *flock, const View *view) {
  if (flock->vy != -glide->table->course->world->rules.max_fall || flock->run != 0 ||
      flock->tick % HOP_FALL_ROW_TICKS != 0 || flock->tick <= glide->origin ||
      flock->tick < glide->ready)
    return false;
  HopRow row = hop_sheet_row(view->sheet, hop_row_place(view->top, flock->tick) + 1);
  for (guint place = hop_row_search(row, flock->low);
       place < row.count && row.bands[place].low <= flock->high; place++) {
    HopBand band = row.bands[place];
    win(glide, MAX(flock->low, band.low), MIN(flock->high, band.high), flock->risen);
  }
  return true;
}

/* Lets the flock flap, or not, where it has just arrived. False if none of it is left to fly. */
static inline bool choose(Glide *glide, HopFlock *flock, const View *view) {
  HopTable *table = glide->table;
  if (flock->tick >= table->goal ||
      (view->barriers != NULL && view->barriers[flock->tick % HOP_PAGE_TICKS] &&
       flock->tick > glide->origin)) {
    if (view->wanted_from == G_MAXINT64)
      win(glide, flock->low, flock->high, flock->risen);
    return false;
  }
  if (flock->tick >= glide->ready && flock->vy <= table->course->world->rules.flap)
    offer_flap(glide, flock, hop_sheet_row(view->sheet, hop_row_place(view->top, flock->tick)));
  return flock->low <= flock->high && !finish_fall(glide, flock, view);
}

/* One tick of a flock that meets nothing but pipes, the ground and a deadly ceiling. False, with
 * the flock as it was, if it may meet more. */
static inline bool step_quickly(const HopCourse *course, HopFlock *flock, const View *view) {
  const HopRules *rules = &course->world->rules;
  gint64 tick = flock->tick + 1;
  const HopMoment *moment = hop_scenery_moment(view->scenery, tick);
  HopMilli vy = hop_rules_fall(rules, flock->vy), low = flock->low + vy, high = flock->high + vy;
  if ((high > course->field.high && rules->ceiling != HOP_CEILING_DEADLY) ||
      (low <= moment->busy.high && high >= moment->busy.low) || tick >= view->wanted_from)
    return false;
  HopBand safe = view->is_shielded ? course->field : moment->gap;
  flock->tick = tick;
  flock->vy = vy;
  flock->risen += vy;
  flock->low = MAX(low, safe.low);
  flock->high = MIN(high, safe.high);
  return true;
}

static void fly(Glide *glide, HopFlock flock) {
  HopTable *table = glide->table;
  View view = {0};
  bool flies =
      flock.has_chosen || (look(table, &flock, flock.tick, &view) && choose(glide, &flock, &view));
  while (flies) {
    if (flock.tick + 1 >= view.limit &&
        (!pay(glide) || !look(table, &flock, flock.tick + 1, &view)))
      break;
    glide->steps++;
    if (!step_quickly(table->course, &flock, &view)) {
      step_with_care(glide, &flock);
      break;
    }
    flies = flock.low <= flock.high && choose(glide, &flock, &view);
  }
  table->basis.reach = MAX(table->basis.reach, flock.tick + 1);
}

static bool run_glide(Glide *glide, HopFlock flock) {
  HopTable *table = glide->table;
  guint others = table->flock_count;
  fly(glide, flock);
  while (table->flock_count > others && table->missing == NULL &&
         !(glide->first_only && glide->has_won) && !hop_work_is_over(table->course->work))
    fly(glide, table->flocks[--table->flock_count]);
  table->flock_count = others;
  glide->steps += STEPS_PER_UNIT;
  return pay(glide) && table->missing == NULL;
}

bool hop_glide(HopTable *table, HopFlock flock, gint64 ready, bool first_only, HopHeights *won) {
  Glide glide = {table, flock.tick, ready, won, .first_only = first_only};
  return flock.low > flock.high || run_glide(&glide, flock);
}
