/* What can be said of a level without solving it. Both take a level whose fields are in range. */
#pragma once

#include "engine/finding.h"

/* Adds an error for each speed above the player's size on its axis. A level with one is invalid. */
void hop_check_speeds(const HopLevel *level, GArray *findings);
/* The same for one object. */
void hop_check_object_speeds(const HopLevel *level, guint index, GArray *findings);

/* Adds a warning for each design fault: outside the field, past the finish, stacked twins, and a
 * start inside a hazard. */
void hop_check_design(const HopLevel *level, GArray *findings);
