/* The line that an exported picture draws where the middle of the player goes. */
#pragma once

#include "engine/replay.h"
#include "render/painter.h"

/* An array of HopPoint, as fine as `zoom` shows, for a run that does not come back once it is a
 * view past `range`. `route` may be nullptr. */
GArray *hop_trace_route(const HopLevel *level, const HopReplay *route, HopSpan range, double zoom);
void hop_paint_route(cairo_t *cr, const HopScene *scene, const GArray *points);
