#include "solver/flap/places.h"

#include "solver/flap/tester.h"

constexpr int FIRST_PROBE_TICKS = 32;
constexpr int MOST_SUSPECTS = 8;
/* In a level with thousands of places, those past this much work are located only roughly. */
constexpr int WORK_FOR_PROBES = 10000000;

static bool may_probe(const HopFlapSolver *flap) {
  return flap->puzzle->work.spent < WORK_FOR_PROBES && !hop_work_is_over(&flap->puzzle->work);
}

static bool anyone_survives(HopProver *prover, HopSpan ticks) {
  HopLean lean = hop_table_terms(prover->table)->lean;
  HopTerms terms = {lean == HOP_LEAN_EXACT ? lean : HOP_LEAN_LENIENT, .ticks = ticks};
  return hop_table_fill_once(&prover->course, terms).wins;
}

/* The first of `ticks` that nobody lives through, given that nobody lives through them all. */
static gint64 find_last_death(HopProver *prover, HopSpan ticks) {
  gint64 lived = ticks.low, died = ticks.high;
  for (gint64 stride = FIRST_PROBE_TICKS; died - lived > 1; stride *= 2) {
    gint64 tick = lived + MIN(stride, (died - lived) / 2);
    if (anyone_survives(prover, (HopSpan){ticks.low, tick}))
      lived = tick;
    else
      died = tick;
    stride = MIN(stride, died - lived);
  }
  return died;
}

HopSpan hop_place_ticks_of_culprit(const HopPlace *place, const HopFlapSolver *flap) {
  if (place->object == HOP_NO_OBJECT)
    return place->ticks;
  HopBox sweep = hop_object_sweep(hop_level_object(flap->puzzle->level, place->object));
  return hop_course_ticks(&flap->prover->course, hop_box_span(sweep, HOP_AXIS_X));
}

static int compare_indexes(gconstpointer a, gconstpointer b) {
  return *(const gint *)a - *(const gint *)b;
}

HopLevel *hop_flap_crop(HopFlapSolver *flap, HopSpan ticks, gint *object) {
  HopCourse *course = &flap->prover->course;
  g_autoptr(GArray) indexes = g_array_new(FALSE, FALSE, sizeof(gint));
  HopNear near =
      hop_course_near(course, (HopSpan){ticks.low - course->memory, MIN(ticks.high, course->end)});
  for (const HopBody *body; (body = hop_near_next(&near));)
    g_array_append_val(indexes, body->index);
  g_array_sort(indexes, compare_indexes);

  HopLevel *level = hop_level_copy_without_objects(flap->puzzle->level);
  gint sought = *object;
  for (guint place = 0; place < indexes->len; place++) {
    gint index = g_array_index(indexes, gint, place);
    HopObject copy = hop_object_copy(hop_level_object(flap->puzzle->level, index));
    g_array_append_val(level->objects, copy);
    if (index == sought)
      *object = (gint)place;
  }
  return level;
}

bool hop_flap_opens_without(HopFlapSolver *flap, HopSpan ticks, gint object) {
  g_autoptr(HopLevel) level = hop_flap_crop(flap, ticks, &object);
  g_array_remove_index(level->objects, object);
  g_autoptr(HopTester) tester = hop_tester_new(ticks, &flap->puzzle->work);
  return hop_tester_passes(tester, level);
}

typedef struct {
  const HopBody *body;
  HopSpan ticks; /* When it is met, within the place. */
} Suspect;

/* The one met last comes first. */
static int compare_suspects(gconstpointer a, gconstpointer b) {
  const Suspect *first = a, *second = b;
  if (first->ticks.high != second->ticks.high)
    return first->ticks.high > second->ticks.high ? -1 : 1;
  if (first->body->span.low != second->body->span.low)
    return first->body->span.low > second->body->span.low ? -1 : 1;
  return first->body->index - second->body->index;
}

static GArray *list_suspects(HopCourse *course, HopSpan ticks) {
  GArray *suspects = g_array_new(FALSE, FALSE, sizeof(Suspect));
  HopNear near = hop_course_near(course, ticks);
  for (const HopBody *body; (body = hop_near_next(&near)) && hop_work_spend(course->work, 1);) {
    Suspect suspect = {body, hop_course_ticks(course, body->span)};
    suspect.ticks.high = MIN(suspect.ticks.high, ticks.high);
    if (hop_kind_is_hazard(body->kind))
      g_array_append_val(suspects, suspect);
  }
  g_array_sort(suspects, compare_suspects);
  return suspects;
}

/* Blames the last hazard without which the place would be open. */
static void lay_blame(HopFlapSolver *flap, HopPlace *place) {
  g_autoptr(GArray) list = list_suspects(&flap->prover->course, place->ticks);
  const Suspect *suspects = (gconstpointer)list->data;
  guint present = 0, culprit = 0;
  while (present < list->len && suspects[present].ticks.high == place->ticks.high)
    present++;
  bool is_plain = present == 1 && suspects[0].body->kind == HOP_KIND_PIPE;
  if (!is_plain && may_probe(flap)) {
    guint tried = MIN(list->len, MOST_SUSPECTS);
    while (culprit < tried &&
           !hop_flap_opens_without(flap, place->ticks, suspects[culprit].body->index))
      culprit++;
    if (culprit == tried)
      culprit = present > 0 ? 0 : list->len;
  }
  place->object = culprit < list->len ? suspects[culprit].body->index : HOP_NO_OBJECT;
  place->before = culprit + 1 < list->len ? suspects[culprit + 1].body->index : HOP_NO_OBJECT;
}

/* Without probing: the first hazard to begin after the barrier is the likeliest end. */
static gint64 guess_last_death(HopCourse *course, HopSpan ticks) {
  for (gint64 tick = ticks.low + 1; tick < ticks.high; tick++) {
    if (hop_scenery_moment(hop_course_scenery(course, tick), tick)->hazard_begins)
      return tick;
  }
  return ticks.high;
}

/* Nobody who is alive at the first of `ticks` lives through them. */
static void add_place(HopFlapSolver *flap, HopSpan ticks) {
  HopCourse *course = &flap->prover->course;
  HopPlace place = {ticks, HOP_WHOLE_COURSE};
  HopBand gap = hop_scenery_moment(hop_course_scenery(course, ticks.low), ticks.low)->gap;
  bool is_shut = ticks.low > 0 && gap.low > gap.high;
  if (may_probe(flap) &&
      (!is_shut || anyone_survives(flap->prover, (HopSpan){ticks.low, ticks.low + 1})))
    place.ticks.high = find_last_death(flap->prover, ticks);
  else
    place.ticks.high = is_shut ? ticks.low : guess_last_death(course, ticks);
  lay_blame(flap, &place);

  GArray *places = flap->places;
  HopPlace *last = places->len > 0 ? &g_array_index(places, HopPlace, places->len - 1) : nullptr;
  if (last != nullptr && last->object == place.object) {
    last->ticks.high = place.ticks.high;
    return;
  }
  if (last != nullptr) {
    /* Short of both, as nobody may be alive at the very tick; but through all of what is to blame,
     * unless the next is already in the way. */
    gint64 passed = hop_place_ticks_of_culprit(last, flap).high;
    gint64 next_met = hop_place_ticks_of_culprit(&place, flap).low;
    last->clearing.high =
        MAX(MAX(place.ticks.low, MIN(passed + 1, next_met)) - 1, last->ticks.high);
    place.clearing.low = MIN(last->ticks.high + 1, place.ticks.low);
  }
  g_array_append_val(places, place);
}

const GArray *hop_flap_places(HopFlapSolver *flap) {
  if (flap->places != nullptr)
    return flap->places;
  flap->places = g_array_new(FALSE, FALSE, sizeof(HopPlace));
  g_autoptr(GArray) losses = hop_prover_list_losses(flap->prover, G_MAXUINT);
  flap->puzzle->work = hop_work(2L * WORK_FOR_PROBES, flap->puzzle->work.cancellable);
  for (guint place = 0; place < losses->len && !flap->puzzle->work.cancelled; place++)
    add_place(flap, g_array_index(losses, HopSpan, place));
  return flap->places;
}

HopPoint hop_place_point(const HopPlace *place, const HopFlapSolver *flap) {
  const HopLevel *level = flap->puzzle->level;
  HopMilli x = hop_course_x(&flap->prover->course, place->ticks.high);
  if (place->object == HOP_NO_OBJECT)
    return (HopPoint){hop_course_x(&flap->prover->course, place->ticks.low), level->start.y};
  HopBox box = hop_level_object(level, place->object)->box;
  /* Along a long object, it is where the trouble is. */
  HopMilli margin = MIN(box.width, level->rules.width) / 2;
  return (HopPoint){CLAMP(x, box.x + margin, box.x + box.width - margin), hop_box_middle(box).y};
}
