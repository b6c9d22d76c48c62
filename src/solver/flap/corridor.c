/* What the editor draws of a flap level's tables. */
#include "solver/flap/flap.h"

#include <math.h>

/* A longer range is only sketched. */
#define MOST_TICKS_FLOWN 3072
#define RUN_UP_TICKS 128
#define SAMPLES_PER_COLUMN 4
#define MOST_COLUMNS 2048
#define MOST_CROWDS 512
#define MOST_LAUNCHES 256
#define MOST_REACH_TICKS 4096

/* The ticks from which the finish can be reached: those after the last barrier. */
static HopSpan winnable_ticks(const HopProver *prover) {
  if (prover->table == NULL)
    return HOP_NO_SPAN;
  g_autoptr(GArray) barriers = hop_table_list_barriers(prover->table);
  gint64 first = barriers->len > 0 ? g_array_index(barriers, gint64, barriers->len - 1) + 1 : 0;
  return (HopSpan){first, prover->course.end - 1};
}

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
  g_auto(HopHeights) own = {0};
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
  HopSpan all = winnable_ticks(prover);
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

/* Adds the arc of one launch to `columns`, of HopHeights for each tick from `first`. */
static void trace_launch(HopCourse *course, HopFlyer flyer, gint64 first, GArray *columns) {
  for (bool flies = true; flies && flyer.tick - first < MOST_REACH_TICKS;) {
    guint column = flyer.tick - first;
    HopMilli before = flyer.y;
    flies = hop_flyer_step(&flyer, course, HOP_LEAN_EXACT).fate != HOP_FATE_DIES;
    /* The ceiling stops a climb, but is no landing. */
    flies = flies && flyer.tick <= course->end && !(flyer.vy > 0 && flyer.y != before + flyer.vy);
    g_array_set_size(columns, MAX(columns->len, column + 1));
    hop_heights_add(&g_array_index(columns, HopHeights, column),
                    (HopSpan){MIN(before, flyer.y), MAX(before, flyer.y)});
  }
}

void hop_flap_reach(gpointer self, guint object, GArray *boxes) {
  HopFlapSolver *flap = self;
  HopCourse *course = &flap->prover->course;
  const HopRules *rules = &course->world->rules;
  const HopObject *launcher = hop_level_object(flap->puzzle->level, object);
  HopSpan ticks = hop_course_ticks(course, hop_box_span(hop_object_sweep(launcher), HOP_AXIS_X));
  ticks = (HopSpan){MAX(ticks.low, 1), MIN(ticks.high, MIN(course->end, HOP_MAX_TICKS))};
  if (!hop_kind_holds(launcher->kind))
    return;

  g_autoptr(GArray) columns = g_array_new(FALSE, TRUE, sizeof(HopHeights));
  g_array_set_clear_func(columns, (GDestroyNotify)hop_heights_clear);
  ticks.high = MIN(ticks.high, ticks.low + MOST_REACH_TICKS);
  gint64 stride = (ticks.high - ticks.low) / MOST_LAUNCHES + 1;
  for (gint64 tick = ticks.low; tick <= ticks.high; tick += stride) {
    HopBox box = hop_box_at_tick(launcher->box, &launcher->move, tick);
    HopFlyer flyer = {tick, hop_box_top(box), hop_object_launch(launcher, rules)};
    if (hop_course_is_level_with(course, tick, box))
      trace_launch(course, flyer, ticks.low, columns);
  }
  for (guint column = 0; column < columns->len; column++) {
    const HopHeights *heights = &g_array_index(columns, HopHeights, column);
    HopMilli x = hop_course_x(course, ticks.low + column) + rules->player_width / 2;
    for (guint place = 0; place < heights->count; place++) {
      HopSpan span = heights->spans[place];
      HopBox box = {x, span.low, rules->speed, MAX(span.high - span.low, 1)};
      g_array_append_val(boxes, box);
    }
  }
}

bool hop_flap_state_near(gpointer self, HopPoint point, HopState *state) {
  HopProver *prover = ((HopFlapSolver *)self)->prover;
  HopCourse *course = &prover->course;
  const HopRules *rules = &course->world->rules;
  HopSpan all = winnable_ticks(prover);
  /* In a lenient table not every win is real. */
  if (all.low > all.high || hop_table_terms(prover->table)->lean == HOP_LEAN_LENIENT)
    return false;
  HopPoint feet = {point.x - rules->player_width / 2, point.y - rules->player_height / 2};
  gint64 middle = CLAMP((feet.x - course->world->start.x) / rules->speed, all.low, all.high);
  HopFlyer best = {-1, .vy = rules->flap};
  double nearest = G_MAXDOUBLE;
  for (gint64 away = 0; away <= all.high - all.low && (double)(away * rules->speed) < nearest;
       away++) {
    for (gint64 tick = middle - away; tick <= middle + away; tick += MAX(2 * away, 1)) {
      HopRow row = tick >= all.low && tick <= all.high
                       ? hop_table_row(prover->table, &best.mode, tick)
                       : (HopRow){0};
      for (guint place = 0; place < row.count; place++) {
        HopMilli y = CLAMP(feet.y, row.bands[place].low, row.bands[place].high);
        double distance = hypot((double)(away * rules->speed), (double)(y - feet.y));
        if (distance < nearest) {
          nearest = distance;
          best.tick = tick;
          best.y = y;
        }
      }
    }
  }
  if (best.tick < 0)
    return false;
  g_auto(HopState) found = hop_flyer_to_state(&best, course);
  hop_state_assign(state, &found);
  return true;
}
