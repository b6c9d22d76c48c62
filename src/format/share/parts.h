/* The steps between a level's text and a share code's bytes. They see only JSON, never a level, so
 * no change to a game or a table can change what a code means. Each step of decoding returns
 * nullptr if its input is malformed or its result would be larger than a file may be. */
#pragma once

#include "format/bounds.h"

/* Stands for a number in an outline. */
#define HOP_NUMBER_MARK '\001'

/* Returns the outline of canonical JSON, and appends the numbers taken out of it to `numbers`. */
GString *hop_share_take_numbers(const char *json, gsize length, GByteArray *numbers);
GString *hop_share_put_numbers(const GString *outline, const guint8 *numbers, gsize size);

/* Between an outline and the same with a byte for each common phrase. */
GString *hop_share_shorten(const GString *outline);
GString *hop_share_lengthen(const GString *brief);
