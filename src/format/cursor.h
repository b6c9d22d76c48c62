/* Walks sound JSON, giving each value both as json-c parsed it and as a place in the text. A whole
 * document costs json-c up to hundreds of times its size, so it gets one small value at a time. */
#pragma once

#include "format/source.h"

/* In bytes. A container larger than this is parsed member by member. */
constexpr int HOP_JSON_LARGE = 2048;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

/* Parses the string or container from `at` to `end`. */
json_object *hop_json_parse(HopSource *source, const char *at, const char *end);

static inline const char *hop_json_skip_space(const char *at) {
  while (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')
    at++;
  return at;
}

/* Past a number, a literal, or something meant as one. */
static inline const char *hop_json_skip_word(const char *at) {
  while (g_ascii_isalnum(*at) || *at == '-' || *at == '.' || *at == '+' || *at == '_')
    at++;
  return at;
}

const char *hop_json_skip_value(const char *at);

/* Any number is a json_type_double. */
json_type hop_json_type(const HopJson *value);

/* nullptr for a value that is not a string. It lasts as long as the value. */
const char *hop_json_string(const HopJson *value);

/* Walks the members of an object or an array:
 *
 *   g_auto(HopJsonCursor) cursor = hop_json_open(source, list);
 *   for (HopJson item; hop_json_next(&cursor, &item);) ...
 *
 * An object's members last as long as the cursor, and an array's until the next step. */
typedef struct {
  HopSource *source;
  const HopJson *container;
  const char *at;
  guint count;
  json_object *parsed; /* The container, unless it is parsed member by member. */
  struct lh_entry *entry;
  json_object *owned;
} HopJsonCursor;

HopJsonCursor hop_json_open(HopSource *source, const HopJson *container);
bool hop_json_next(HopJsonCursor *cursor, HopJson *member);
void hop_json_cursor_clear(HopJsonCursor *cursor);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HopJsonCursor, hop_json_cursor_clear)
