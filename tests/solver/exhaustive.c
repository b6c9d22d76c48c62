#include "solver/exhaustive.h"

typedef struct {
  HopState state;
  bool has_bonus;
} Node;

typedef struct {
  const HopLevel *level;
  HopWorld *world;
  gint bonus;
  gint64 cycle; /* Ticks after which every object is back in its place. */
  GHashTable *seen;
  GArray *open; /* Of Node. */
  GArray *key;
} Search;

static gint64 cycle_of(const HopLevel *level) {
  gint64 cycle = 1;
  for (guint index = 0; index < level->objects->len; index++) {
    gint64 period = MAX(hop_level_object(level, index)->move.period, 1), single = cycle;
    while (cycle % period != 0 && cycle < HOP_MAX_TICKS)
      cycle += single;
  }
  return cycle;
}

/* All that the future depends on. The held direction is not: every tick chooses it anew. */
static GBytes *key_of(Search *search, const Node *node) {
  const HopState *state = &node->state;
  bool shot = state->shot.flying;
  gint64 fields[] = {state->tick % search->cycle,
                     state->x,
                     state->y,
                     state->vy,
                     state->camera,
                     state->flight,
                     MAX(state->shield_until - state->tick, 0),
                     shot ? state->shot.x : G_MININT64,
                     shot ? state->shot.y : 0,
                     shot ? state->shot.vx : 0,
                     node->has_bonus};
  g_array_set_size(search->key, 0);
  g_array_append_vals(search->key, fields, G_N_ELEMENTS(fields));
  for (guint place = 0; place < state->used_count; place++) {
    gint64 index = state->used[place].index;
    HopKind kind = hop_level_object(search->level, index)->kind;
    if (kind != HOP_KIND_COIN && kind != HOP_KIND_PIPE && kind != HOP_KIND_BREAKING)
      g_array_append_val(search->key, index);
  }
  return g_bytes_new(search->key->data, search->key->len * sizeof(gint64));
}

/* Plays one tick with the inputs whose HOP_BIT is set. True on a win. */
static bool visit(Search *search, const Node *from, guint inputs) {
  Node node = {.has_bonus = from->has_bonus};
  hop_state_assign(&node.state, &from->state);
  for (HopInput input = 0; input < HOP_INPUT_COUNT; input++) {
    if (inputs & HOP_BIT(input))
      hop_apply(search->world, &node.state, input);
  }
  hop_step(search->world, &node.state);
  node.has_bonus |= hop_state_find_used(&node.state, search->bonus) != nullptr;
  if (node.state.outcome == HOP_PLAYING && g_hash_table_add(search->seen, key_of(search, &node)))
    g_array_append_val(search->open, node);
  else
    hop_state_clear(&node.state);
  return node.state.outcome == HOP_WON && node.has_bonus;
}

/* Every tick takes at most one of the game's steering inputs and one of its others. */
static GArray *list_choices(const HopLevel *level) {
  const guint steering =
      HOP_BIT(HOP_INPUT_LEFT) | HOP_BIT(HOP_INPUT_RIGHT) | HOP_BIT(HOP_INPUT_STOP);
  guint inputs = level->game->inputs, useful = steering | HOP_BIT(HOP_INPUT_FLAP);
  for (guint index = 0; index < level->objects->len; index++) {
    if (hop_level_object(level, index)->kind == HOP_KIND_MONSTER)
      useful = inputs;
  }
  GArray *choices = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint choice = 0; choice <= inputs; choice++) {
    if ((choice & ~(inputs & useful)) == 0 && __builtin_popcount(choice & ~steering) <= 1 &&
        __builtin_popcount(choice & steering) == ((inputs & steering) != 0))
      g_array_append_val(choices, choice);
  }
  return choices;
}

HopVerdict exhaustive_verdict(const HopLevel *level, gint bonus, guint most_states) {
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, nullptr);
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Node));
  g_autoptr(GArray) key = g_array_new(FALSE, FALSE, sizeof(gint64));
  g_autoptr(GArray) choices = list_choices(level);
  Search search = {level, world, bonus, cycle_of(level), seen, open, key};

  Node node = {hop_state_begin(world), bonus == HOP_NO_OBJECT};
  g_array_append_val(open, node);
  bool won = false;
  while (!won && open->len > 0 && g_hash_table_size(seen) <= most_states) {
    node = g_array_index(open, Node, open->len - 1);
    g_array_set_size(open, open->len - 1);
    for (guint place = 0; place < choices->len; place++)
      won |= visit(&search, &node, g_array_index(choices, guint, place));
    hop_state_clear(&node.state);
  }
  for (guint place = 0; place < open->len; place++)
    hop_state_clear(&g_array_index(open, Node, place).state);
  if (won)
    return HOP_BEATABLE;
  return open->len == 0 ? HOP_IMPOSSIBLE : HOP_UNDECIDED;
}
