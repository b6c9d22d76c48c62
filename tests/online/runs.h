/* Good runs to submit. */
#pragma once

#include "engine/replay.h"

/* The level must be beatable. */
HopReplay *winning_run(const HopLevel *level);

/* A run that is still going after `ticks`, played as the window plays one. `dealt`, which may be
 * nullptr, gets its level. */
HopReplay *endless_run(const HopGame *game, const HopPreset *preset, guint64 seed, gint64 ticks,
                       HopLevel **dealt);

/* Another run with the same course: its first input is pressed `count` more times. */
GBytes *write_variant(const HopReplay *replay, guint count);
