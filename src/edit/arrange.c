#include "edit/arrange.h"

#include "edit/riders.h"
#include "edit/selection.h"

#include <glib/gi18n.h>

static HopSpan span_at(const HopLevel *level, const GArray *indices, guint place, HopAxis axis) {
  return hop_box_span(hop_level_object(level, g_array_index(indices, guint, place))->box, axis);
}

static HopObject slid(const HopLevel *level, guint index, HopAxis axis, HopMilli by) {
  HopObject object = *hop_level_object(level, index);
  *(axis == HOP_AXIS_X ? &object.box.x : &object.box.y) += by;
  return object;
}

static void slide_edge_to(HopDocument *document, const GArray *indices, guint place, HopAxis axis,
                          HopEdge edge, HopMilli target) {
  const HopLevel *level = hop_document_level(document);
  guint index = g_array_index(indices, guint, place);
  HopMilli by = target - hop_span_edge(span_at(level, indices, place, axis), edge);
  HopObject object = slid(level, index, axis, by);
  hop_document_replace(document, index, &object);
}

void hop_edit_align(HopDocument *document, HopAxis axis, HopEdge edge) {
  g_autoptr(GArray) leaders = hop_riders_leaders(document);
  if (leaders->len < 2)
    return;
  HopBox bounds = hop_bounds_of(hop_document_level(document), leaders);
  HopMilli target = hop_span_edge(hop_box_span(bounds, axis), edge);
  hop_document_begin(document, _("Align"));
  for (guint place = 0; place < leaders->len; place++)
    slide_edge_to(document, leaders, place, axis, edge, target);
  hop_document_commit(document, nullptr);
}

typedef struct {
  const HopLevel *level;
  HopAxis axis;
} Order;

static HopMilli middle_of(const Order *order, guint index) {
  HopSpan span = hop_box_span(hop_level_object(order->level, index)->box, order->axis);
  return hop_span_edge(span, HOP_EDGE_MIDDLE);
}

static int compare_middles(gconstpointer a, gconstpointer b, gpointer order) {
  HopMilli first = middle_of(order, *(const guint *)a),
           second = middle_of(order, *(const guint *)b);
  return (first > second) - (first < second);
}

void hop_edit_distribute(HopDocument *document, HopAxis axis) {
  g_autoptr(GArray) leaders = hop_riders_leaders(document);
  if (leaders->len < 3)
    return;
  Order order = {hop_document_level(document), axis};
  g_array_sort_with_data(leaders, compare_middles, &order);
  guint gaps = leaders->len - 1;
  HopMilli first = middle_of(&order, g_array_index(leaders, guint, 0));
  HopMilli length = middle_of(&order, g_array_index(leaders, guint, gaps)) - first;
  hop_document_begin(document, _("Distribute"));
  for (guint place = 1; place < gaps; place++)
    slide_edge_to(document, leaders, place, axis, HOP_EDGE_MIDDLE, first + length * place / gaps);
  hop_document_commit(document, nullptr);
}

void hop_edit_mirror(HopDocument *document, HopAxis axis) {
  const HopLevel *level = hop_document_level(document);
  /* Sideways, a rider's place on its platform is mirrored too; upside down it would fall off. */
  g_autoptr(GArray) indices = axis == HOP_AXIS_X
                                  ? g_array_ref((GArray *)hop_document_selection(document))
                                  : hop_riders_leaders(document);
  if (indices->len == 0)
    return;
  HopSpan whole = hop_box_span(hop_bounds_of(level, indices), axis);
  hop_document_begin(document, _("Mirror"));
  for (guint place = 0; place < indices->len; place++) {
    guint index = g_array_index(indices, guint, place);
    HopSpan span = span_at(level, indices, place, axis);
    HopObject object = slid(level, index, axis, whole.low + whole.high - span.high - span.low);
    *(axis == HOP_AXIS_X ? &object.move.dx : &object.move.dy) *= -1;
    hop_document_replace(document, index, &object);
  }
  hop_document_commit(document, nullptr);
}
