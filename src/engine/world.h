/* A level arranged for play: its objects sorted along the way forward, so that those near the
 * player are found in constant time. A world keeps no pointer to its level, and any number of
 * threads may read one. */
#pragma once

#include "engine/level.h"

typedef struct {
  HopSpan span;      /* All that it sweeps, along the game's forward axis. */
  HopMilli farthest; /* The greatest span.high on its shelf up to here. */
  HopBox box;
  HopMove move;
  HopMilli launch; /* See hop_object_launch(). */
  HopKind kind;
  gint index; /* Its place in the file. */
} HopBody;

/* Bodies are shelved by length, so that one very long body does not make all that it passes
 * count as near. Most levels use one shelf. */
constexpr int HOP_SHELF_COUNT = 8;

struct HopWorld {
  const HopGame *game;
  HopRules rules;
  HopPoint start;
  HopMilli finish;
  HopPoint goal;
  gint64 shield_ticks;
  gint body_count;
  guint shelves_in_use;
  GArray *shelves[HOP_SHELF_COUNT]; /* Of HopBody, by span.low. */

  /* A maze has these in place of bodies. */
  HopWalls *board;
  GHashTable *coins; /* From a site's number to how many lie there. */
};

HopWorld *hop_world_new(const HopLevel *level);
void hop_world_free(HopWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopWorld, hop_world_free)

/* Adds an object as if it were next in the file. Cheap when it lies ahead of the others. */
void hop_world_append(HopWorld *world, const HopObject *object);

/* Where the last search ended on each shelf. Any value is safe; a recent one is fast. */
typedef struct {
  guint first[HOP_SHELF_COUNT];
} HopBookmark;

/* Walks the bodies whose span touches a range, in no promised order:
 *
 *   HopNear near = hop_near(world, range, &bookmark);
 *   for (const HopBody *body; (body = hop_near_next(&near));) ...
 */
typedef struct {
  const HopWorld *world;
  HopBookmark *bookmark;
  HopSpan range;
  guint next_shelf;
  const HopBody *body, *end;
} HopNear;

static inline HopNear hop_near(const HopWorld *world, HopSpan range, HopBookmark *bookmark) {
  return (HopNear){.world = world, .bookmark = bookmark, .range = range};
}

/* The first body of `shelf` whose `farthest` is at least `low`. */
guint hop_shelf_search(const GArray *shelf, HopMilli low, guint guess);

static inline const HopBody *hop_near_next(HopNear *near) {
  for (;;) {
    while (near->body != near->end && near->body->span.low <= near->range.high) {
      const HopBody *body = near->body++;
      if (body->span.high >= near->range.low)
        return body;
    }
    if (near->next_shelf == near->world->shelves_in_use)
      return nullptr;
    const GArray *shelf = near->world->shelves[near->next_shelf];
    guint *first = &near->bookmark->first[near->next_shelf++];
    if (shelf->len == 0)
      continue;
    const HopBody *bodies = &g_array_index(shelf, HopBody, 0);
    if (*first >= shelf->len || bodies[*first].farthest < near->range.low ||
        (*first > 0 && bodies[*first - 1].farthest >= near->range.low))
      *first = hop_shelf_search(shelf, near->range.low, *first);
    near->body = bodies + *first;
    near->end = bodies + shelf->len;
  }
}

static inline HopBox hop_body_at(const HopBody *body, gint64 tick) {
  return hop_box_at_tick(body->box, &body->move, tick);
}

/* Whether the boxes touch in x, across the seam too if the field is a ring. */
static inline bool hop_world_touch_in_x(const HopWorld *world, HopBox a, HopBox b) {
  if (!world->game->ring)
    return hop_spans_touch(hop_box_span(a, HOP_AXIS_X), hop_box_span(b, HOP_AXIS_X));
  HopMilli ahead = hop_mod(b.x - a.x, world->rules.width);
  return ahead <= a.width || world->rules.width - ahead <= b.width;
}

static inline bool hop_world_touch(const HopWorld *world, HopBox a, HopBox b) {
  return hop_spans_touch(hop_box_span(a, HOP_AXIS_Y), hop_box_span(b, HOP_AXIS_Y)) &&
         hop_world_touch_in_x(world, a, b);
}

/* Whether a player at `player` touches the deadly part of a hazard that stands at `box`. */
bool hop_world_harms(const HopWorld *world, HopKind kind, HopBox box, HopBox player);
