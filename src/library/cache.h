/* Files that save work and are safe to lose, so a failure to read or write one is not reported. */
#pragma once

#include <glib.h>

/* The folder for this version, within `chosen` or else the user's cache folder. */
char *hop_cache_folder(const char *chosen);

/* nullptr if there is no such file. */
GBytes *hop_cache_read(const char *folder, const char *name);
void hop_cache_write(const char *folder, const char *name, gconstpointer data, gsize size);

/* Removes what was written long ago. What is still wanted is then made again. */
void hop_cache_prune(const char *folder);
