#include "solver/flap/prover.h"

/* A hundred million pixels at one a tick, and a little more. */
constexpr int MOST_TICKS = 1 << 27;
constexpr int SECOND_LOOK_TICKS = 512;

HopProver *hop_prover_new(HopSpan ticks, HopBarriers barriers) {
  HopProver *prover = g_new0(HopProver, 1);
  prover->terms = (HopTerms){.barriers = barriers, .ticks = ticks};
  return prover;
}

static void drop_tables(HopProver *prover) {
  for (HopLean lean = 0; lean < HOP_LEAN_COUNT; lean++)
    g_clear_pointer(&prover->tables[lean], hop_table_free);
}

void hop_prover_free(HopProver *prover) {
  drop_tables(prover);
  hop_course_clear(&prover->course);
  g_free(prover);
}

static HopFilling fill(HopProver *prover, HopLean lean) {
  if (prover->tables[lean] == nullptr) {
    HopTerms terms = prover->terms;
    terms.lean = lean;
    prover->tables[lean] = hop_table_new(&prover->course, terms);
  }
  return hop_table_fill(prover->tables[lean]);
}

static bool is_loss_real(const HopProver *prover) {
  return !prover->filling.leaned || hop_table_terms(prover->table)->lean == HOP_LEAN_LENIENT;
}

/* The ticks from which the table finds no way on, and then its goal. */
static GArray *list_dead_ends(HopProver *prover) {
  gint64 first = prover->terms.ticks.low, goal = hop_table_goal(prover->table);
  GArray *ticks = hop_table_list_barriers(prover->table);
  if (ticks->len == 0 || !hop_table_find_winner(prover->table, first, nullptr, nullptr))
    g_array_prepend_val(ticks, first);
  return g_array_append_val(ticks, goal);
}

/* Whether a lenient table loses about where a harsh one did. If so, `loss` becomes its own. */
static bool confirm_loss(HopProver *prover, HopSpan *loss, gint64 earliest) {
  HopSpan ticks = {MAX(loss->low - SECOND_LOOK_TICKS, earliest),
                   MIN(loss->low + SECOND_LOOK_TICKS, loss->high)};
  HopFilling filling =
      hop_table_fill_once(&prover->course, (HopTerms){HOP_LEAN_LENIENT, HOP_BARRIERS_STOP, ticks});
  *loss = (HopSpan){MAX(filling.barrier, ticks.low), ticks.high};
  return filling.is_complete && !filling.wins &&
         (loss->low == prover->terms.ticks.low ||
          hop_table_covers_everyone(prover->table, loss->low));
}

GArray *hop_prover_list_losses(HopProver *prover, guint most) {
  GArray *losses = g_array_new(FALSE, FALSE, sizeof(HopSpan));
  g_autoptr(GArray) dead_ends = list_dead_ends(prover);
  const gint64 *ticks = (gconstpointer)dead_ends->data;
  gint64 earliest = prover->terms.ticks.low;
  for (guint place = 0; place + 1 < dead_ends->len && losses->len < most; place++) {
    HopSpan loss = {ticks[place], ticks[place + 1]};
    if (is_loss_real(prover) || confirm_loss(prover, &loss, earliest)) {
      g_array_append_val(losses, loss);
      earliest = loss.low + 1;
    }
  }
  return losses;
}

static bool has_real_loss(HopProver *prover) {
  if (is_loss_real(prover) || prover->terms.barriers == HOP_BARRIERS_STOP)
    return true;
  g_autoptr(GArray) losses = hop_prover_list_losses(prover, 1);
  return losses->len > 0;
}

/* Tells the tables that what lies within `span` plays differently, and is felt for `memory`. */
static void note_change(HopProver *prover, HopSpan span, gint64 memory) {
  HopSpan ticks = HOP_NO_SPAN;
  if (span.low <= span.high) {
    ticks = hop_course_ticks(&prover->course, span);
    ticks.low--;
    /* The test for a barrier looks back. */
    ticks.high = MAX(ticks.high, 0) + memory + 1;
  }
  for (HopLean lean = 0; lean < HOP_LEAN_COUNT; lean++) {
    if (prover->tables[lean] != nullptr)
      hop_table_note_change(prover->tables[lean], ticks);
  }
}

static void note_timing(HopProver *prover, const HopTimedShields *timed, gint64 memory) {
  for (guint place = 0; place < timed->count; place++)
    note_change(prover, timed->spans[place], memory);
}

/* Times the shields that are felt at the table's dead ends; exactly, if they are timed already.
 * False if there is no more to be done, or too much. */
static bool time_shields(HopProver *prover) {
  HopCourse *course = &prover->course;
  g_autoptr(GArray) dead_ends = list_dead_ends(prover);
  const HopTimedShields before = course->timed;
  HopTimedShields *timed = &course->timed;
  for (guint place = 0; place + 1 < dead_ends->len; place++) {
    gint64 tick = g_array_index(dead_ends, gint64, place);
    HopNear near = hop_course_near(course, (HopSpan){tick - course->world->shield_ticks, tick});
    for (const HopBody *body; (body = hop_near_next(&near)); course->work->spent++) {
      if (body->kind != HOP_KIND_SHIELD ||
          hop_shield_timing(course, HOP_LEAN_HARSH, body) != HOP_TIMING_NONE)
        continue;
      if (timed->count == HOP_MOST_TIMED_SHIELDS) {
        *timed = before;
        return false;
      }
      timed->spans[timed->count++] = body->span;
    }
  }
  if (timed->count == before.count) {
    if (timed->count == 0 || timed->is_exact)
      return false;
    timed->is_exact = true;
  }
  note_timing(prover, timed, course->memory);
  return true;
}

/* HOP_UNDECIDED if the table settles nothing, or is not complete. */
static HopVerdict consult_table(HopProver *prover, HopLean lean) {
  prover->filling = fill(prover, lean);
  prover->table = prover->tables[lean];
  if (!prover->filling.is_complete)
    return HOP_UNDECIDED;
  if (prover->filling.wins)
    return lean != HOP_LEAN_LENIENT ? HOP_BEATABLE : HOP_UNDECIDED;
  return has_real_loss(prover) ? HOP_IMPOSSIBLE : HOP_UNDECIDED;
}

static HopVerdict consult_tables(HopProver *prover) {
  HopWork *work = prover->course.work;
  const HopWork at_first = *work;
  HopVerdict verdict = consult_table(prover, HOP_LEAN_HARSH);
  while (verdict == HOP_UNDECIDED && !hop_work_is_over(work) && time_shields(prover)) {
    *work = at_first; /* Or the pages that are kept would be charged twice. */
    verdict = consult_table(prover, HOP_LEAN_HARSH);
  }
  for (HopLean lean = HOP_LEAN_LENIENT;
       lean < HOP_LEAN_COUNT && verdict == HOP_UNDECIDED && !hop_work_is_over(work); lean++)
    verdict = consult_table(prover, lean);
  if (verdict == HOP_UNDECIDED)
    prover->table = nullptr;
  return verdict;
}

static void take_in(HopProver *prover, const HopWorld *world, const HopChange *change,
                    HopWork *work) {
  HopCourse *course = &prover->course;
  const HopCourse before = *course;
  hop_course_set(course, world, work);
  prover->table = nullptr;
  if (change->is_total)
    drop_tables(prover);
  gint64 memory = MAX(before.memory, course->memory);
  note_change(prover, change->span, memory);
  /* Which shields are timed must follow from this level alone. */
  note_timing(prover, &before.timed, memory);
}

bool hop_prover_is_in_range(const HopProver *prover) {
  return prover->course.end <= MOST_TICKS && prover->course.world->start.y <= HOP_SKY;
}

HopVerdict hop_prover_decide(HopProver *prover, const HopWorld *world, const HopChange *change,
                             HopWork *work) {
  take_in(prover, world, change, work);
  if (!hop_prover_is_in_range(prover))
    return HOP_UNDECIDED;
  if (prover->tables[HOP_LEAN_HARSH] == nullptr)
    return consult_tables(prover);

  /* Work that builds on earlier work is counted only nearly as it would be from cold. So that the
   * verdict is the same, one that comes close to the budget is reached again from nothing. */
  HopWork whole = *work;
  work->budget -= work->budget / 4;
  HopVerdict verdict = consult_tables(prover);
  if (verdict != HOP_UNDECIDED || work->cancelled) {
    work->budget = whole.budget;
    return verdict;
  }
  *work = whole;
  take_in(prover, world, &(HopChange){.is_total = true, .span = HOP_NO_SPAN}, work);
  return consult_tables(prover);
}

HopSpan hop_prover_winnable_ticks(const HopProver *prover) {
  if (prover->table == nullptr)
    return HOP_NO_SPAN;
  g_autoptr(GArray) barriers = hop_table_list_barriers(prover->table);
  gint64 first = barriers->len > 0 ? g_array_index(barriers, gint64, barriers->len - 1) + 1 : 0;
  return (HopSpan){first, prover->course.end - 1};
}
