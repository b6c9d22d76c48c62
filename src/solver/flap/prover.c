#include "solver/flap/prover.h"

/* A hundred million pixels at one a tick, and a little more. */
#define MOST_TICKS (1 << 27)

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
  if (prover->tables[lean] == NULL) {
    HopTerms terms = prover->terms;
    terms.lean = lean;
    prover->tables[lean] = hop_table_new(&prover->course, terms);
  }
  return hop_table_fill(prover->tables[lean]);
}

static HopVerdict consult_tables(HopProver *prover) {
  for (HopLean lean = 0; lean < HOP_LEAN_COUNT; lean++) {
    HopFilling filling = fill(prover, lean);
    if (!filling.is_complete)
      break;
    bool is_lenient = lean == HOP_LEAN_LENIENT;
    if (filling.wins ? !is_lenient : is_lenient || !filling.leaned) {
      prover->table = prover->tables[lean];
      prover->filling = filling;
      return filling.wins ? HOP_BEATABLE : HOP_IMPOSSIBLE;
    }
  }
  return HOP_UNDECIDED;
}

static void take_in(HopProver *prover, const HopWorld *world, const HopChange *change,
                    HopWork *work) {
  HopCourse *course = &prover->course;
  gint64 memory_before = course->memory;
  hop_course_set(course, world, work);
  prover->table = NULL;
  if (change->is_total)
    drop_tables(prover);

  HopSpan ticks = HOP_NO_SPAN;
  if (change->span.low <= change->span.high) {
    ticks = hop_course_ticks(course, change->span);
    ticks.low--;
    /* The test for a barrier looks back. */
    ticks.high = MAX(ticks.high, 0) + MAX(memory_before, course->memory) + 1;
  }
  for (HopLean lean = 0; lean < HOP_LEAN_COUNT; lean++) {
    if (prover->tables[lean] != NULL)
      hop_table_note_change(prover->tables[lean], ticks);
  }
}

HopVerdict hop_prover_decide(HopProver *prover, const HopWorld *world, const HopChange *change,
                             HopWork *work) {
  take_in(prover, world, change, work);
  if (prover->course.end > MOST_TICKS || world->start.y > HOP_SKY)
    return HOP_UNDECIDED;
  if (prover->tables[HOP_LEAN_HARSH] == NULL)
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

HopTable *hop_prover_lenient_table(HopProver *prover) {
  if (prover->table == NULL || !prover->filling.leaned)
    return prover->table;
  return fill(prover, HOP_LEAN_LENIENT).is_complete ? prover->tables[HOP_LEAN_LENIENT] : NULL;
}
