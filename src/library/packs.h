/* The packs in the user's folder. None of this writes anywhere else. */
#pragma once

#include "format/pack.h"
#include "library/library.h"

/* The library's pack of the same title and author, or nullptr; of several, one with the same bytes,
 * which sets `is_same`, or else the newest. The library must be ready, and owns the result. */
HopEntry *hop_library_find_namesake(HopLibrary *library, HopEntry *pack, bool *is_same);

/* Reads the pack of an entry in full. `stamp` is for hop_library_save_pack(). */
HopPack *hop_entry_load_pack(HopEntry *entry, HopStamp *stamp, GError **error);

/* Saves over `path` as hop_save() does, or as a new file if that is nullptr. Returns the path. */
char *hop_library_save_pack(HopLibrary *library, const HopPack *pack, const char *path,
                            const HopStamp *expected, GError **error);
