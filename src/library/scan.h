/* One reading of the user's folder and the folders within it. Any thread may do it. */
#pragma once

#include "library/entry.h"

typedef struct {
  GPtrArray *entries; /* Of HopEntry, by title: one for every file that is not hidden. */
  GPtrArray *folders; /* The paths to watch. */
} HopScan;

/* Files that have not changed keep their entries in `known`; for nullptr, the catalogue's. */
HopScan *hop_scan(const char *folder, const char *cache_folder, GPtrArray *known,
                  GCancellable *cancellable);
void hop_scan_free(HopScan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopScan, hop_scan_free)
