#include "edit/selection.h"

HopBox hop_object_shown(const HopObject *object, gint64 tick) {
  return tick < 0 ? object->box : hop_box_at_tick(object->box, &object->move, tick);
}

static HopBox field_of(const HopLevel *level) {
  const HopRules *rules = &level->rules;
  return level->game->forward == HOP_AXIS_X
             ? (HopBox){0, 0, MAX(level->finish, rules->width), rules->height}
             : (HopBox){0, 0, rules->width, MAX(level->finish, rules->height)};
}

/* A pipe's body crosses the field. */
static HopBox with_body(const HopLevel *level, HopKind kind, HopBox box) {
  if (hop_kinds[kind].touch != HOP_TOUCH_OPENING)
    return box;
  HopBox band = level->game->forward == HOP_AXIS_X
                    ? (HopBox){box.x, 0, box.width, level->rules.height}
                    : (HopBox){0, box.y, level->rules.width, box.height};
  return hop_boxes_unite(box, band);
}

/* On a ring, an object shows wherever it wraps to in the field as well. */
static bool shows_in(const HopLevel *level, HopBox box, HopBox area) {
  if (hop_boxes_touch(box, area))
    return true;
  HopMilli width = level->rules.width;
  if (!level->game->ring || area.x > width || area.x + area.width < 0)
    return false;
  box.x = hop_mod(box.x, width);
  HopBox wrapped = {box.x - width, box.y, box.width, box.height};
  return hop_boxes_touch(box, area) ||
         (wrapped.x + wrapped.width > 0 && hop_boxes_touch(wrapped, area));
}

static bool is_open_to(guint barred, const HopObject *object) {
  return !(barred & HOP_BIT(object->kind));
}

/* A quick way past nearly every object of a long level. */
static bool is_level_with(const HopLevel *level, const HopObject *object, HopBox area) {
  HopAxis forward = level->game->forward;
  return hop_spans_touch(hop_box_span(hop_object_sweep(object), forward),
                         hop_box_span(area, forward));
}

gint hop_pick(HopDocument *document, HopPoint point, HopMilli slack, gint64 tick) {
  const HopLevel *level = hop_document_level(document);
  guint barred = hop_document_barred(document);
  HopBox spot = {point.x, point.y, 0, 0}, around = hop_box_grow(spot, slack);
  gint best = HOP_NO_OBJECT;
  int best_rank = G_MAXINT;
  double best_area = 0;
  for (guint index = 0; index < level->objects->len; index++) {
    const HopObject *object = hop_level_object(level, index);
    if (!is_level_with(level, object, around) || !is_open_to(barred, object))
      continue;
    HopBox box = hop_object_shown(object, tick);
    if (!shows_in(level, with_body(level, object->kind, box), around))
      continue;
    int rank = shows_in(level, box, spot) ? 0 : shows_in(level, box, around) ? 1 : 2;
    double area = (double)box.width * (double)box.height;
    if (rank < best_rank || (rank == best_rank && area <= best_area)) {
      best = (gint)index;
      best_rank = rank;
      best_area = area;
    }
  }
  return best;
}

HopBox hop_bounds_of(const HopLevel *level, const GArray *indices) {
  HopBox bounds = hop_level_object(level, g_array_index(indices, guint, 0))->box;
  for (guint place = 1; place < indices->len; place++) {
    const HopObject *object = hop_level_object(level, g_array_index(indices, guint, place));
    bounds = hop_boxes_unite(bounds, object->box);
  }
  return bounds;
}

HopBox hop_level_bounds(const HopLevel *level) {
  HopBox bounds = hop_boxes_unite(field_of(level), (HopBox){level->start.x, level->start.y});
  for (guint index = 0; index < level->objects->len; index++)
    bounds = hop_boxes_unite(bounds, hop_level_object(level, index)->box);
  return bounds;
}

bool hop_has_selection(HopDocument *document) {
  return hop_document_selection(document)->len > 0 || hop_document_block(document).width > 0;
}

HopBox hop_selection_bounds(HopDocument *document) {
  HopBox block = hop_document_block(document);
  return block.width > 0
             ? block
             : hop_bounds_of(hop_document_level(document), hop_document_selection(document));
}

void hop_select_none(HopDocument *document) {
  if (hop_has_selection(document))
    hop_document_select(document, hop_indices_new());
}

static void select_kinds(HopDocument *document, guint kinds) {
  const HopLevel *level = hop_document_level(document);
  GArray *indices = hop_indices_new();
  for (guint index = 0; index < level->objects->len; index++) {
    if (kinds & HOP_BIT(hop_level_object(level, index)->kind))
      g_array_append_val(indices, index);
  }
  hop_document_select(document, indices);
}

void hop_select_all(HopDocument *document) {
  select_kinds(document, G_MAXUINT);
}

void hop_select_alike(HopDocument *document) {
  const HopLevel *level = hop_document_level(document);
  const GArray *selection = hop_document_selection(document);
  guint kinds = 0;
  for (guint place = 0; place < selection->len; place++)
    kinds |= HOP_BIT(hop_level_object(level, g_array_index(selection, guint, place))->kind);
  select_kinds(document, kinds);
}

void hop_select_one(HopDocument *document, guint index) {
  GArray *indices = hop_indices_new();
  hop_document_select(document, g_array_append_val(indices, index));
}

void hop_select_toggle(HopDocument *document, guint index) {
  GArray *indices = g_array_copy((GArray *)hop_document_selection(document));
  guint place = 0;
  while (place < indices->len && g_array_index(indices, guint, place) < index)
    place++;
  if (hop_document_is_selected(document, index))
    g_array_remove_index(indices, place);
  else
    g_array_insert_val(indices, place, index);
  hop_document_select(document, indices);
}

void hop_select_area(HopDocument *document, HopBox area, gint64 tick, const GArray *also) {
  const HopLevel *level = hop_document_level(document);
  GArray *indices = hop_indices_new();
  guint next = 0;
  for (guint index = 0; index < level->objects->len; index++) {
    const HopObject *object = hop_level_object(level, index);
    bool kept = next < also->len && g_array_index(also, guint, next) == index;
    next += kept;
    if (kept ||
        (is_level_with(level, object, area) &&
         shows_in(level, with_body(level, object->kind, hop_object_shown(object, tick)), area)))
      g_array_append_val(indices, index);
  }
  hop_document_select(document, indices);
}

/* Whether object `a` comes before `b` when walking the level in the direction of `step`. */
static bool comes_before(const HopLevel *level, guint a, guint b, int step) {
  HopAxis forward = level->game->forward;
  HopMilli lead = hop_box_span(hop_level_object(level, b)->box, forward).low -
                  hop_box_span(hop_level_object(level, a)->box, forward).low;
  return (lead != 0 ? lead : (gint64)b - a) * step > 0;
}

gint hop_select_neighbour(HopDocument *document, int step, bool extend) {
  const HopLevel *level = hop_document_level(document);
  const GArray *selection = hop_document_selection(document);
  gint from = HOP_NO_OBJECT, next = HOP_NO_OBJECT;
  for (guint place = 0; place < selection->len; place++) {
    guint index = g_array_index(selection, guint, place);
    if (from == HOP_NO_OBJECT || comes_before(level, from, index, step))
      from = (gint)index;
  }
  guint barred = hop_document_barred(document);
  for (guint index = 0; index < level->objects->len; index++) {
    if (is_open_to(barred, hop_level_object(level, index)) &&
        (from == HOP_NO_OBJECT || comes_before(level, from, index, step)) &&
        (next == HOP_NO_OBJECT || comes_before(level, index, next, step)))
      next = (gint)index;
  }
  if (next != HOP_NO_OBJECT)
    (extend ? hop_select_toggle : hop_select_one)(document, next);
  return next;
}
