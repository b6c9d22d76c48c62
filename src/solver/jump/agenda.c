#include "solver/jump/agenda.h"

#include "solver/jump/pool.h"

/* A node of a pairing heap. */
typedef struct Entry {
  gint64 priority;
  gsize order;
  gpointer item;
  struct Entry *child, *sibling;
} Entry;

typedef struct {
  Entry *items;
  const Entry
      *turn; /* Its place in the agenda's `turns`; any other of its entries there is stale. */
  gint64 lost;
} Kind;

struct JumpAgenda {
  gint64 fatigue;
  GHashTable *kinds; /* Of Kind. */
  Entry *turns;
  gsize entries;
  JumpPool pool;
};

static Entry *meld(Entry *a, Entry *b) {
  if (a == nullptr || b == nullptr)
    return a != nullptr ? a : b;
  if (a->priority != b->priority ? a->priority < b->priority : a->order > b->order)
    return meld(b, a);
  b->sibling = a->child;
  a->child = b;
  return a;
}

static Entry *pop(Entry **heap) {
  Entry *top = *heap, *pairs = nullptr;
  for (Entry *one = top->child, *rest; one != nullptr; one = rest) {
    Entry *other = one->sibling;
    rest = other != nullptr ? other->sibling : nullptr;
    Entry *pair = meld(one, other);
    pair->sibling = pairs;
    pairs = pair;
  }
  *heap = nullptr;
  for (Entry *rest; pairs != nullptr; pairs = rest) {
    rest = pairs->sibling;
    *heap = meld(*heap, pairs);
  }
  return top;
}

static Entry *push(JumpAgenda *agenda, Entry **heap, gpointer item, gint64 priority) {
  Entry *entry = jump_pool_take(&agenda->pool, sizeof *entry);
  *entry = (Entry){priority, agenda->entries++, item};
  *heap = meld(*heap, entry);
  return entry;
}

static void give_turn(JumpAgenda *agenda, Kind *kind) {
  kind->turn = kind->items != nullptr
                   ? push(agenda, &agenda->turns, kind, kind->items->priority - kind->lost)
                   : nullptr;
}

JumpAgenda *jump_agenda_new(gint64 fatigue) {
  JumpAgenda *agenda = g_new(JumpAgenda, 1);
  *agenda = (JumpAgenda){fatigue, g_hash_table_new(nullptr, nullptr)};
  return agenda;
}

void jump_agenda_free(JumpAgenda *agenda) {
  g_hash_table_unref(agenda->kinds);
  jump_pool_clear(&agenda->pool);
  g_free(agenda);
}

gsize jump_agenda_size(const JumpAgenda *agenda) {
  return agenda->pool.size;
}

void jump_agenda_add(JumpAgenda *agenda, gpointer item, guint kind, gint64 priority) {
  Kind *known = g_hash_table_lookup(agenda->kinds, GUINT_TO_POINTER(kind));
  if (known == nullptr) {
    known = jump_pool_copy(&agenda->pool, &(Kind){}, sizeof *known);
    g_hash_table_insert(agenda->kinds, GUINT_TO_POINTER(kind), known);
  }
  const Entry *entry = push(agenda, &known->items, item, priority);
  if (entry == known->items)
    give_turn(agenda, known);
}

gpointer jump_agenda_take(JumpAgenda *agenda) {
  while (agenda->turns != nullptr) {
    const Entry *turn = pop(&agenda->turns);
    Kind *kind = turn->item;
    if (kind->turn != turn)
      continue;
    gpointer item = pop(&kind->items)->item;
    kind->lost += agenda->fatigue;
    give_turn(agenda, kind);
    return item;
  }
  return nullptr;
}
