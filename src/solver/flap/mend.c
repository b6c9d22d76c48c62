/* What might open a place, and whether it does. */
#include "solver/flap/mend.h"

#include "solver/flap/tester.h"
#include "solver/repair.h"

constexpr HopMilli PIXEL = HOP_PX(1);
/* How much to each side of a place is run in the engine. */
constexpr int PROOF_TICKS = 2048;

const HopBox hop_move_down = {.y = -PIXEL}, hop_move_up = {.y = PIXEL};
const HopBox hop_widen_down = {.y = -PIXEL, .height = PIXEL}, hop_widen_up = {.height = PIXEL};
static const HopBox move_back = {.x = -PIXEL}, move_on = {.x = PIXEL};
static const HopBox widen_both = {.y = -PIXEL, .height = 2 * PIXEL};

gint64 hop_most_pixels(const HopLevel *level, gint object) {
  HopMilli span = MAX(level->rules.height, ABS(level->start.y));
  if (object != HOP_NO_OBJECT) {
    HopBox sweep = hop_object_sweep(hop_level_object(level, object));
    span += ABS(sweep.y) + sweep.height;
  }
  return span / PIXEL + 1;
}

static const HopPlace *place_of(HopFlapSolver *flap, const HopFinding *finding) {
  const GArray *places = hop_flap_places(flap);
  for (guint index = 0; index < places->len; index++) {
    const HopPlace *place = &g_array_index(places, HopPlace, index);
    if (place->object == finding->object && hop_place_point(place, flap).x == finding->at.x)
      return place;
  }
  return nullptr;
}

static void suggest_object(const HopLevel *level, gint object, GArray *nudges) {
  gint64 most = hop_most_pixels(level, object), view = level->rules.width / PIXEL;
  hop_nudges_add(nudges, HOP_REPAIR_OBJECT, object, hop_move_down, most);
  hop_nudges_add(nudges, HOP_REPAIR_OBJECT, object, hop_move_up, most);
  if (hop_level_object(level, object)->kind == HOP_KIND_PIPE) {
    hop_nudges_add(nudges, HOP_REPAIR_OBJECT, object, hop_widen_down, most);
    hop_nudges_add(nudges, HOP_REPAIR_OBJECT, object, hop_widen_up, most);
    hop_nudges_add(nudges, HOP_REPAIR_OBJECT, object, widen_both, most);
  }
  hop_nudges_add(nudges, HOP_REPAIR_OBJECT, object, move_on, view);
  hop_nudges_add(nudges, HOP_REPAIR_OBJECT, object, move_back, view);
}

/* The stretch that a repair is to open: the place's clearing, or less if that holds another fault,
 * which this one hid and which is then the next to be reported. */
static HopSpan choose_stretch(HopFlapSolver *flap, const HopPlace *place) {
  HopSpan all = place->clearing;
  gint64 passed = CLAMP(hop_place_ticks_of_culprit(place, flap).high, place->ticks.high, all.high);
  HopSpan choices[] = {all, {all.low, passed}, {place->ticks.low, passed}};
  for (gsize choice = 0; choice < G_N_ELEMENTS(choices); choice++) {
    if (place->object == HOP_NO_OBJECT ||
        hop_flap_opens_without(flap, choices[choice], place->object))
      return choices[choice];
  }
  return place->ticks;
}

void hop_flap_suggest(gpointer self, const HopFinding *finding, GArray *nudges) {
  HopFlapSolver *flap = self;
  const HopLevel *level = flap->puzzle->level;
  const HopPlace *place = place_of(flap, finding);
  if (place == nullptr)
    return;
  g_clear_pointer(&flap->tester, hop_tester_free);
  flap->tester = hop_tester_new(choose_stretch(flap, place), &flap->puzzle->work);
  if (place->object != HOP_NO_OBJECT)
    suggest_object(level, place->object, nudges);
  if (place->before != HOP_NO_OBJECT)
    suggest_object(level, place->before, nudges);
  if (place->ticks.low == 0) {
    gint64 most = hop_most_pixels(level, HOP_NO_OBJECT);
    hop_nudges_add(nudges, HOP_REPAIR_START, HOP_NO_OBJECT, hop_move_up, most);
    hop_nudges_add(nudges, HOP_REPAIR_START, HOP_NO_OBJECT, hop_move_down, most);
  }
  /* Only where no object is to blame: to cut a level short of an obstacle does not mend it. */
  if (place->object == HOP_NO_OBJECT && place->clearing.high == G_MAXINT64) {
    hop_nudges_add(nudges, HOP_REPAIR_FINISH, HOP_NO_OBJECT, hop_move_down,
                   (level->finish - MAX(level->start.x, 0)) / PIXEL - 1);
  }
}

/* Whether an object was moved out of the tested stretch, and may be in the way elsewhere. */
static bool has_strayed(HopFlapSolver *flap, gint object, const HopLevel *trial) {
  if (object == HOP_NO_OBJECT)
    return false;
  HopCourse *course = &flap->prover->course;
  HopBox was = hop_object_sweep(hop_level_object(flap->puzzle->level, object));
  HopBox is = hop_object_sweep(hop_level_object(trial, object));
  HopSpan ticks = hop_course_ticks(course, hop_box_span(is, HOP_AXIS_X));
  HopSpan tested = hop_tester_ticks(flap->tester);
  return is.x != was.x && (ticks.low < tested.low || ticks.high > MIN(tested.high, course->end));
}

bool hop_flap_opens(gpointer self, const HopFinding *finding, const HopLevel *trial) {
  HopFlapSolver *flap = self;
  const HopPlace *place = place_of(flap, finding);
  if (has_strayed(flap, place->object, trial) || has_strayed(flap, place->before, trial))
    return false;
  return hop_tester_passes(flap->tester, trial) &&
         hop_tester_confirms(flap->tester, (HopSpan){place->ticks.low - PROOF_TICKS,
                                                     place->ticks.high + PROOF_TICKS});
}
