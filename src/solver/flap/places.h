/* The places of an impossible flap level that cannot be passed. */
#pragma once

#include "solver/flap/flap.h"

typedef struct {
  HopSpan ticks; /* Nobody who is alive at the first lives through the last. */
  /* The stretch between the places before and after, which mending this one should open. */
  HopSpan clearing;
  gint object; /* What is to blame, or HOP_NO_OBJECT. */
  gint before; /* The hazard that the player comes from, or HOP_NO_OBJECT. */
} HopPlace;

/* Of HopPlace, in order. Belongs to `flap`. */
const GArray *hop_flap_places(HopFlapSolver *flap);

/* Where a finding about the place is shown. */
HopPoint hop_place_point(const HopPlace *place, const HopFlapSolver *flap);

/* A copy of the level with only the objects that matter during `ticks`. `*object` is changed from
 * an index in the level to one in the copy. */
HopLevel *hop_flap_crop(HopFlapSolver *flap, HopSpan ticks, gint *object);
