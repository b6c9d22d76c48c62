#include "format/cursor.h"

json_object *hop_json_parse(HopSource *source, const char *at, const char *end) {
  json_tokener_reset(source->tokener);
  /* Each call of json-c copies and alters the thread's locale, which is free only for this one. */
  locale_t own = uselocale(source->c_locale);
  json_object *parsed = json_tokener_parse_ex(source->tokener, at, (int)(end - at));
  uselocale(own);
  g_assert(parsed != nullptr); /* The syntax pass accepts less than any json-c does. */
  return parsed;
}

static const char *skip_string(const char *at) {
  for (at++; *at != '"'; at++)
    at += *at == '\\';
  return at + 1;
}

const char *hop_json_skip_value(const char *at) {
  if (*at != '{' && *at != '[')
    return *at == '"' ? skip_string(at) : hop_json_skip_word(at);
  for (at++; *at != '}' && *at != ']';)
    at = *at == '"' || *at == '{' || *at == '[' ? hop_json_skip_value(at) : at + 1;
  return at + 1;
}

json_type hop_json_type(const HopJson *value) {
  switch (*value->at) {
  case '{':
    return json_type_object;
  case '[':
    return json_type_array;
  case '"':
    return json_type_string;
  case 't':
  case 'f':
    return json_type_boolean;
  case 'n':
    return json_type_null;
  default:
    return json_type_double;
  }
}

const char *hop_json_string(const HopJson *value) {
  return *value->at == '"' ? json_object_get_string(value->parsed) : nullptr;
}

static bool starts_number(char first) {
  return first == '-' || (first >= '0' && first <= '9');
}

static bool differ_only_in_numbers(const HopJson *value, const HopJson *known) {
  /* Or each of a million small values could walk the digits of a huge number again. */
  if (known->end - known->at > 2 * (value->end - value->at))
    return false;
  const char *at = value->at;
  bool in_string = false;
  for (const char *other = known->at; other < known->end;) {
    if (!in_string && starts_number(*at) && starts_number(*other)) {
      at = hop_json_skip_word(at);
      other = hop_json_skip_word(other);
    }
    char character = *other++;
    if (*at++ != character)
      return false;
    if (character == '\\' && *at++ != *other++)
      return false;
    in_string ^= character == '"';
  }
  return true;
}

/* Numbers are read from their digits, so one parse serves for most objects of a kind. */
static json_object *parse_container(HopSource *source, const HopJson *container) {
  for (guint age = 1; age <= MIN(source->parse_count, HOP_RECENT_PARSES); age++) {
    const HopJson *known = &source->recent[(source->parse_count - age) % HOP_RECENT_PARSES];
    if (differ_only_in_numbers(container, known))
      return json_object_get(known->parsed);
  }
  HopJson *oldest = &source->recent[source->parse_count++ % HOP_RECENT_PARSES];
  json_object_put(oldest->parsed);
  *oldest = (HopJson){.at = container->at, .end = container->end};
  oldest->parsed = hop_json_parse(source, container->at, container->end);
  return json_object_get(oldest->parsed);
}

HopJsonCursor hop_json_open(HopSource *source, const HopJson *container) {
  HopJsonCursor cursor = {source, container, container->at + 1, .parsed = container->parsed};
  /* json-c folds duplicate keys into one, and its members would then not match the text. */
  if (cursor.parsed == nullptr && container->end - container->at <= HOP_JSON_LARGE &&
      !source->has_duplicates)
    cursor.parsed = cursor.owned = parse_container(source, container);
  if (cursor.parsed == nullptr)
    cursor.owned = json_object_new_array();
  else if (*container->at == '{')
    cursor.entry = lh_table_head(json_object_get_object(cursor.parsed));
  return cursor;
}

static json_object *parse_and_keep(HopJsonCursor *cursor, const char *at, const char *end) {
  json_object *parsed = hop_json_parse(cursor->source, at, end);
  size_t place = *cursor->container->at == '{' ? json_object_array_length(cursor->owned) : 0;
  json_object_array_put_idx(cursor->owned, place, parsed);
  return parsed;
}

bool hop_json_next(HopJsonCursor *cursor, HopJson *member) {
  const char *at = hop_json_skip_space(cursor->at);
  if (*at == '}' || *at == ']')
    return false;
  at = hop_json_skip_space(at + (*at == ','));
  *member = (HopJson){.parent = cursor->container, .index = cursor->count++, .key_at = at};

  if (*cursor->container->at == '{') {
    const char *key_end = skip_string(at);
    if (cursor->entry != nullptr) {
      member->key = lh_entry_k(cursor->entry);
      member->parsed = lh_entry_v(cursor->entry);
      cursor->entry = lh_entry_next(cursor->entry);
    } else {
      member->key = json_object_get_string(parse_and_keep(cursor, at, key_end));
    }
    at = hop_json_skip_space(hop_json_skip_space(key_end) + 1);
  } else if (cursor->parsed != nullptr) {
    member->parsed = json_object_array_get_idx(cursor->parsed, member->index);
  }

  member->at = at;
  if (cursor->parsed == nullptr)
    member->end = g_hash_table_lookup(cursor->source->large_ends, at);
  if (member->end == nullptr)
    member->end = hop_json_skip_value(at);
  if (cursor->parsed == nullptr && *at == '"')
    member->parsed = parse_and_keep(cursor, at, member->end);
  cursor->at = member->end;
  return true;
}

void hop_json_cursor_clear(HopJsonCursor *cursor) {
  json_object_put(cursor->owned);
}
