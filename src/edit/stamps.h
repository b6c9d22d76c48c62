/* Groups of objects saved for use in any level of one game. Each is a small level file in the
 * user's data folder, whose title is its name. */
#pragma once

#include "engine/level.h"

typedef struct {
  char *path;
  HopLevel *level;
} HopStampFile;

/* An array of HopStampFile, by name. */
GPtrArray *hop_stamps_list(const HopGame *game);

/* Nothing is overwritten. */
bool hop_stamps_add(const char *name, const HopLevel *clip, GError **error);
