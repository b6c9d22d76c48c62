/* What a beatable flap level asks of the player's hand: the same table, on stricter terms. It is
 * worked out only where a lane does not settle the matter. */
#include "solver/flap/flap.h"

#include "solver/flap/lane.h"

/* A longer level is measured in overlapping parts. */
constexpr int PART_TICKS = 16384;
constexpr int PART_OVERLAP = 1024;
constexpr int SAMPLE_TICKS = 384;
constexpr int FIRST_SAMPLED_WINDOW = 4;

bool hop_flap_needs_haste(gpointer self, gint64 rest) {
  HopFlapSolver *flap = self;
  HopCourse *course = &flap->prover->course;
  HopTerms terms = {HOP_LEAN_LENIENT, HOP_BARRIERS_STOP, HOP_WHOLE_COURSE, .rest = rest};
  if (!hop_prover_is_in_range(flap->prover) || hop_lane_wins_from(course, terms) == 0)
    return false;
  HopFilling filling = hop_table_fill_once(course, terms);
  return filling.is_complete && !filling.wins;
}

typedef struct {
  HopFlapSolver *flap;
  gint64 widest;    /* No wider window can hold for the whole level. */
  gint64 failed_at; /* The tick at which one wider than that fails. */
  gint64 passed;    /* The last window that held for a part. */
  gint64 stretch;   /* How far the last table went past the place where the lane failed. */
} Gauge;

static bool try_window(Gauge *gauge, HopSpan ticks, gint64 window) {
  const HopTable *decider = gauge->flap->prover->table;
  HopLean lean = decider != nullptr ? hop_table_terms(decider)->lean : HOP_LEAN_HARSH;
  /* Splinters of a set matter where the window is narrow, and cost the most where it is wide. */
  guint detail = CLAMP(400 / (window * window), 6, 48);
  HopTerms terms = {lean, HOP_BARRIERS_STOP, ticks, window, detail};
  /* Rough timing is enough to find a win, but would make its window seem narrower than it is. */
  HopCourse *course = &gauge->flap->prover->course;
  HopTimedShields timed = course->timed;
  course->timed.is_exact = true;
  HopFilling filling = hop_table_fill_once(course, terms);
  course->timed = timed;
  if (filling.wins) {
    gauge->passed = window;
  } else if (filling.is_complete) {
    gauge->widest = window - 1;
    gauge->failed_at = MAX(filling.barrier, ticks.low);
  }
  return filling.wins;
}

/* Tries the widest window on the part that ends at `ticks.high`, which may be cut short. */
static bool try_part(Gauge *gauge, HopSpan *ticks) {
  HopCourse *course = &gauge->flap->prover->course;
  gint64 from = hop_lane_wins_from(course, (HopTerms){.ticks = *ticks, .window = gauge->widest});
  if (from == ticks->low) {
    gauge->passed = gauge->widest;
    return true;
  }
  if (course->end > PART_TICKS) {
    /* A table takes over only about the place, but for ever longer if the lane is of no use. */
    bool got_far = ticks->high - from > PART_OVERLAP;
    gauge->stretch = got_far ? SAMPLE_TICKS : MIN(2 * gauge->stretch + SAMPLE_TICKS, PART_TICKS);
    *ticks = (HopSpan){MAX(from - gauge->stretch - PART_OVERLAP, ticks->low),
                       MIN(from + PART_OVERLAP, ticks->high)};
  }
  return try_window(gauge, *ticks, gauge->widest);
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
    HopSpan part = {MAX(end - PART_TICKS, 0), end};
    if (try_part(&gauge, &part)) {
      if (part.low == 0)
        break;
      end = part.low + PART_OVERLAP;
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
