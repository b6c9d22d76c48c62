/* How entries are made. */
#pragma once

#include "library/entry.h"

/* An entry to fill in. `author` may be nullptr, and an empty title becomes the file's name. */
HopEntry *hop_entry_new(const char *path, const char *title, const char *author);
HopEntry *hop_entry_new_pack(const char *path, const char *title, const char *author);
HopEntry *hop_entry_new_problem(const char *path, const char *problem);
/* Takes over `level`. */
void hop_entry_append(HopEntry *pack, HopEntry *level);

/* A built-in level's file, with its title and hint in the user's language. */
HopFile *hop_built_in_read(const char *path);
