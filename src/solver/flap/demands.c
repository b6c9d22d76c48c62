/* What a beatable flap level asks of the player: the same table, on stricter terms. */
#include "solver/flap/flap.h"

/* A longer level is measured in overlapping parts. */
#define PART_TICKS 16384
#define PART_OVERLAP 1024
#define SAMPLE_TICKS 384
#define FIRST_DETOUR_TICKS 48
#define LONGEST_DETOUR_TICKS 4096

/* Whether the route can turn off, at its last flap before `tick`, to take the bonus and win. */
static bool can_turn_off(HopFlapSolver *flap, HopTable *table, const HopBody *bonus, gint64 tick) {
  guint count = flap->is_route_current ? hop_route_count_before(flap->route, tick) : 0;
  if (count == 0 || !g_array_index(flap->route, HopFlap, count - 1).is_plain)
    return false;
  HopFlap last = g_array_index(flap->route, HopFlap, count - 1);
  HopMode mode = {.wanted = bonus};
  return hop_row_find(hop_table_row(table, &mode, last.tick), last.y) != NULL;
}

bool hop_flap_is_out_of_reach(gpointer self, const HopBody *bonus) {
  HopFlapSolver *flap = self;
  HopCourse *course = &flap->prover->course;
  HopSpan ticks = hop_course_ticks(course, bonus->span);
  if (ticks.high < 1 || ticks.low > course->end)
    return true;
  if (flap->lenient_table == NULL)
    flap->lenient_table = hop_prover_lenient_table(flap->prover);
  HopTable *table = flap->lenient_table;
  if (table == NULL)
    return false;

  hop_table_tidy(table, (HopSpan){ticks.low - LONGEST_DETOUR_TICKS, G_MAXINT64});
  for (gint64 detour = FIRST_DETOUR_TICKS; detour <= LONGEST_DETOUR_TICKS; detour *= 2) {
    gint64 tick = MAX(ticks.low - detour, 0);
    if (can_turn_off(flap, table, bonus, tick))
      return false;
    if (hop_table_covers_everyone(table, tick) && !hop_table_find_winner(table, tick, bonus, NULL))
      return !hop_work_is_over(course->work);
    if (tick == 0)
      break;
  }
  return false;
}

static HopFilling fill_once(HopFlapSolver *flap, HopTerms terms) {
  g_autoptr(HopTable) table = hop_table_new(&flap->prover->course, terms);
  return hop_table_fill(table);
}

bool hop_flap_needs_haste(gpointer self, gint64 rest) {
  HopFlapSolver *flap = self;
  if (flap->prover->table == NULL)
    return true;
  HopFilling filling = fill_once(
      flap, (HopTerms){HOP_LEAN_LENIENT, HOP_BARRIERS_STOP, HOP_WHOLE_COURSE, .rest = rest});
  return filling.is_complete && !filling.wins;
}

/* The widest window, up to `widest`, with which `ticks` can be flown. Most often that is `widest`
 * or just below it, and a window that is too wide fails sooner than one that is not. */
static gint64 narrow_down(HopFlapSolver *flap, HopSpan ticks, gint64 widest, gint64 *failed_at) {
  HopWork *work = &flap->puzzle->work;
  HopLean lean = hop_table_terms(flap->prover->table)->lean;
  gint64 works = 1, fails = widest + 1;
  for (gint64 stride = 1; fails - works > 1 && !hop_work_is_over(work); stride *= 2) {
    gint64 window = MAX(fails - stride, (works + fails) / 2);
    HopFilling filling = fill_once(flap, (HopTerms){lean, HOP_BARRIERS_STOP, ticks, window});
    if (filling.wins) {
      works = window;
    } else {
      fails = window;
      *failed_at = MAX(filling.barrier, ticks.low);
    }
  }
  return works;
}

gint64 hop_flap_window(gpointer self, gint64 enough, HopPoint *narrowest) {
  HopFlapSolver *flap = self;
  HopCourse *course = &flap->prover->course;
  HopWork *work = &flap->puzzle->work;
  if (flap->prover->table == NULL)
    return 0;
  gint64 window = enough, failed_at = 0;
  /* A short sample rules out the wide windows, which are the costly ones, cheaply. */
  if (course->end > 2 * SAMPLE_TICKS && enough > 4) {
    HopSpan sample = {(course->end - SAMPLE_TICKS) / 2, (course->end + SAMPLE_TICKS) / 2};
    window = narrow_down(flap, sample, window, &failed_at);
  }
  for (gint64 from = 0; window > 1 && !hop_work_is_over(work); from += PART_TICKS - PART_OVERLAP) {
    window = narrow_down(flap, (HopSpan){from, from + PART_TICKS}, window, &failed_at);
    if (from + PART_TICKS >= course->end)
      break;
  }
  *narrowest = (HopPoint){hop_course_x(course, failed_at), course->world->rules.height / 2};
  return hop_work_is_over(work) ? 0 : window;
}
