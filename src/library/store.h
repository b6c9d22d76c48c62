/* Putting a new file into a folder. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Saves `bytes` under a free name made from `title`, and returns the path; or returns that of a
 * file of such a name that already has these bytes. */
char *hop_store(const char *folder, const char *title, GBytes *bytes, GError **error);

bool hop_is_stored_at(const char *path, GBytes *bytes);
