/* The canonical form of each file. Reading it and writing it again changes no byte. */
#pragma once

#include "format/file.h"

GBytes *hop_level_write(const HopLevel *level);
GBytes *hop_pack_write(const HopPack *pack);
/* The same, but it refuses a pack of more levels than can be read again. */
GBytes *hop_pack_write_checked(const HopPack *pack, GError **error);
GBytes *hop_replay_write(const HopReplay *replay);
/* Whichever the file holds; nullptr if it has errors. */
GBytes *hop_file_write(const HopFile *file);

/* An array of HopObject from a level of `game`, as text for hop_objects_read(). */
char *hop_objects_write(const GArray *objects, const HopGame *game);

/* Appends `text` as a JSON string. Bytes that are not UTF-8 become U+FFFD. */
void hop_append_json_string(GString *out, const char *text);
