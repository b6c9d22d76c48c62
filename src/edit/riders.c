#include "edit/riders.h"

#include <string.h>

constexpr HopMilli SETTLING_DISTANCE = HOP_PX(24);

typedef struct {
  HopMilli top;
  HopSpan span;
  HopMove move;
  guint index;
} Deck;

static bool carries(HopKind kind) {
  return hop_kinds[kind].landing != HOP_LAND_NOTHING && !hop_kinds[kind].settles &&
         !hop_kind_is_hazard(kind);
}

static Deck deck_of(const HopObject *platform, guint index) {
  return (Deck){hop_box_top(platform->box), hop_box_span(platform->box, HOP_AXIS_X), platform->move,
                index};
}

static HopMilli middle_x(const HopObject *object) {
  return object->box.x + object->box.width / 2;
}

static bool moves_like(const HopObject *object, const HopMove *move) {
  return memcmp(&object->move, move, sizeof *move) == 0;
}

/* The highest platform under the object's middle whose top lies within `tops`. */
static const HopObject *platform_under(const HopLevel *level, const HopObject *object, HopSpan tops,
                                       guint hidden) {
  const HopObject *best = nullptr;
  HopMilli middle = middle_x(object);
  for (guint index = 0; index < level->objects->len; index++) {
    const HopObject *other = hop_level_object(level, index);
    HopMilli top = hop_box_top(other->box);
    if (other->box.x <= middle && middle <= other->box.x + other->box.width && top >= tops.low &&
        top <= tops.high && carries(other->kind) && !(hidden & HOP_BIT(other->kind))) {
      best = other;
      tops.low = top;
    }
  }
  return best;
}

bool hop_rider_settle(const HopLevel *level, HopObject *object, guint hidden) {
  if (!hop_kinds[object->kind].settles)
    return false;
  HopSpan tops = {object->box.y - SETTLING_DISTANCE, hop_box_top(object->box) + HOP_PX(8)};
  const HopObject *platform = platform_under(level, object, tops, hidden);
  if (platform == nullptr)
    return false;
  object->box.y = hop_box_top(platform->box);
  object->move = platform->move;
  return true;
}

bool hop_rider_is_carried(const HopLevel *level, const HopObject *object) {
  if (!hop_kinds[object->kind].settles)
    return false;
  const HopObject *platform =
      platform_under(level, object, (HopSpan){object->box.y, object->box.y}, 0);
  return platform != nullptr && moves_like(object, &platform->move);
}

static int compare_decks(gconstpointer a, gconstpointer b) {
  const Deck *first = a, *second = b;
  if (first->top != second->top)
    return first->top < second->top ? -1 : 1;
  return (first->span.low > second->span.low) - (first->span.low < second->span.low);
}

/* `decks` is sorted. Of overlapping decks of one height, the one that begins last counts. */
static const Deck *deck_under(const GArray *decks, const HopObject *object) {
  if (!hop_kinds[object->kind].settles)
    return nullptr;
  Deck foot = {object->box.y, {middle_x(object)}};
  guint from = 0, to = decks->len;
  while (from < to) {
    guint middle = from + (to - from) / 2;
    if (compare_decks(&g_array_index(decks, Deck, middle), &foot) <= 0)
      from = middle + 1;
    else
      to = middle;
  }
  const Deck *deck = from > 0 ? &g_array_index(decks, Deck, from - 1) : nullptr;
  return deck != nullptr && deck->top == foot.top && deck->span.high >= foot.span.low ? deck
                                                                                      : nullptr;
}

static void carry(HopObject *rider, const Deck *was, const HopObject *platform) {
  HopSpan span = hop_box_span(platform->box, HOP_AXIS_X);
  HopMilli middle = middle_x(rider);
  bool resized = span.high - span.low != was->span.high - was->span.low;
  rider->box.x += resized ? CLAMP(middle, span.low, span.high) - middle : span.low - was->span.low;
  rider->box.y = hop_box_top(platform->box);
  if (moves_like(rider, &was->move))
    rider->move = platform->move;
}

void hop_riders_follow(HopDocument *document, const GArray *replaced) {
  const HopLevel *level = hop_document_level(document);
  g_autoptr(GArray) decks = g_array_new(FALSE, FALSE, sizeof(Deck));
  for (guint place = 0; place < replaced->len; place++) {
    const HopIndexed *old = &g_array_index(replaced, HopIndexed, place);
    Deck deck = deck_of(&old->object, old->index);
    if (carries(old->object.kind))
      g_array_append_val(decks, deck);
  }
  if (decks->len == 0 || replaced->len == level->objects->len)
    return;
  g_array_sort(decks, compare_decks);

  g_autofree bool *has_moved = g_new0(bool, level->objects->len);
  for (guint place = 0; place < replaced->len; place++)
    has_moved[g_array_index(replaced, HopIndexed, place).index] = true;
  guint locked = hop_document_locked(document);
  for (guint index = 0; index < level->objects->len; index++) {
    const HopObject *object = hop_level_object(level, index);
    const Deck *deck = deck_under(decks, object);
    if (deck != nullptr && !has_moved[index] && !(locked & HOP_BIT(object->kind))) {
      HopObject rider = *object;
      carry(&rider, deck, hop_level_object(level, deck->index));
      hop_document_replace(document, index, &rider);
    }
  }
}

GArray *hop_riders_leaders(HopDocument *document) {
  const HopLevel *level = hop_document_level(document);
  const GArray *selection = hop_document_selection(document);
  g_autoptr(GArray) decks = g_array_new(FALSE, FALSE, sizeof(Deck));
  for (guint place = 0; place < selection->len; place++) {
    guint index = g_array_index(selection, guint, place);
    Deck deck = deck_of(hop_level_object(level, index), index);
    if (carries(hop_level_object(level, index)->kind))
      g_array_append_val(decks, deck);
  }
  g_array_sort(decks, compare_decks);

  GArray *leaders = hop_indices_new();
  for (guint place = 0; place < selection->len; place++) {
    guint index = g_array_index(selection, guint, place);
    if (deck_under(decks, hop_level_object(level, index)) == nullptr)
      g_array_append_val(leaders, index);
  }
  return leaders;
}
