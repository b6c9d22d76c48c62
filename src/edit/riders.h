/* Springs and bonuses ride the platform that they stand on. Files hold no links: an object is a
 * rider because of where it is. */
#pragma once

#include "edit/document.h"

/* Stands the object on a platform just beneath it, if there is one, and gives it that platform's
 * movement. Platforms of the `hidden` kinds do not count. */
bool hop_rider_settle(const HopLevel *level, HopObject *object, guint hidden);

/* Whether the object stands on a platform and shares its movement. */
bool hop_rider_is_carried(const HopLevel *level, const HopObject *object);

/* Brings along the riders of each platform in `replaced`: a HopDelta's record of old versions. */
void hop_riders_follow(HopDocument *document, const GArray *replaced);

/* The selection, less the riders of selected platforms. */
GArray *hop_riders_leaders(HopDocument *document);
