/* Says in a designer's words why a place cannot be passed, and what might open it. */
#include "solver/flap/places.h"
#include "solver/flap/tester.h"
#include "solver/repair.h"

#include <glib/gi18n.h>

#define PIXEL HOP_PX(1)
/* How much of the flight up to a place has a say in its measurements, and is run in the engine. */
#define APPROACH_TICKS 256
#define PROOF_TICKS 2048
/* Places past this much work are named without measurements. */
#define WORK_FOR_MEASURES 6000000

static const HopBox move_down = {.y = -PIXEL}, move_up = {.y = PIXEL};
static const HopBox move_back = {.x = -PIXEL}, move_on = {.x = PIXEL};
static const HopBox widen_down = {.y = -PIXEL, .height = PIXEL}, widen_up = {.height = PIXEL};
static const HopBox widen_both = {.y = -PIXEL, .height = 2 * PIXEL};

/* Beyond this, a vertical change of the object makes no difference. */
static gint64 most_pixels(const HopLevel *level, gint object) {
  HopMilli span = MAX(level->rules.height, ABS(level->start.y));
  if (object != HOP_NO_OBJECT) {
    HopBox sweep = hop_object_sweep(hop_level_object(level, object));
    span += ABS(sweep.y) + sweep.height;
  }
  return span / PIXEL + 1;
}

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
  HopBox sweep = hop_object_sweep(hop_level_object(flap->puzzle->level, place->object));
  gint64 passed = hop_course_ticks(&flap->prover->course, hop_box_span(sweep, HOP_AXIS_X)).high;
  HopSpan ticks = {MAX(place->ticks.low - APPROACH_TICKS, place->clearing.low),
                   MIN(MAX(passed, place->ticks.high), place->clearing.high)};
  gint pipe = place->object;
  g_autoptr(HopLevel) level = hop_flap_crop(flap, ticks, &pipe);
  g_autoptr(HopTester) tester = hop_tester_new(ticks, work);

  Measure measure = {UNMEASURED, most_pixels(level, pipe) + 1};
  for (Flaw flaw = TOO_HIGH; flaw <= TOO_LOW; flaw++) {
    HopNudge nudge = {HOP_REPAIR_OBJECT, pipe, flaw == TOO_HIGH ? widen_down : widen_up,
                      measure.pixels - 1};
    if (passes_with(tester, level, pipe, nudge.step, nudge.most))
      measure = (Measure){flaw, hop_nudge_search(&nudge, level, hop_tester_passes, tester)};
  }
  if (measure.flaw != UNMEASURED &&
      !passes_with(tester, level, pipe, measure.flaw == TOO_HIGH ? move_down : move_up,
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
  *work = hop_work(2 * WORK_FOR_MEASURES, work->cancellable);
  for (guint index = 0; index < places->len && !work->cancelled; index++) {
    const HopPlace *place = &g_array_index(places, HopPlace, index);
    g_autofree char *message = describe(flap, place);
    HopFinding finding = {HOP_SEVERITY_ERROR, "unreachable", place->object, NULL,
                          hop_place_point(place, flap)};
    hop_findings_add(findings, flap->puzzle->level, finding, "%s", message);
  }
}

static const HopPlace *place_of(HopFlapSolver *flap, const HopFinding *finding) {
  const GArray *places = hop_flap_places(flap);
  for (guint index = 0; index < places->len; index++) {
    const HopPlace *place = &g_array_index(places, HopPlace, index);
    if (place->object == finding->object && hop_place_point(place, flap).x == finding->at.x)
      return place;
  }
  return NULL;
}

static void add_nudge(GArray *nudges, HopRepairTarget target, gint object, HopBox step,
                      gint64 most) {
  HopNudge nudge = {target, MAX(object, 0), step, most};
  g_array_append_val(nudges, nudge);
}

static void suggest_object(const HopLevel *level, gint object, GArray *nudges) {
  gint64 most = most_pixels(level, object), view = level->rules.width / PIXEL;
  add_nudge(nudges, HOP_REPAIR_OBJECT, object, move_down, most);
  add_nudge(nudges, HOP_REPAIR_OBJECT, object, move_up, most);
  if (hop_level_object(level, object)->kind == HOP_KIND_PIPE) {
    add_nudge(nudges, HOP_REPAIR_OBJECT, object, widen_down, most);
    add_nudge(nudges, HOP_REPAIR_OBJECT, object, widen_up, most);
    add_nudge(nudges, HOP_REPAIR_OBJECT, object, widen_both, most);
  }
  add_nudge(nudges, HOP_REPAIR_OBJECT, object, move_on, view);
  add_nudge(nudges, HOP_REPAIR_OBJECT, object, move_back, view);
}

void hop_flap_suggest(gpointer self, const HopFinding *finding, GArray *nudges) {
  HopFlapSolver *flap = self;
  const HopLevel *level = flap->puzzle->level;
  const HopPlace *place = place_of(flap, finding);
  if (place == NULL)
    return;
  if (place->object != HOP_NO_OBJECT)
    suggest_object(level, place->object, nudges);
  if (place->before != HOP_NO_OBJECT)
    suggest_object(level, place->before, nudges);
  if (place->ticks.low == 0) {
    gint64 most = most_pixels(level, HOP_NO_OBJECT);
    add_nudge(nudges, HOP_REPAIR_START, HOP_NO_OBJECT, move_up, most);
    add_nudge(nudges, HOP_REPAIR_START, HOP_NO_OBJECT, move_down, most);
  }
  /* Only where no object is to blame: to cut a level short of an obstacle does not mend it. */
  if (place->object == HOP_NO_OBJECT && place->clearing.high == G_MAXINT64) {
    add_nudge(nudges, HOP_REPAIR_FINISH, HOP_NO_OBJECT, move_down,
              (level->finish - MAX(level->start.x, 0)) / PIXEL - 1);
  }
}

/* Whether an object was moved out of the stretch that is tested, and may be in the way elsewhere.
 */
static bool has_strayed(HopFlapSolver *flap, const HopPlace *place, gint object,
                        const HopLevel *trial) {
  if (object == HOP_NO_OBJECT)
    return false;
  HopCourse *course = &flap->prover->course;
  HopBox was = hop_object_sweep(hop_level_object(flap->puzzle->level, object));
  HopBox is = hop_object_sweep(hop_level_object(trial, object));
  HopSpan ticks = hop_course_ticks(course, hop_box_span(is, HOP_AXIS_X));
  return is.x != was.x &&
         (ticks.low < place->clearing.low || ticks.high > MIN(place->clearing.high, course->end));
}

bool hop_flap_opens(gpointer self, const HopFinding *finding, const HopLevel *trial) {
  HopFlapSolver *flap = self;
  const HopPlace *place = place_of(flap, finding);
  if (has_strayed(flap, place, place->object, trial) ||
      has_strayed(flap, place, place->before, trial))
    return false;
  if (flap->tester != NULL && (hop_tester_ticks(flap->tester).low != place->clearing.low ||
                               hop_tester_ticks(flap->tester).high != place->clearing.high))
    g_clear_pointer(&flap->tester, hop_tester_free);
  if (flap->tester == NULL)
    flap->tester = hop_tester_new(place->clearing, &flap->puzzle->work);
  return hop_tester_passes(flap->tester, trial) &&
         hop_tester_confirms(flap->tester, (HopSpan){place->ticks.low - PROOF_TICKS,
                                                     place->ticks.high + PROOF_TICKS});
}
