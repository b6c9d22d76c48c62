/* Where new objects go. */
#pragma once

#include "edit/snap.h"

/* Snaps the objects as a whole, and stands a lone spring or bonus on a platform if `settle`. */
void hop_place_neatly(HopDocument *document, GArray *objects, const HopSnap *snap, bool settle,
                      HopGuide guides[2]);

/* Moves the objects, as a whole, so that their middle is at `middle` or on a ring's edge. */
void hop_place_around(const HopLevel *level, GArray *objects, HopPoint middle);

/* `first`, and copies of it at even steps for as far as a drag of `reach` goes. */
GArray *hop_place_row(const HopLevel *level, const HopObject *first, HopPoint reach, HopMilli grid);

/* Moves pasted objects to the pointer, or with none to where they can be seen, and off any twins.
 */
void hop_place_pasted(HopDocument *document, GArray *objects, const HopPoint *pointer,
                      HopBox visible, HopMilli grid);
