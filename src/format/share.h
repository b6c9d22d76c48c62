/* A level as one line of URL-safe text. docs/sharing.md defines the bytes, which never change. */
#pragma once

#include "engine/level.h"

/* Fails only for a level too large to be read again. */
char *hop_share_encode(const HopLevel *level, GError **error);

/* Passes over spaces, line breaks and invisible characters, and over punctuation at either end.
 * `text` may be any bytes, and `length` may be -1. The level is checked as that of a file is. */
HopLevel *hop_share_decode(const char *text, gssize length, GError **error);
