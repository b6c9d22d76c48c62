/* Reads what the first window will show on another thread while GTK starts, which takes longer. */
#pragma once

#include "format/file.h"

/* `arguments` are the program's, without its name. */
void hop_read_ahead(char **arguments);

/* As hop_file_load(), but the first call takes what was read ahead, if that is the same file. */
HopFile *hop_file_take(const char *path, GError **error);
