#include "engine/world.h"

constexpr HopMilli FIRST_SHELF_LENGTH = HOP_PX(512);
constexpr int SHELF_GROWTH = 8;

static HopBody *body_on(const GArray *shelf, guint place) {
  return &g_array_index(shelf, HopBody, place);
}

/* Puts the object at the end of its shelf, which is returned. */
static GArray *shelve(HopWorld *world, const HopObject *object) {
  HopBody body = {
      .span = hop_box_span(hop_object_sweep(object), world->game->forward),
      .box = object->box,
      .move = object->move,
      .launch = hop_object_launch(object, &world->rules),
      .kind = object->kind,
      .index = world->body_count++,
  };
  guint shelf = 0;
  for (HopMilli longest = FIRST_SHELF_LENGTH;
       shelf < HOP_SHELF_COUNT - 1 && body.span.high - body.span.low > longest;
       longest *= SHELF_GROWTH)
    shelf++;
  world->shelves_in_use = MAX(world->shelves_in_use, shelf + 1);
  return g_array_append_val(world->shelves[shelf], body);
}

static int compare_bodies(gconstpointer a, gconstpointer b) {
  HopMilli first = ((const HopBody *)a)->span.low, second = ((const HopBody *)b)->span.low;
  return (first > second) - (first < second);
}

static bool is_sorted(const GArray *shelf) {
  for (guint place = 1; place < shelf->len; place++) {
    if (compare_bodies(body_on(shelf, place - 1), body_on(shelf, place)) > 0)
      return false;
  }
  return true;
}

static void measure_from(GArray *shelf, guint place) {
  HopMilli farthest = place > 0 ? body_on(shelf, place - 1)->farthest : G_MININT64;
  for (; place < shelf->len; place++) {
    farthest = MAX(farthest, body_on(shelf, place)->span.high);
    body_on(shelf, place)->farthest = farthest;
  }
}

HopWorld *hop_world_new(const HopLevel *level) {
  HopWorld *world = g_new(HopWorld, 1);
  *world = (HopWorld){
      .game = level->game,
      .rules = level->rules,
      .start = level->start,
      .finish = level->finish,
      .goal = level->goal,
      .shield_ticks = hop_rules_ticks(&level->rules, HOP_SHIELD_MS),
  };
  for (guint shelf = 0; shelf < HOP_SHELF_COUNT; shelf++) {
    guint expected = shelf == 0 ? level->objects->len : 0;
    world->shelves[shelf] = g_array_sized_new(FALSE, FALSE, sizeof(HopBody), expected);
  }
  if (level->game->arrange != nullptr) {
    level->game->arrange(world, level);
    return world;
  }
  for (guint index = 0; index < level->objects->len; index++)
    shelve(world, hop_level_object(level, index));
  for (guint shelf = 0; shelf < world->shelves_in_use; shelf++) {
    if (!is_sorted(world->shelves[shelf]))
      g_array_sort(world->shelves[shelf], compare_bodies);
    measure_from(world->shelves[shelf], 0);
  }
  return world;
}

void hop_world_free(HopWorld *world) {
  for (guint shelf = 0; shelf < HOP_SHELF_COUNT; shelf++)
    g_array_unref(world->shelves[shelf]);
  g_clear_pointer(&world->board, hop_walls_unref);
  g_clear_pointer(&world->coins, g_hash_table_unref);
  g_free(world);
}

void hop_world_append(HopWorld *world, const HopObject *object) {
  GArray *shelf = shelve(world, object);
  guint place = shelf->len - 1;
  HopBody body = *body_on(shelf, place);
  for (; place > 0 && compare_bodies(body_on(shelf, place - 1), &body) > 0; place--)
    *body_on(shelf, place) = *body_on(shelf, place - 1);
  *body_on(shelf, place) = body;
  measure_from(shelf, place);
}

guint hop_shelf_search(const GArray *shelf, HopMilli low, guint guess) {
  /* Widen from the guess before halving, so that the cost follows the distance moved. */
  guint from = MIN(guess, shelf->len), to = from;
  for (guint stride = 1; from > 0 && body_on(shelf, from - 1)->farthest >= low; stride *= 2)
    from -= MIN(stride, from);
  for (guint stride = 1; to < shelf->len && body_on(shelf, to)->farthest < low; stride *= 2)
    to += MIN(stride, shelf->len - to);
  while (from < to) {
    guint middle = from + (to - from) / 2;
    if (body_on(shelf, middle)->farthest < low)
      from = middle + 1;
    else
      to = middle;
  }
  return from;
}

bool hop_world_harms(const HopWorld *world, HopKind kind, HopBox box, HopBox player) {
  if (hop_kinds[kind].touch != HOP_TOUCH_OPENING)
    return hop_world_touch(world, box, player);

  HopAxis forward = world->game->forward, across = hop_other_axis(forward);
  if (!hop_spans_touch(hop_box_span(box, forward), hop_box_span(player, forward)))
    return false;
  HopSpan opening = hop_box_span(box, across), body = hop_box_span(player, across);
  HopMilli room = opening.high - opening.low, margin = body.low - opening.low;
  if (world->game->ring) {
    if (room >= world->rules.width)
      return false;
    margin = hop_mod(margin, world->rules.width);
  }
  return margin <= 0 || margin + (body.high - body.low) >= room;
}
