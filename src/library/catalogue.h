/* The entries of the last reading, kept in the cache so that the next start need not open files
 * that have not changed. */
#pragma once

#include "library/entry.h"

/* Of HopEntry. Empty if there is no catalogue of `folder`. */
GPtrArray *hop_catalogue_read(const char *cache_folder, const char *folder);
void hop_catalogue_write(const char *cache_folder, const char *folder, const GPtrArray *entries);
