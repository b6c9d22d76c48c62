/* What a beatable flap level asks of the player: the same table, on stricter terms. */
#include "solver/flap/flap.h"

/* A longer level is measured in overlapping parts. */
#define PART_TICKS 16384
#define PART_OVERLAP 1024
#define SAMPLE_TICKS 384
#define FIRST_SAMPLED_WINDOW 4
#define TICKS_AFTER_BONUS 512
#define FIRST_DETOUR_TICKS 48
#define LONGEST_DETOUR_TICKS 4096

/* Whether the route can turn off, at its last flap before `tick`, to take the bonus and win. */
static bool can_turn_off(HopFlapSolver *flap, const HopBody *bonus, gint64 tick) {
  guint count = flap->is_route_current ? hop_route_count_before(flap->route, tick) : 0;
  if (count == 0 || !g_array_index(flap->route, HopFlap, count - 1).is_plain)
    return false;
  HopFlap last = g_array_index(flap->route, HopFlap, count - 1);
  HopMode mode = {.wanted = bonus};
  return hop_row_find(hop_table_row(flap->prover->table, &mode, last.tick), last.y) != NULL;
}

/* Whether nobody who is alive at `tick` can take the bonus and go on. */
static bool is_lost_from(HopProver *prover, const HopBody *bonus, gint64 tick) {
  HopTable *table = prover->table;
  if (!hop_table_covers_everyone(table, tick) || hop_table_find_winner(table, tick, bonus, NULL))
    return false;
  if (!hop_table_has_leaned(table))
    return !hop_work_is_over(prover->course.work);
  gint64 end = hop_course_ticks(&prover->course, bonus->span).high + TICKS_AFTER_BONUS;
  g_autoptr(HopTable) lenient =
      hop_table_new(&prover->course, (HopTerms){HOP_LEAN_LENIENT, .ticks = {tick, end}});
  return hop_table_fill(lenient).is_complete &&
         !hop_table_find_winner(lenient, tick, bonus, NULL) &&
         !hop_work_is_over(prover->course.work);
}

bool hop_flap_is_out_of_reach(gpointer self, const HopBody *bonus) {
  HopFlapSolver *flap = self;
  HopProver *prover = flap->prover;
  HopSpan ticks = hop_course_ticks(&prover->course, bonus->span);
  if (ticks.high < 1 || ticks.low > prover->course.end)
    return true;
  if (prover->table == NULL)
    return false;
  hop_table_tidy(prover->table, (HopSpan){ticks.low - LONGEST_DETOUR_TICKS, G_MAXINT64});
  for (gint64 detour = FIRST_DETOUR_TICKS; detour <= LONGEST_DETOUR_TICKS; detour *= 2) {
    gint64 tick = MAX(ticks.low - detour, 0);
    if (can_turn_off(flap, bonus, tick))
      return false;
    if (is_lost_from(prover, bonus, tick))
      return true;
    if (tick == 0)
      break;
  }
  return false;
}

bool hop_flap_needs_haste(gpointer self, gint64 rest) {
  HopFlapSolver *flap = self;
  if (!hop_prover_is_in_range(flap->prover))
    return false;
  HopFilling filling =
      hop_table_fill_once(&flap->prover->course, (HopTerms){HOP_LEAN_LENIENT, HOP_BARRIERS_STOP,
                                                            HOP_WHOLE_COURSE, .rest = rest});
  return filling.is_complete && !filling.wins;
}

typedef struct {
  HopFlapSolver *flap;
  gint64 widest;    /* No wider window can hold for the whole level. */
  gint64 failed_at; /* The tick at which one wider than that fails. */
  gint64 passed;    /* The last window that held for a part. */
} Gauge;

static bool try_window(Gauge *gauge, HopSpan ticks, gint64 window) {
  const HopTable *decider = gauge->flap->prover->table;
  HopLean lean = decider != NULL ? hop_table_terms(decider)->lean : HOP_LEAN_HARSH;
  /* Splinters of a set matter where the window is narrow, and cost the most where it is wide. */
  guint detail = CLAMP(400 / (window * window), 6, 48);
  HopTerms terms = {lean, HOP_BARRIERS_STOP, ticks, window, detail};
  HopFilling filling = hop_table_fill_once(&gauge->flap->prover->course, terms);
  if (filling.wins) {
    gauge->passed = window;
  } else if (filling.is_complete) {
    gauge->widest = window - 1;
    gauge->failed_at = MAX(filling.barrier, ticks.low);
  }
  return filling.wins;
}

/* Narrows the gauge until `ticks` can be flown, as they can with a window of `works`. The answer is
 * most often at or just below the widest, and to fail is quicker than to pass. */
static void narrow_down(Gauge *gauge, HopSpan ticks, gint64 works) {
  for (gint64 tries = 0; works < gauge->widest && !hop_work_is_over(&gauge->flap->puzzle->work);
       tries++) {
    gint64 window = tries < 3 ? gauge->widest : (works + gauge->widest + 1) / 2;
    if (try_window(gauge, ticks, window))
      works = window;
  }
}

gint64 hop_flap_window(gpointer self, gint64 enough, HopPoint *narrowest) {
  HopFlapSolver *flap = self;
  HopCourse *course = &flap->prover->course;
  HopWork *work = &flap->puzzle->work;
  if (!hop_prover_is_in_range(flap->prover))
    return 0;
  Gauge gauge = {flap, enough};
  /* A short sample rules out the wide windows, which are the costly ones. */
  if (enough > FIRST_SAMPLED_WINDOW) {
    HopSpan sample = {MAX(course->end - SAMPLE_TICKS, 0) / 2, (course->end + SAMPLE_TICKS) / 2};
    gint64 works = 1;
    for (gint64 window = FIRST_SAMPLED_WINDOW; window < gauge.widest; window += window / 2)
      works = try_window(&gauge, sample, window) ? window : works;
    narrow_down(&gauge, sample, works);
  }
  for (gint64 end = course->end; gauge.widest > 1 && !hop_work_is_over(work);) {
    gint64 from = MAX(end - PART_TICKS, 0);
    if (try_window(&gauge, (HopSpan){from, end}, gauge.widest)) {
      if (from == 0)
        break;
      end = from + PART_OVERLAP;
    } else {
      /* What lies well past the failure is done with: it takes even the wider window. */
      end = MIN(end, gauge.failed_at + PART_OVERLAP);
      narrow_down(&gauge,
                  (HopSpan){MAX(gauge.failed_at - SAMPLE_TICKS / 2, 0),
                            MIN(end, gauge.failed_at + SAMPLE_TICKS)},
                  1);
    }
  }
  *narrowest = (HopPoint){hop_course_x(course, gauge.failed_at), course->world->rules.height / 2};
  if (hop_work_is_over(work) && gauge.widest == enough)
    return gauge.passed == enough ? enough : 0;
  return gauge.widest;
}
