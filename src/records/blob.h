/* Levels and replays are stored as their canonical files, compressed with gzip. */
#pragma once

#include "format/file.h"

GBytes *hop_blob_pack(GBytes *document);
/* nullptr if the blob is damaged. */
HopFile *hop_blob_read(GBytes *blob);
