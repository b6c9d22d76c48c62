/* The levels and packs that a server offers at one moment, all in memory. A request names them by
 * hash, so nothing in one is ever made into a path. A shelf never changes. */
#pragma once

#include "online/venue.h"

typedef struct HopShelf HopShelf;

/* Loads the files of an array of HopEntry, and logs those that cannot be served. What `before`
 * (which may be nullptr) has for the same entry is shared. Any thread may do this. */
HopShelf *hop_shelf_new(const GPtrArray *entries, const HopShelf *before);
void hop_shelf_free(HopShelf *shelf);

/* The shelf owns what these return. The last two return nullptr for what it lacks. */
GBytes *hop_shelf_listing(const HopShelf *shelf);
GBytes *hop_shelf_file(const HopShelf *shelf, const char *id);
HopVenue *hop_shelf_venue(const HopShelf *shelf, const char *fingerprint);
