/* Levels as maps of the Tiled editor, in its JSON format. docs/sharing.md has the mapping. */
#pragma once

#include "engine/level.h"

#define HOP_TILED_SUFFIX ".tmj"

/* Whether the game's levels can be maps. */
bool hop_tiled_suits(const HopGame *game, GError **error);
/* Whether the path ends in HOP_TILED_SUFFIX, in any letter case. */
bool hop_is_tiled_name(const char *path);

/* Fails for a game that does not suit. */
GBytes *hop_tiled_write(const HopLevel *level, GError **error);

/* nullptr if there is an error. `diagnostics` gets a new array of HopDiagnostic, whose warnings
 * list what has no meaning in a level. Templates and tilesets are looked for beside `path`. */
HopLevel *hop_tiled_read(GBytes *bytes, const char *path, GArray **diagnostics);
