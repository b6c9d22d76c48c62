/* A finish follows the last object for as long as it lies where that object puts it. Nothing
 * is stored: dragging it away ends this, and dragging it back resumes it. */
#pragma once

#include "engine/level.h"

HopMilli hop_finish_after_objects(const HopLevel *level);
bool hop_finish_follows(const HopLevel *level);

/* A level with no objects yet, whose finish follows. */
HopLevel *hop_level_new_for_editing(const HopGame *game);
