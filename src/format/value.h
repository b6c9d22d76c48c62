/* Single values. Each function reports what is wrong with one, and passes over a nullptr `value` in
 * silence, so that a key which is absent needs no test. */
#pragma once

#include "format/cursor.h"

bool hop_value_is(HopSource *source, const HopJson *value, json_type type);

/* nullptr unless the value is a string. */
const char *hop_value_string(HopSource *source, const HopJson *value);

/* Sets the field in `owner`, if the value is right for it. */
bool hop_value_field(HopSource *source, const HopJson *value, const HopField *field, void *owner);

/* The index in `choices` of the string, in any letter case, or -1. A choice that is nullptr, or the
 * same as the one before, is passed over. */
int hop_value_choice(HopSource *source, const HopJson *value, const char *const *choices,
                     guint count);

/* A list of warning codes. */
GStrv hop_value_codes(HopSource *source, const HopJson *value);

/* Whether one letter added, dropped, changed or swapped with the next, or none, makes `text` of
 * `known`, which is in lower-case ASCII. */
bool hop_is_within_a_slip(const char *text, const char *known, bool in_any_case);
