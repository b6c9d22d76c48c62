#include "solver/jump/places.h"

#include <stdlib.h>

gint64 jump_gcd(gint64 a, gint64 b) {
  return b == 0 ? a : jump_gcd(b, a % b);
}

JumpRing jump_ring_exact(const HopWorld *world) {
  const HopRules *rules = &world->rules;
  gint64 cells = rules->width / jump_gcd(rules->width, rules->speed);
  return (JumpRing){rules->width, world->start.x, rules->speed, cells, 1};
}

JumpRing jump_ring_smooth(const HopWorld *world) {
  const HopRules *rules = &world->rules;
  HopMilli pitch = jump_gcd(rules->width, rules->speed);
  return (JumpRing){rules->width, world->start.x, pitch, rules->width / pitch,
                    rules->speed / pitch};
}

/* The k for which k × `value` is 1, modulo `modulus`, with which it shares no factor. */
static gint64 inverse(gint64 value, gint64 modulus) {
  value %= modulus;
  return value <= 1 ? value : modulus - (inverse(modulus, value) * modulus - 1) / value;
}

gint64 jump_ring_cell(const JumpRing *ring, HopMilli x) {
  HopMilli spacing = ring->width / ring->cells;
  gint64 in_order = hop_mod(x - ring->origin + spacing / 2, ring->width) / spacing;
  return in_order * inverse(ring->pitch / spacing, ring->cells) % ring->cells;
}

/* A set in the making. Nothing else may be taken from its pool until it is finished. */
typedef struct {
  JumpRun *runs;
  guint count;
} Draft;

static Draft draft_begin(JumpPool *pool, gsize most_runs) {
  return (Draft){jump_pool_peek(pool, most_runs * sizeof(JumpRun)), 0};
}

/* Runs come in order of `first`, and may overlap. */
static void draft_add(Draft *draft, gint64 first, gint64 last) {
  if (draft->count > 0 && first <= draft->runs[draft->count - 1].last + 1) {
    JumpRun *latest = &draft->runs[draft->count - 1];
    latest->last = MAX(latest->last, last);
  } else {
    draft->runs[draft->count++] = (JumpRun){first, last};
  }
}

static JumpPlaces draft_finish(JumpPool *pool, Draft draft) {
  jump_pool_take(pool, draft.count * sizeof(JumpRun));
  return (JumpPlaces){draft.runs, draft.count};
}

JumpPlaces jump_places_run(JumpPool *pool, gint64 first, gint64 last) {
  Draft draft = draft_begin(pool, 1);
  draft_add(&draft, first, last);
  return draft_finish(pool, draft);
}

JumpPlaces jump_places_copy(JumpPool *pool, JumpPlaces places) {
  places.runs = jump_pool_copy(pool, places.runs, places.count * sizeof(JumpRun));
  return places;
}

JumpPlaces jump_places_widen(JumpPool *pool, const JumpRing *ring, JumpPlaces places,
                             gint64 ticks) {
  if (ticks == 0 || places.count == 0 || jump_places_is_full(ring, places))
    return places;
  gint64 by = MIN(ticks * ring->stride, ring->cells), end = ring->cells - 1;
  gint64 lowest = places.runs[0].first - by, highest = places.runs[places.count - 1].last + by;
  Draft draft = draft_begin(pool, places.count + 2);
  if (highest > end)
    draft_add(&draft, 0, highest - ring->cells);
  gint64 wrapped = lowest + ring->cells;
  for (guint index = 0; index < places.count && places.runs[index].first - by <= wrapped; index++)
    draft_add(&draft, MAX(places.runs[index].first - by, 0),
              MIN(places.runs[index].last + by, end));
  if (lowest < 0)
    draft_add(&draft, wrapped, end);
  return draft_finish(pool, draft);
}

JumpPlaces jump_places_within(JumpPool *pool, const JumpRing *ring, JumpPlaces places,
                              JumpArc arc) {
  if (arc.length < 0 || places.count == 0)
    return (JumpPlaces){};
  if (arc.length >= ring->width - 1)
    return places;

  /* A run meets the arc once a lap, and once more. */
  gint64 extent = places.runs[places.count - 1].last - places.runs[0].first;
  gint64 laps = MIN(extent, extent * ring->pitch / ring->width);
  Draft draft = draft_begin(pool, laps + 2 * (gsize)places.count);
  HopMilli origin = ring->origin - arc.low;
  for (guint index = 0; index < places.count; index++) {
    JumpRun run = places.runs[index];
    for (gint64 cell = run.first; cell <= run.last;) {
      HopMilli into = hop_mod(origin + cell * ring->pitch, ring->width);
      if (into > arc.length) {
        cell += (ring->width - into + ring->pitch - 1) / ring->pitch;
        continue;
      }
      gint64 last = cell + (arc.length - into) / ring->pitch;
      draft_add(&draft, cell, MIN(last, run.last));
      cell = last + 1;
    }
  }
  return draft_finish(pool, draft);
}

JumpPlaces jump_places_without(JumpPool *pool, const JumpRing *ring, JumpPlaces places,
                               JumpArc arc) {
  JumpArc rest = {arc.low + arc.length + 1, ring->width - arc.length - 2};
  return jump_places_within(pool, ring, places, rest);
}

JumpPlaces jump_places_union(JumpPool *pool, JumpPlaces a, JumpPlaces b) {
  Draft draft = draft_begin(pool, a.count + b.count);
  for (guint in_a = 0, in_b = 0; in_a < a.count || in_b < b.count;) {
    bool from_a = in_b == b.count || (in_a < a.count && a.runs[in_a].first < b.runs[in_b].first);
    JumpRun run = from_a ? a.runs[in_a++] : b.runs[in_b++];
    draft_add(&draft, run.first, run.last);
  }
  return draft_finish(pool, draft);
}

JumpPlaces jump_places_common(JumpPool *pool, JumpPlaces a, JumpPlaces b) {
  Draft draft = draft_begin(pool, a.count + b.count);
  for (guint in_a = 0, in_b = 0; in_a < a.count && in_b < b.count;) {
    JumpRun one = a.runs[in_a], other = b.runs[in_b];
    if (one.first <= other.last && other.first <= one.last)
      draft_add(&draft, MAX(one.first, other.first), MIN(one.last, other.last));
    if (one.last < other.last)
      in_a++;
    else
      in_b++;
  }
  return draft_finish(pool, draft);
}

bool jump_places_contain(JumpPlaces whole, JumpPlaces part) {
  guint at = 0;
  for (guint index = 0; index < part.count; index++) {
    JumpRun run = part.runs[index];
    while (at < whole.count && whole.runs[at].last < run.last)
      at++;
    if (at == whole.count || whole.runs[at].first > run.first)
      return false;
  }
  return true;
}

static int compare_firsts(const void *a, const void *b) {
  return ((const JumpRun *)a)->first - ((const JumpRun *)b)->first;
}

static int longest_first(const void *a, const void *b) {
  const JumpRun *one = a, *other = b;
  int longer = (other->last - other->first) - (one->last - one->first);
  return longer != 0 ? longer : compare_firsts(a, b);
}

JumpPlaces jump_places_thin(JumpPool *pool, JumpPlaces places, guint most) {
  if (places.count <= most)
    return places;
  JumpRun *runs = jump_pool_copy(pool, places.runs, places.count * sizeof(JumpRun));
  qsort(runs, places.count, sizeof *runs, longest_first);
  qsort(runs, most, sizeof *runs, compare_firsts);
  return (JumpPlaces){runs, most};
}

HopSpan jump_places_stretch(const JumpRing *ring, JumpPlaces places, guint index) {
  guint last = places.count - 1;
  JumpRun head = places.runs[0], tail = places.runs[last];
  if (last > 0 && (index == 0 || index == last) && head.first == 0 && tail.last == ring->cells - 1)
    return (HopSpan){tail.first, head.last + ring->cells};
  return (HopSpan){places.runs[index].first, places.runs[index].last};
}

gint64 jump_places_room(const JumpRing *ring, JumpPlaces places) {
  gint64 room = 0;
  for (guint index = 0; index < places.count; index++) {
    HopSpan stretch = jump_places_stretch(ring, places, index);
    room = MAX(room, stretch.high - stretch.low + 1);
  }
  return room;
}
