/* Lining up the selection. Each is one step, and riders stay on their platforms. */
#pragma once

#include "edit/document.h"

typedef enum { HOP_EDGE_LOW, HOP_EDGE_MIDDLE, HOP_EDGE_HIGH, HOP_EDGE_COUNT } HopEdge;

static inline HopMilli hop_span_edge(HopSpan span, HopEdge edge) {
  return span.low + (span.high - span.low) * edge / 2;
}

void hop_edit_align(HopDocument *document, HopAxis axis, HopEdge edge);
/* Evens the distances between middles; the outermost two stay. */
void hop_edit_distribute(HopDocument *document, HopAxis axis);
/* Reflects places and paths about the middle of the selection. */
void hop_edit_mirror(HopDocument *document, HopAxis axis);
