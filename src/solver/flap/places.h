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

/* The ticks at which the player is level with what is to blame; the place's own if nothing is. */
HopSpan hop_place_ticks_of_culprit(const HopPlace *place, const HopFlapSolver *flap);

/* Whether `ticks` could be flown if the object were not there. */
bool hop_flap_opens_without(HopFlapSolver *flap, HopSpan ticks, gint object);

/* A copy of the level with only the objects that matter during `ticks`. `*object` is changed from
 * an index in the level to one in the copy. */
HopLevel *hop_flap_crop(HopFlapSolver *flap, HopSpan ticks, gint *object);
