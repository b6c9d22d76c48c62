/* Putting a new file into a folder. */
#pragma once

#include <glib.h>

/* The start of a file's name, from a title. It has only letters, digits and inner hyphens, so it
 * is neither a path, hidden, nor an option. */
char *hop_file_stem(const char *title);

/* The title of a file that has none: its name, without the ending. */
char *hop_file_title(const char *path);

/* Saves `bytes` under a free name made from `title`, and returns the path; or returns that of a
 * file of such a name that already has these bytes. */
char *hop_store(const char *folder, const char *title, GBytes *bytes, GError **error);

bool hop_is_stored_at(const char *path, GBytes *bytes);
