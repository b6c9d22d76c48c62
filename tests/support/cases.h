/* The recorded cases in tests/cases, and levels written in a test's own text. */
#pragma once

#include "format/file.h"

#include <json.h>

/* The text of a file in tests/cases. */
char *case_text(const char *name);

/* An array of json_object, one for each line of a file such as "verdicts.jsonl". */
GPtrArray *case_lines(const char *name);

/* A member of a case, which must be there. */
json_object *case_member(json_object *one_case, const char *key);
const char *case_string(json_object *one_case, const char *key);

/* The case's "level", which must be valid; nullptr if its game is not one of hop_games. */
HopLevel *case_level(json_object *one_case);

HopFile *file_from_text(const char *text);
/* The text must be a valid level. */
HopLevel *level_from_text(const char *text);
