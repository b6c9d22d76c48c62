/* Reads a file on another thread while GTK starts, which takes longer. */
#pragma once

#include "format/file.h"

void hop_read_ahead(const char *path);

/* As hop_file_load(), but the first call takes what was read ahead, if that is the same file. */
HopFile *hop_file_take(const char *path, GError **error);
