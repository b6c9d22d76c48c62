/* What one file may hold, beside the ranges in engine/field.h. */
#pragma once

#include <glib.h>

constexpr int HOP_FORMAT_VERSION = 1;

constexpr int HOP_MAX_FILE_MIB = 32;
constexpr gsize HOP_MAX_FILE_BYTES = (gsize)HOP_MAX_FILE_MIB << 20;
/* Counted from the level, so that any level fits in a pack. */
constexpr int HOP_MAX_NESTING = 16;
constexpr int HOP_MAX_KEYS = 10000;
constexpr int HOP_MAX_PACK_LEVELS = 10000;
constexpr int HOP_MAX_ALLOWED_CODES = 32;
/* Of each severity. The rest are only counted. */
constexpr int HOP_MAX_DIAGNOSTICS = 1000;
