#include "solver/flap/route.h"

#include "engine/replay.h"
#include "solver/hand.h"

constexpr int MOST_FLAPS = 4000000;

typedef struct {
  HopTable *table;
  HopCourse *course;
  HopLean lean;
  gint64 goal, recovery;
  gint64 seen;
} Router;

static bool is_widest(HopRow row, const HopBand *band) {
  for (guint place = 0; place < row.count; place++) {
    if (row.bands[place].high - row.bands[place].low > band->high - band->low)
      return false;
  }
  return true;
}

/* A flap is due when the player has sunk to the middle of the corridor. One who is still rising
 * waits for longer, so as to climb with few presses. */
static bool is_due(const Router *router, HopMilli y, gint64 waited, HopRow row,
                   const HopBand *band) {
  HopMilli room = MIN(band->high - band->low, router->course->world->rules.height);
  gint64 patience = 3 * router->course->apex_ticks / 2;
  return waited >= router->recovery &&
         2 * (y - band->low) * patience <= room * MIN(waited, patience) && is_widest(row, band);
}

typedef enum { NO_WAY, FLAPS, ARRIVES } Choice;

/* Glides on from the last flap, or the start, and leaves `flyer` where it is best to flap. */
static Choice choose_flap(Router *router, HopFlyer *flyer, bool has_flapped) {
  const HopRules *rules = &router->course->world->rules;
  HopFlyer ahead = *flyer;
  gint64 began = flyer->tick;
  HopMilli best = 0;
  Choice choice = NO_WAY;
  bool is_alive = !has_flapped || hop_flyer_glide(&ahead, router->course, router->lean);
  for (; is_alive; is_alive = hop_flyer_glide(&ahead, router->course, router->lean)) {
    if (ahead.tick >= router->goal) {
      choice = ARRIVES;
      break;
    }
    if (ahead.vy > rules->flap)
      continue;
    HopRow row = hop_table_row(router->table, &ahead.mode, ahead.tick);
    const HopBand *band = hop_row_find(row, ahead.y);
    if (band == nullptr)
      continue;
    gint64 waited = ahead.tick - began, rested = MIN(waited + 1, router->recovery);
    bool due = is_due(router, ahead.y, waited, row, band);
    /* Failing that, the flap with the most room to either side. */
    HopMilli merit = (MIN(ahead.y - band->low, band->high - ahead.y) + 1) * rested * rested;
    if (due || merit >= best) {
      best = merit;
      *flyer = ahead;
      choice = FLAPS;
    }
    if (due || hop_work_is_over(router->course->work))
      break;
  }
  router->seen = MAX(router->seen, ahead.tick);
  return hop_work_spend(router->course->work, (ahead.tick - began) / 4 + 1) ? choice : NO_WAY;
}

static const HopFlap *flap_at(const GArray *route, guint place) {
  return &g_array_index(route, HopFlap, place);
}

guint hop_route_count_before(const GArray *route, gint64 tick) {
  guint from = 0, to = route->len;
  while (from < to) {
    guint middle = from + (to - from) / 2;
    if (flap_at(route, middle)->tick < tick)
      from = middle + 1;
    else
      to = middle;
  }
  return from;
}

HopFlyer hop_flyer_after(const HopFlap *flap, const HopCourse *course) {
  return (HopFlyer){flap->tick, flap->y, course->world->rules.flap};
}

/* Copies the flaps that were chosen without a look at `changed_from` or later. */
static void keep_start(GArray *route, const GArray *earlier, gint64 changed_from) {
  guint count = hop_route_count_before(earlier, changed_from);
  while (count > 0 && (flap_at(earlier, count - 1)->seen >= changed_from ||
                       !flap_at(earlier, count - 1)->is_plain))
    count--;
  g_array_append_vals(route, earlier->data, count);
}

/* Copies the rest of the earlier route if that makes the same flap as this one just did. */
static bool rejoin(GArray *route, const GArray *earlier) {
  HopFlap last = *flap_at(route, route->len - 1);
  guint place = hop_route_count_before(earlier, last.tick);
  if (place == earlier->len)
    return false;
  const HopFlap *same = flap_at(earlier, place);
  if (same->tick != last.tick || same->y != last.y || !same->is_plain || !last.is_plain ||
      same->seen != last.seen)
    return false;
  g_array_append_vals(route, same + 1, earlier->len - place - 1);
  return true;
}

GArray *hop_route_find(HopTable *table, HopCourse *course, HopFlyer flyer, gint64 until,
                       const GArray *earlier, HopSpan changes) {
  Router router = {table, course, hop_table_terms(table)->lean, hop_table_goal(table),
                   hop_hand_recovery(&course->world->rules)};
  g_autoptr(GArray) route = g_array_new(FALSE, FALSE, sizeof(HopFlap));
  if (earlier != nullptr)
    keep_start(route, earlier, changes.low);
  if (route->len > 0) {
    flyer = hop_flyer_after(flap_at(route, route->len - 1), course);
    router.seen = flap_at(route, route->len - 1)->seen;
  }
  while (flyer.tick < until) {
    Choice choice = choose_flap(&router, &flyer, route->len > 0);
    if (choice == NO_WAY || route->len == MOST_FLAPS)
      return nullptr;
    if (choice == ARRIVES)
      break;
    flyer.vy = course->world->rules.flap;
    HopFlap flap = {flyer.tick, router.seen, flyer.y, hop_mode_is_plain(&flyer.mode)};
    g_array_append_val(route, flap);
    if (earlier != nullptr && flyer.tick > changes.high && rejoin(route, earlier))
      break;
    hop_table_tidy(table, (HopSpan){flyer.tick, G_MAXINT64});
  }
  return g_steal_pointer(&route);
}

void hop_route_to_inputs(const GArray *route, GArray *inputs) {
  guint first = inputs->len;
  g_array_set_size(inputs, first + route->len);
  for (guint place = 0; place < route->len; place++) {
    g_array_index(inputs, HopTimedInput, first + place) =
        (HopTimedInput){flap_at(route, place)->tick, HOP_INPUT_FLAP};
  }
}

HopState hop_flyer_to_state(const HopFlyer *flyer, const HopCourse *course) {
  HopState state = hop_state_begin(course->world);
  state.tick = flyer->tick;
  state.x = hop_course_x(course, flyer->tick);
  state.y = flyer->y;
  state.vy = flyer->vy;
  state.shield_until = flyer->mode.shield_until;
  return state;
}
