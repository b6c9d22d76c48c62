/* Numbers as people type them, in any locale. */
#pragma once

#include "engine/field.h"

/* Takes a point or a comma before the fraction. Returns nullptr and sets `value`, or else returns
 * what is wrong with the text. */
char *hop_field_parse_typed(const HopField *field, const char *text, gint64 *value);
