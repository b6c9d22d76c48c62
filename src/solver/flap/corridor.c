/* Where the player can be and still win. */
#include "solver/flap/flap.h"

/* A longer range is only sketched. */
constexpr int MOST_TICKS_FLOWN = 3072;
constexpr int RUN_UP_TICKS = 128;
constexpr int SAMPLES_PER_COLUMN = 4;
constexpr int MOST_COLUMNS = 2048;
constexpr int MOST_CROWDS = 512;

/* Players who can be at about these heights, and share all else. The true heights are a fine comb,
 * which is taken as filled in. */
typedef struct {
  HopFlyer flyer;
  HopMilli high;
} Crowd;

typedef struct {
  HopTable *table;
  HopCourse *course;
  GArray *crowds, *next; /* Of Crowd. */
  HopHeights won;
} Sweep;

static void add_crowd(Sweep *sweep, GArray *crowds, const HopFlyer *flyer, HopMilli high) {
  HopMilli tooth = sweep->course->world->rules.flap + sweep->course->world->rules.max_fall;
  for (guint place = crowds->len; place-- > 0;) {
    Crowd *other = &g_array_index(crowds, Crowd, place);
    if (other->flyer.vy == flyer->vy && other->flyer.y <= high + tooth &&
        flyer->y <= other->high + tooth && hop_modes_equal(&other->flyer.mode, &flyer->mode)) {
      other->flyer.y = MIN(other->flyer.y, flyer->y);
      other->high = MAX(other->high, high);
      return;
    }
  }
  Crowd crowd = {*flyer, high};
  if (crowds->len < MOST_CROWDS)
    g_array_append_val(crowds, crowd);
}

static void glide_crowd(Sweep *sweep, Crowd crowd) {
  for (HopMilli low = crowd.flyer.y; low <= crowd.high;) {
    HopFlyer flyer = crowd.flyer;
    flyer.y = low;
    HopStep step = hop_flyer_step(&flyer, sweep->course, hop_table_terms(sweep->table)->lean);
    HopMilli extent = MIN(crowd.high - low, step.room);
    if (step.fate < HOP_FATE_DIES)
      add_crowd(sweep, sweep->next, &flyer, flyer.y + (step.fate == HOP_FATE_FLIES ? extent : 0));
    low += extent + 1;
  }
}

/* Adds to `flapped` those of the crowd who win by a flap now. */
static void flap_crowd(Sweep *sweep, Crowd crowd, GArray *flapped) {
  HopMilli flap = sweep->course->world->rules.flap;
  if (crowd.flyer.vy > flap)
    return;
  HopRow row = hop_table_row(sweep->table, &crowd.flyer.mode, crowd.flyer.tick);
  for (guint place = hop_row_search(row, crowd.flyer.y);
       place < row.count && row.bands[place].low <= crowd.high; place++) {
    HopFlyer flyer = crowd.flyer;
    flyer.y = MAX(flyer.y, row.bands[place].low);
    flyer.vy = flap;
    add_crowd(sweep, flapped, &flyer, MIN(crowd.high, row.bands[place].high));
  }
}

static void advance(Sweep *sweep, GArray *flapped) {
  g_array_set_size(flapped, 0);
  g_array_set_size(sweep->next, 0);
  for (guint place = 0; place < sweep->crowds->len; place++)
    flap_crowd(sweep, g_array_index(sweep->crowds, Crowd, place), flapped);
  for (guint place = 0; place < flapped->len; place++)
    glide_crowd(sweep, g_array_index(flapped, Crowd, place));
  for (guint place = 0; place < sweep->crowds->len; place++)
    glide_crowd(sweep, g_array_index(sweep->crowds, Crowd, place));
  GArray *done = sweep->crowds;
  sweep->crowds = sweep->next;
  sweep->next = done;
}

/* Adds to the sweep's `won` where the crowds can win from, and drops those that cannot at all. */
static void gather_winners(Sweep *sweep) {
  g_auto(HopHeights) own = {};
  guint kept = 0;
  for (guint place = 0; place < sweep->crowds->len; place++) {
    Crowd crowd = g_array_index(sweep->crowds, Crowd, place);
    own.count = 0;
    hop_table_winners(sweep->table, &crowd.flyer, crowd.high, &own);
    if (own.count == 0)
      continue;
    for (guint span = 0; span < own.count; span++)
      hop_heights_add(&sweep->won, own.spans[span]);
    crowd.flyer.y = own.spans[0].low;
    crowd.high = own.spans[own.count - 1].high;
    g_array_index(sweep->crowds, Crowd, kept++) = crowd;
  }
  g_array_set_size(sweep->crowds, kept);
}

/* Turns the heights won during `ticks` into boxes, closing gaps finer than `grain`. */
static void draw_column(Sweep *sweep, HopSpan ticks, HopMilli grain, GArray *boxes) {
  const HopRules *rules = &sweep->course->world->rules;
  const HopHeights *won = &sweep->won;
  HopMilli x = hop_course_x(sweep->course, ticks.low) + rules->player_width / 2;
  HopMilli width = (ticks.high - ticks.low + 1) * rules->speed;
  for (guint place = 0; place < won->count; place++) {
    HopSpan span = won->spans[place];
    while (place + 1 < won->count && won->spans[place + 1].low - span.high <= grain)
      span.high = won->spans[++place].high;
    HopBox box = {x, span.low + rules->player_height / 2, width, MAX(span.high - span.low, 1)};
    g_array_append_val(boxes, box);
  }
  sweep->won.count = 0;
}

/* Begins with all who win by a flap now. */
static void seed_from_row(Sweep *sweep, gint64 tick) {
  HopFlyer flyer = {tick};
  HopRow row = hop_table_row(sweep->table, &flyer.mode, tick);
  for (guint place = 0; place < row.count; place++) {
    flyer.y = row.bands[place].low;
    flyer.vy = sweep->course->world->rules.flap;
    add_crowd(sweep, sweep->crowds, &flyer, row.bands[place].high);
  }
}

/* Follows everyone who can still win, from the start or from far enough back to make no odds. */
static void fly_through(Sweep *sweep, HopSpan ticks, gint64 first, bool from_start, gint64 stride,
                        HopMilli grain, GArray *boxes) {
  gint64 tick = MAX(ticks.low - sweep->course->memory - RUN_UP_TICKS, first);
  HopFlyer start = {.y = sweep->course->world->start.y};
  bool is_seeding = tick > 0 || !from_start;
  if (!is_seeding)
    add_crowd(sweep, sweep->crowds, &start, start.y);
  g_autoptr(GArray) flapped = g_array_new(FALSE, FALSE, sizeof(Crowd));
  for (gint64 seeded = 0; tick <= ticks.high; tick++) {
    if (!hop_work_spend(sweep->course->work, sweep->crowds->len))
      return;
    if (is_seeding && (seeded++ < RUN_UP_TICKS / 2 || sweep->crowds->len == 0))
      seed_from_row(sweep, tick);
    if (tick >= ticks.low) {
      gather_winners(sweep);
      if (tick % stride == stride - 1 || tick == ticks.high)
        draw_column(sweep, (HopSpan){MAX(tick - tick % stride, ticks.low), tick}, grain, boxes);
    }
    advance(sweep, flapped);
  }
}

/* Samples who would win of those at an apex or in full fall, without asking who can get there. */
static void sketch(Sweep *sweep, HopSpan ticks, gint64 stride, HopMilli grain, GArray *boxes) {
  HopCourse *course = sweep->course;
  for (gint64 from = ticks.low; from <= ticks.high; from += stride) {
    HopSpan column = {from, MIN(from + stride - 1, ticks.high)};
    for (gint64 tick = from; tick <= column.high; tick += stride / SAMPLES_PER_COLUMN + 1) {
      HopBand gap = hop_scenery_moment(hop_course_scenery(course, tick), tick)->gap;
      HopFlyer flyer = {tick, gap.low};
      hop_table_winners(sweep->table, &flyer, gap.high, &sweep->won);
      flyer.vy = -course->world->rules.max_fall;
      hop_table_winners(sweep->table, &flyer, gap.high, &sweep->won);
    }
    draw_column(sweep, column, grain, boxes);
  }
}

void hop_flap_corridor(gpointer self, HopSpan range, HopMilli grain, GArray *boxes) {
  HopProver *prover = ((HopFlapSolver *)self)->prover;
  HopSpan all = hop_prover_winnable_ticks(prover);
  HopSpan ticks = hop_spans_common(hop_course_ticks(&prover->course, range), all);
  if (ticks.low > ticks.high)
    return;
  gint64 length = ticks.high - ticks.low;
  gint64 stride = MAX(grain / prover->course.world->rules.speed, length / MOST_COLUMNS + 1);
  Sweep sweep = {prover->table, &prover->course, g_array_new(FALSE, FALSE, sizeof(Crowd)),
                 g_array_new(FALSE, FALSE, sizeof(Crowd))};
  if (MAX(length, prover->course.memory) <= MOST_TICKS_FLOWN)
    fly_through(&sweep, ticks, all.low, prover->filling.wins, stride, grain, boxes);
  else
    sketch(&sweep, ticks, stride, grain, boxes);
  g_array_unref(sweep.crowds);
  g_array_unref(sweep.next);
  hop_heights_clear(&sweep.won);
}
