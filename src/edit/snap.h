/* Pulling a dragged box to the grid, or into line with its neighbours. */
#pragma once

#include "edit/arrange.h"

typedef struct {
  HopMilli grid;      /* Never less than a pixel. */
  HopMilli slack;     /* How far a neighbour pulls. */
  GArray *neighbours; /* Of HopBox. */
} HopSnap;

/* A line at `position` on `axis`, drawn over `extent` on the other. */
typedef struct {
  bool shown;
  HopMilli position;
  HopSpan extent;
} HopGuide;

/* The unselected, unhidden objects in `area`, or all unhidden ones if `with_selected`. None if
 * there are so many that everything would line up with something. */
GArray *hop_snap_neighbours(HopDocument *document, HopBox area, bool with_selected);

/* How far to move `box` on `axis` so that an edge or its middle meets a neighbour's, or else
 * so that it starts on the grid. */
HopMilli hop_snap_offset(const HopSnap *snap, HopBox box, HopAxis axis, HopGuide *guide);

HopMilli hop_round_to(HopMilli value, HopMilli step);
