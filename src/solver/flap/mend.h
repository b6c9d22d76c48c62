/* The steps by which a flap level is mended. */
#pragma once

#include "solver/flap/places.h"

extern const HopBox hop_move_down, hop_move_up, hop_widen_down, hop_widen_up;

/* Beyond this, a vertical change of the object, or of the start, makes no difference. */
gint64 hop_most_pixels(const HopLevel *level, gint object);
