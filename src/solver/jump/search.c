#include "solver/jump/search.h"

#include "solver/jump/agenda.h"
#include "solver/jump/risk.h"

constexpr int NODE_COST = 6;
/* The height that a fresh shield is worth, to a search that will take any way. */
constexpr int SHIELD_STOREYS = 4;
/* Each return to an object is put off as if it were this part of a storey lower. */
constexpr int VISITS_PER_STOREY = 4;

struct JumpSearch {
  JumpModel model;
  JumpPool pool;    /* The nodes. */
  JumpPool scratch; /* Emptied before each leap; a generous model, whose gates are not wanted, leaps
                       in it. */
  JumpLeap leap;
  JumpAgenda *open;
  GHashTable *seen; /* Of JumpNode, each the first of those alike. */
  JumpNode *newest;
  const JumpNode *leaping, *best, *at_goal;
  JumpExtent extent;
};

/* Of what is used up, in any order. Platforms count only if `counts_platforms`. */
static guint hash_used(JumpUsedList used, bool counts_platforms) {
  guint hash = 0;
  for (guint place = 0; place < used.count; place++) {
    JumpUsed item = used.items[place];
    if (counts_platforms || hop_kinds[item.kind].touch != HOP_TOUCH_NOTHING)
      hash += jump_hash(jump_hash(1, item.index), item.until);
  }
  return hash;
}

static guint hash_moment(const JumpNode *node) {
  const JumpMoment *moment = &node->moment;
  guint hash = jump_hash(jump_hash(jump_hash(jump_hash(0, moment->y), moment->slack), moment->vy),
                         node->phase);
  if (moment->shot != nullptr)
    hash = jump_hash(jump_hash(hash, moment->shot->hits_at - moment->tick),
                     moment->shot->target.index);
  return hash + hash_used(moment->used, !node->is_hasty);
}

static guint node_hash(gconstpointer node) {
  return ((const JumpNode *)node)->hash;
}

static bool shots_are_alike(const JumpMoment *a, const JumpMoment *b) {
  if (a->shot == nullptr || b->shot == nullptr)
    return a->shot == b->shot && a->shot_strayed == b->shot_strayed;
  gint64 later = b->tick - a->tick;
  return a->shot->target.index == b->shot->target.index &&
         a->shot->hits_at + later == b->shot->hits_at &&
         a->shot->y - later * HOP_SHOT_RISE == b->shot->y;
}

static gboolean nodes_are_alike(gconstpointer one, gconstpointer other) {
  const JumpNode *node = one;
  const JumpMoment *a = &node->moment, *b = &((const JumpNode *)other)->moment;
  if (node->phase != ((const JumpNode *)other)->phase || a->y != b->y || a->slack != b->slack ||
      a->vy != b->vy || a->flight != b->flight || a->ran_errand != b->ran_errand ||
      jump_moment_is_settled(a) != jump_moment_is_settled(b) || !shots_are_alike(a, b))
    return false;
  /* In haste it is enough that the hashes agree. */
  return node->is_hasty || jump_used_equal(a->used, b->used);
}

static gint64 shield_left(const JumpMoment *moment) {
  return MAX(moment->shield_until - moment->tick, 0);
}

/* Whether, from the same x, `a` can do all that `b` can. A lower camera nearly always can, but
 * things may be in its way that a higher one has left behind. */
static bool covers(const JumpNode *a, const JumpNode *b) {
  return a->risk <= b->risk && shield_left(&a->moment) >= shield_left(&b->moment) &&
         a->moment.camera.low <= b->moment.camera.low &&
         (a->is_hasty || a->moment.camera.high >= b->moment.camera.high);
}

static gint64 promise_of(const JumpModel *model, const JumpMoment *moment) {
  HopMilli height = MIN(jump_moment_apex(moment, &model->field->world->rules), model->goal);
  if (model->caution == 0)
    height += SHIELD_STOREYS * model->field->storey * shield_left(moment) /
              model->field->world->shield_ticks;
  if (model->errand == nullptr)
    return height;
  return moment->ran_errand ? height + 2 * model->field->storey
                            : MIN(height, model->errand->span.high);
}

/* To be back at an object is nothing new, unless with a shield, a kill or the errand done. */
static void enqueue(JumpSearch *search, JumpNode *node) {
  const JumpMoment *moment = &node->moment;
  guint kind = jump_hash(jump_hash(moment->cause, moment->object), hash_used(moment->used, false));
  kind = jump_hash(kind, (shield_left(moment) > 0) + 2 * moment->ran_errand +
                             4 * (moment->shot != nullptr));
  jump_agenda_add(search->open, node, kind, promise_of(&search->model, moment) - node->risk);
}

static JumpNode *keep(JumpSearch *search, const JumpNode *node) {
  JumpNode *kept = jump_pool_copy(&search->pool, node, sizeof *node);
  if (node->parent == nullptr)
    kept->moment = jump_moment_copy(&search->pool, &node->moment);
  kept->met = kept->moment.places;
  kept->older = search->newest;
  return search->newest = kept;
}

/* The first of the nodes alike to `node`, or nullptr. */
static JumpNode *look_up(const JumpSearch *search, JumpNode *node) {
  gint64 cycle = search->model.cycle;
  node->phase = cycle == JUMP_ENDLESS_CYCLE ? node->moment.tick : node->moment.tick % cycle;
  node->is_hasty = search->model.is_hasty;
  node->hash = hash_moment(node);
  search->model.field->work->spent += NODE_COST + node->moment.used.count;
  return g_hash_table_lookup(search->seen, node);
}

static void offer(JumpSearch *search, JumpNode *node) {
  HopWork *work = search->model.field->work;
  JumpNode *first = look_up(search, node), *twin = nullptr;
  for (JumpNode *other = first; other != nullptr; other = other->alike) {
    work->spent += 1 + other->met.count / 4;
    if (!covers(other, node))
      continue;
    if (jump_places_contain(other->met, node->moment.places))
      return;
    if (covers(node, other))
      twin = other;
  }

  if (twin != nullptr) {
    twin->met = jump_places_union(&search->pool, twin->met, node->moment.places);
    if (!search->model.is_faithful) {
      twin->moment.places = twin->met;
      if (twin->is_done)
        enqueue(search, twin);
      twin->is_done = false;
      return;
    }
  }
  JumpNode *kept = keep(search, node);
  if (first == nullptr) {
    g_hash_table_add(search->seen, kept);
  } else {
    kept->alike = first->alike;
    first->alike = kept;
  }
  enqueue(search, kept);
}

static bool is_full(const JumpSearch *search) {
  return search->pool.size + jump_agenda_size(search->open) > JUMP_MOST_POOL_SIZE ||
         search->scratch.size > JUMP_MOST_POOL_SIZE;
}

static bool visit(gpointer data, const JumpMoment *moment, const JumpGate *gate) {
  JumpSearch *search = data;
  JumpNode node = {*moment};
  if (search->model.is_faithful) {
    node.parent = search->leaping;
    node.gate = gate;
    node.risk = node.parent->risk + jump_risk(&search->model, &search->scratch, moment, gate);
  }
  if (moment->cause == JUMP_CAUSE_GOAL)
    search->at_goal = keep(search, &node);
  else
    offer(search, &node);
  return !is_full(search);
}

JumpSearch *jump_search_new(const JumpModel *model) {
  JumpSearch *search = g_new0(JumpSearch, 1);
  search->model = *model;
  search->leap = (JumpLeap){&search->model, model->is_faithful ? &search->pool : &search->scratch,
                            visit, search};
  search->open = jump_agenda_new(model->field->storey / VISITS_PER_STOREY);
  search->seen = g_hash_table_new(node_hash, nodes_are_alike);
  search->extent = (JumpExtent){G_MININT64, nullptr, G_MININT64, G_MININT64, HOP_NO_OBJECT};
  return search;
}

void jump_search_free(JumpSearch *search) {
  jump_pool_clear(&search->pool);
  jump_pool_clear(&search->scratch);
  jump_leap_clear(&search->leap);
  jump_agenda_free(search->open);
  g_hash_table_unref(search->seen);
  g_free(search);
}

bool jump_search_add(JumpSearch *search, const JumpMoment *moment) {
  offer(search, &(JumpNode){*moment});
  return !is_full(search);
}

JumpSearch *jump_search_from(const JumpModel *model, const JumpMoment *origin) {
  JumpSearch *search = jump_search_new(model);
  jump_search_add(search, origin);
  return search;
}

/* Returns whether the leap got higher than any before. */
static bool expand(JumpSearch *search, JumpNode *node) {
  JumpExtent *extent = &search->extent;
  const JumpMoment *moment = &node->moment;
  JumpLeap *leap = &search->leap;
  node->is_done = true;
  search->leaping = node;
  jump_pool_empty(&search->scratch);
  jump_leap(leap, moment);

  if (moment->cause == JUMP_CAUSE_LANDING && moment->y + moment->slack > extent->stand) {
    extent->stand = moment->y + moment->slack;
    extent->foothold = moment->object;
  }
  HopMilli thwarted = leap->killer != nullptr
                          ? jump_moment_apex(&leap->now, &search->model.field->world->rules)
                          : G_MININT64;
  if (thwarted > extent->thwarted && leap->now.vy > 0) {
    extent->thwarted = thwarted;
    extent->killer = leap->killer;
  }
  HopMilli highest = MAX(leap->highest, moment->y);
  if (highest <= extent->highest)
    return false;
  extent->highest = highest;
  search->best = node;
  return true;
}

JumpOutcome jump_search_run(JumpSearch *search, gint64 deadline, guint patience) {
  HopWork *work = search->model.field->work;
  search->at_goal = nullptr;
  for (guint idle = 0;;) {
    /* The first two may have cut a leap short, so that an empty agenda proves nothing. */
    if (hop_work_is_over(work) || is_full(search) || work->spent >= deadline || idle >= patience)
      return JUMP_GAVE_UP;
    JumpNode *node = jump_agenda_take(search->open);
    if (node == nullptr)
      return JUMP_EXHAUSTED;
    idle = expand(search, node) ? 0 : idle + 1;
    if (search->at_goal != nullptr)
      return JUMP_REACHED;
  }
}

JumpExtent jump_search_extent(const JumpSearch *search) {
  JumpExtent extent = search->extent;
  if (extent.thwarted <= extent.highest)
    extent.killer = nullptr;
  return extent;
}

const JumpNode *jump_search_best(const JumpSearch *search) {
  return search->at_goal != nullptr ? search->at_goal : search->best;
}

GPtrArray *jump_search_leapt(const JumpSearch *search) {
  GPtrArray *nodes = g_ptr_array_new();
  for (JumpNode *node = search->newest; node != nullptr; node = node->older) {
    if (node->is_done)
      g_ptr_array_add(nodes, node);
  }
  return nodes;
}

JumpPlaces jump_search_wins(const JumpSearch *search, JumpPool *pool, const JumpMoment *moment) {
  JumpNode node = {*moment};
  JumpPlaces wins = {};
  for (const JumpNode *other = look_up(search, &node); other != nullptr; other = other->alike) {
    if (covers(&node, other))
      wins = jump_places_union(pool, wins, other->wins);
  }
  return jump_places_common(pool, wins, moment->places);
}
