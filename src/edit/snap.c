#include "edit/snap.h"

constexpr int MOST_NEIGHBOURS = 400;

HopMilli hop_round_to(HopMilli value, HopMilli step) {
  value += step / 2;
  return value - hop_mod(value, step);
}

GArray *hop_snap_neighbours(HopDocument *document, HopBox area, bool with_selected) {
  const HopLevel *level = hop_document_level(document);
  guint hidden = hop_document_hidden(document);
  GArray *boxes = g_array_new(FALSE, FALSE, sizeof(HopBox));
  for (guint index = 0; index < level->objects->len; index++) {
    const HopObject *object = hop_level_object(level, index);
    if (!hop_boxes_touch(object->box, area) || (hidden & HOP_BIT(object->kind)) ||
        (!with_selected && hop_document_is_selected(document, index)))
      continue;
    if (boxes->len == MOST_NEIGHBOURS)
      return g_array_set_size(boxes, 0);
    g_array_append_val(boxes, object->box);
  }
  return boxes;
}

HopMilli hop_snap_offset(const HopSnap *snap, HopBox box, HopAxis axis, HopGuide *guide) {
  HopSpan span = hop_box_span(box, axis);
  HopMilli offset = hop_round_to(span.low, snap->grid) - span.low, nearest = snap->slack + 1;
  *guide = (HopGuide){};
  for (guint place = 0; place < snap->neighbours->len; place++) {
    HopBox neighbour = g_array_index(snap->neighbours, HopBox, place);
    for (int pair = 0; pair < HOP_EDGE_COUNT * HOP_EDGE_COUNT; pair++) {
      HopEdge own = pair / HOP_EDGE_COUNT, theirs = pair % HOP_EDGE_COUNT;
      if ((own == HOP_EDGE_MIDDLE) != (theirs == HOP_EDGE_MIDDLE))
        continue;
      HopMilli line = hop_span_edge(hop_box_span(neighbour, axis), theirs);
      HopMilli pull = line - hop_span_edge(span, own);
      if (ABS(pull) < nearest) {
        nearest = ABS(pull);
        /* Middles of odd and even sizes meet as nearly as whole pixels allow. */
        offset =
            own == HOP_EDGE_MIDDLE ? hop_round_to(span.low + pull, HOP_PX(1)) - span.low : pull;
        HopSpan extent = hop_box_span(hop_boxes_unite(box, neighbour), hop_other_axis(axis));
        *guide = (HopGuide){true, line, extent};
      }
    }
  }
  return offset;
}
