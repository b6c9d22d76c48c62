#include "solver/flap/lane.h"

constexpr int MOST_GLIDE_TICKS = 256;
/* Windows begin only at multiples of this, except so many ticks to each side of a tight place. */
constexpr int STRIDE = 4;
constexpr int TIGHT_TICKS = 256;
/* Holds a glide to each side of the ticks that a tight place goes back over. */
constexpr int RING_TICKS = 1024;
constexpr int STEPS_PER_UNIT = 32;

#define ANY_HEIGHT ((HopSpan){G_MININT64 / 4, G_MAXINT64 / 4})
#define NO_HEIGHT ((HopSpan){G_MAXINT64 / 4, G_MININT64 / 4})

/* How far a glide has risen after each number of ticks. */
typedef struct {
  HopMilli risen[MOST_GLIDE_TICKS + 1];
  gint64 length;
} Arc;

typedef struct {
  HopSpan lane; /* Where the player is sure to meet nothing. */
  HopSpan wins; /* Some of the heights from which a flap wins. */
} Row;

typedef struct {
  HopCourse *course;
  gint64 window, rest;
  Row *ring; /* Twice over, so that no glide wraps. */
} Pass;

static Arc trace_arc(const HopRules *rules, HopMilli vy) {
  Arc arc = {};
  for (; arc.length < MOST_GLIDE_TICKS && arc.risen[arc.length] > -rules->height; arc.length++) {
    vy = hop_rules_fall(rules, vy);
    arc.risen[arc.length + 1] = arc.risen[arc.length] + vy;
  }
  return arc;
}

/* Negative if it is empty. */
static HopMilli room_in(HopSpan span) {
  return span.high - span.low;
}

/* Those of `heights` that are within `bounds` once they have risen by so much. */
static HopSpan clip(HopSpan heights, HopSpan bounds, HopMilli risen) {
  return hop_spans_common(heights, (HopSpan){bounds.low - risen, bounds.high - risen});
}

/* The lane passes each prop on the side that has more of `ahead`. */
static HopSpan choose_lane(HopCourse *course, gint64 tick, HopSpan ahead) {
  const HopScenery *scenery = hop_course_scenery(course, tick);
  const HopMoment *moment = hop_scenery_moment(scenery, tick);
  HopSpan lane = {moment->gap.low, moment->gap.high};
  for (guint place = 0; place < moment->prop_count; place++) {
    const HopProp *prop = &g_array_index(scenery->props, HopProp, moment->first_prop + place);
    if (hop_kinds[prop->body->kind].touch == HOP_TOUCH_SHIELD)
      continue;
    HopSpan busy = hop_prop_heights(prop, &course->world->rules);
    HopSpan below = {lane.low, MIN(lane.high, busy.low - 1)};
    HopSpan above = {MAX(lane.low, busy.high + 1), lane.high};
    lane = room_in(clip(below, ahead, 0)) > room_in(clip(above, ahead, 0)) ? below : above;
  }
  course->work->spent += moment->prop_count / 4;
  return lane;
}

/* A band of the heights `alive` at `tick` from which the arc comes to a window of winning flaps. */
static HopSpan find_winners(const Pass *pass, gint64 tick, HopSpan alive, const Arc *arc,
                            gint64 stride) {
  const Row *rows = &pass->ring[tick % RING_TICKS];
  HopSpan won = NO_HEIGHT;
  gint64 age = 1, window = pass->window;
  gint64 begins = pass->rest + hop_mod(-(tick + pass->rest), stride);
  g_assert(begins >= 0);
  for (; begins + window - 1 <= arc->length; begins += stride) {
    for (; age < begins; age++)
      alive = clip(alive, rows[age].lane, arc->risen[age]);
    if (room_in(alive) < 0 || (alive.low >= won.low && alive.high <= won.high))
      break;
    HopSpan more = alive;
    for (gint64 late = begins; late < begins + window; late++)
      more = clip(more, rows[late].wins, arc->risen[late]);
    if (room_in(more) < 0)
      continue;
    if (more.low <= won.high + 1 && won.low <= more.high + 1)
      won = hop_spans_hull(won, more);
    else if (room_in(more) > room_in(won))
      won = more;
  }
  hop_work_spend(pass->course->work, 1 + (age + age / stride * window) / STEPS_PER_UNIT);
  return won;
}

static void set_row(Pass *pass, gint64 tick, Row row) {
  pass->ring[tick % RING_TICKS] = pass->ring[tick % RING_TICKS + RING_TICKS] = row;
}

static bool start_wins(const Pass *pass) {
  const HopWorld *world = pass->course->world;
  Arc arc = trace_arc(&world->rules, 0);
  return room_in(find_winners(pass, 0, (HopSpan){world->start.y, world->start.y}, &arc, 1)) >= 0;
}

/* Goes back from `goal` until a flap before `first` wins, or none does any more. Where that first
 * happens it goes over the place again, with every tick to begin a window at. */
static gint64 fill_rows(Pass *pass, gint64 first, gint64 goal) {
  HopCourse *course = pass->course;
  Arc arc = trace_arc(&course->world->rules, course->world->rules.flap);
  HopSpan ahead = ANY_HEIGHT, at_goal = choose_lane(course, goal, ahead);
  set_row(pass, goal, (Row){at_goal, at_goal});
  for (gint64 late = 1; late <= MOST_GLIDE_TICKS; late++)
    set_row(pass, goal + late, (Row){ANY_HEIGHT, ANY_HEIGHT});

  gint64 earliest = goal, won_at = goal, tight_from = G_MAXINT64;
  for (gint64 tick = goal - 1; tick >= 0 && earliest >= first; tick--) {
    gint64 stride = tick >= tight_from ? 1 : STRIDE;
    Row row = {choose_lane(course, tick, ahead), NO_HEIGHT};
    if (tick % stride < pass->window)
      row.wins = find_winners(pass, tick, row.lane, &arc, stride);
    set_row(pass, tick, row);
    if (room_in(row.wins) >= 0) {
      ahead = row.wins;
      won_at = tick;
      earliest = MIN(earliest, tick);
    }
    if (hop_work_is_over(course->work))
      return goal;
    if (won_at - tick <= arc.length)
      continue;
    if (won_at >= tight_from)
      return MAX(earliest, first + 1);
    tight_from = won_at - TIGHT_TICKS;
    tick = won_at = MIN(won_at + TIGHT_TICKS, goal);
  }
  return earliest < first || start_wins(pass) ? first : MAX(earliest, first + 1);
}

gint64 hop_lane_wins_from(HopCourse *course, HopTerms terms) {
  g_autofree Row *ring = g_new(Row, 2 * RING_TICKS);
  Pass pass = {course, MAX(terms.window, 1), MAX(terms.rest, 1), ring};
  HopWork before = *course->work;
  gint64 from = fill_rows(&pass, terms.ticks.low, MIN(terms.ticks.high, course->end));
  if (from > terms.ticks.low)
    *course->work = before;
  return from;
}
