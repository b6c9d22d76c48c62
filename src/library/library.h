/* The built-in packs, and the user's folder of levels and packs. The folder is read on a worker
 * thread, at first and whenever it changes; each reading ends with the signal "scanned". */
#pragma once

#include "library/entry.h"
#include "library/store.h"

#define HOP_TYPE_LIBRARY (hop_library_get_type())
G_DECLARE_FINAL_TYPE(HopLibrary, hop_library, HOP, LIBRARY, GObject)

char *hop_library_default_folder(void);

/* nullptr for either folder is the user's own. */
HopLibrary *hop_library_new(const char *folder, const char *cache_folder);

const char *hop_library_folder(HopLibrary *library);
/* False until the first "scanned". */
bool hop_library_is_ready(HopLibrary *library);

/* Lists of HopEntry, owned by the library. A file that has not changed keeps its entry. */

/* One pack for each game, read by the first call, which any thread may make. */
GListModel *hop_built_in_packs(void);
/* One entry for each of the user's files (a level, a pack or a problem), by title. */
GListModel *hop_library_files(HopLibrary *library);

/* Whether the entry's file is in the library's folder. */
bool hop_library_holds(HopLibrary *library, const HopEntry *entry);

/* A level of either list, in a pack or not, or nullptr. The library owns it. */
HopEntry *hop_library_find(HopLibrary *library, const char *fingerprint);

/* Each stores a new file named after the title, and returns its path. Nothing is overwritten, and
 * adding the same bytes again returns the file that already has them. */
char *hop_library_add_level(HopLibrary *library, const HopLevel *level, GError **error);
char *hop_library_add_file(HopLibrary *library, const char *path, GError **error);

/* Moves an entry of hop_library_files() to the trash. */
bool hop_library_remove(HopLibrary *library, HopEntry *entry, GError **error);
