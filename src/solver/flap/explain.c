/* Says in a designer's words why a place cannot be passed. */
#include "solver/flap/mend.h"
#include "solver/flap/tester.h"
#include "solver/repair.h"

#include <glib/gi18n.h>

/* How much of the flight up to a place has a say in its measurements. */
constexpr int APPROACH_TICKS = 256;
/* Places past this much work are named without measurements. */
constexpr int WORK_FOR_MEASURES = 3000000;

typedef enum { UNMEASURED, TOO_HIGH, TOO_LOW, TOO_NARROW } Flaw;

typedef struct {
  Flaw flaw;
  gint64 pixels;
} Measure;

static bool passes_with(HopTester *tester, HopLevel *level, gint pipe, HopBox step, gint64 steps) {
  HopNudge leap = {HOP_REPAIR_OBJECT, pipe, {0, step.y * steps, 0, step.height * steps}, 1};
  return steps > 0 && hop_nudge_search(&leap, level, hop_tester_passes, tester) > 0;
}

/* The least widening to one side that lets the player through. If a move by as much does too, the
 * opening is only in the wrong place. */
static Measure measure_pipe(HopFlapSolver *flap, const HopPlace *place) {
  HopWork *work = &flap->puzzle->work;
  if (work->spent > WORK_FOR_MEASURES)
    return (Measure){UNMEASURED};
  gint64 passed = hop_place_ticks_of_culprit(place, flap).high;
  HopSpan ticks = {MAX(place->ticks.low - APPROACH_TICKS, place->clearing.low),
                   MIN(MAX(passed, place->ticks.high), place->clearing.high)};
  gint pipe = place->object;
  g_autoptr(HopLevel) level = hop_flap_crop(flap, ticks, &pipe);
  g_autoptr(HopTester) tester = hop_tester_new(ticks, work);

  Measure measure = {UNMEASURED, hop_most_pixels(level, pipe) + 1};
  for (Flaw flaw = TOO_HIGH; flaw <= TOO_LOW; flaw++) {
    HopNudge nudge = {HOP_REPAIR_OBJECT, pipe, flaw == TOO_HIGH ? hop_widen_down : hop_widen_up,
                      measure.pixels - 1};
    if (passes_with(tester, level, pipe, nudge.step, nudge.most))
      measure = (Measure){flaw, hop_nudge_search(&nudge, level, hop_tester_passes, tester)};
  }
  if (measure.flaw != UNMEASURED &&
      !passes_with(tester, level, pipe, measure.flaw == TOO_HIGH ? hop_move_down : hop_move_up,
                   measure.pixels))
    measure.flaw = TOO_NARROW;
  return hop_work_is_over(work) ? (Measure){UNMEASURED} : measure;
}

static char *describe_misplaced(const HopLevel *level, const HopPlace *place, Measure measure) {
  HopMilliText x = hop_milli_text(hop_level_object(level, place->object)->box.x);
  bool is_high = measure.flaw == TOO_HIGH;
  int pixels = (int)measure.pixels;
  if (place->before != HOP_NO_OBJECT &&
      hop_level_object(level, place->before)->kind == HOP_KIND_PIPE) {
    return g_strdup_printf(
        is_high ? _("the pipe at x = %s is %d px too high to reach from the one before it")
                : _("the pipe at x = %s is %d px too low to reach from the one before it"),
        x.text, pixels);
  }
  if (place->ticks.low == 0) {
    return g_strdup_printf(is_high
                               ? _("the pipe at x = %s is %d px too high to reach from the start")
                               : _("the pipe at x = %s is %d px too low to reach from the start"),
                           x.text, pixels);
  }
  return g_strdup_printf(is_high ? _("the pipe at x = %s is %d px too high to reach")
                                 : _("the pipe at x = %s is %d px too low to reach"),
                         x.text, pixels);
}

static char *describe_pipe(HopFlapSolver *flap, const HopPlace *place) {
  const HopLevel *level = flap->puzzle->level;
  HopBox box = hop_level_object(level, place->object)->box;
  HopMilliText x = hop_milli_text(box.x);
  if (box.height <= level->rules.player_height) {
    return g_strdup_printf(
        _("the opening of the pipe at x = %s is %s px high, too narrow for a player of %s px"),
        x.text, hop_milli_text(box.height).text, hop_milli_text(level->rules.player_height).text);
  }
  Measure measure = measure_pipe(flap, place);
  if (measure.flaw == UNMEASURED)
    return g_strdup_printf(_("there is no way through the pipe at x = %s"), x.text);
  if (measure.flaw != TOO_NARROW)
    return describe_misplaced(level, place, measure);
  return g_strdup_printf(_("the opening of the pipe at x = %s is %d px too narrow to fly through"),
                         x.text, (int)measure.pixels);
}

static char *describe(HopFlapSolver *flap, const HopPlace *place) {
  const HopLevel *level = flap->puzzle->level;
  if (place->object == HOP_NO_OBJECT) {
    const HopRules *rules = &level->rules;
    HopMilliText x = hop_milli_text(hop_course_x(&flap->prover->course, place->ticks.high));
    if (rules->flap <= rules->rise_gravity)
      return g_strdup(_("a flap is too weak against gravity to keep the player off the ground"));
    return g_strdup_printf(
        place->ticks.low == 0
            ? _("from the start, every run hits the ground or the ceiling by x = %s")
            : _("every run hits the ground or the ceiling by x = %s"),
        x.text);
  }
  const HopObject *object = hop_level_object(level, place->object);
  if (object->kind == HOP_KIND_PIPE)
    return describe_pipe(flap, place);
  return g_strdup_printf(object->kind == HOP_KIND_MONSTER
                             ? _("there is no way past the monster at x = %s, y = %s")
                             : _("there is no way past the hole at x = %s, y = %s"),
                         hop_milli_text(object->box.x).text, hop_milli_text(object->box.y).text);
}

void hop_flap_explain(gpointer self, GArray *findings) {
  HopFlapSolver *flap = self;
  const GArray *places = hop_flap_places(flap);
  HopWork *work = &flap->puzzle->work;
  /* Afresh, so that the words are the same whether or not the places were known already. */
  *work = hop_work(2L * WORK_FOR_MEASURES, work->cancellable);
  for (guint index = 0; index < places->len && !work->cancelled; index++) {
    const HopPlace *place = &g_array_index(places, HopPlace, index);
    g_autofree char *message = describe(flap, place);
    HopFinding finding = {HOP_SEVERITY_ERROR, "unreachable", place->object, nullptr,
                          hop_place_point(place, flap)};
    hop_findings_add(findings, flap->puzzle->level, finding, "%s", message);
  }
}
