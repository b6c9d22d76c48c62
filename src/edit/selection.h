/* Finding objects, and choosing them. `tick` places moving objects as HopScene's does. */
#pragma once

#include "edit/document.h"

/* Where the object is shown. */
HopBox hop_object_shown(const HopObject *object, gint64 tick);

/* The object under `point`, or one within `slack` of it; HOP_NO_OBJECT if there is none. The
 * smallest wins, and the body of a pipe comes last. Hidden and locked objects are passed over. */
gint hop_pick(HopDocument *document, HopPoint point, HopMilli slack, gint64 tick);

/* A box round the objects at these indices, of which there must be one. */
HopBox hop_bounds_of(const HopLevel *level, const GArray *indices);
bool hop_has_selection(HopDocument *document);
/* The selected block, or else a box round the selected objects. */
HopBox hop_selection_bounds(HopDocument *document);
/* A box round the field, from the start to the finish, and every object. */
HopBox hop_level_bounds(const HopLevel *level);

void hop_select_none(HopDocument *document);
void hop_select_all(HopDocument *document);
void hop_select_one(HopDocument *document, guint index);
void hop_select_toggle(HopDocument *document, guint index);
/* Every object of a kind that is selected. */
void hop_select_alike(HopDocument *document);
/* Those that touch `area`, and those in `also`. */
void hop_select_area(HopDocument *document, HopBox area, gint64 tick, const GArray *also);
/* The next object along the way (`step` 1) or back (-1), in place of the selection or as well. */
gint hop_select_neighbour(HopDocument *document, int step, bool extend);
