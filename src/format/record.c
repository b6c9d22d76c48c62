#include "format/record.h"

#include "format/write.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int NOT_TAKEN = -1;
constexpr int USUAL_MEMBERS = 12;
/* A slip from a shorter key is too often another word. */
constexpr int SHORTEST_GUARDED_KEY = 5;

/* Not a GArray, which would cost as much as all else that is done with a small object. */
static void gather_members(HopJsonRecord *record) {
  guint room = USUAL_MEMBERS;
  record->members = g_new(HopJson, room);
  for (record->count = 0; hop_json_next(&record->cursor, &record->members[record->count]);) {
    if (++record->count == room) {
      room *= 2;
      record->members = g_renew(HopJson, record->members, room);
    }
  }
}

bool hop_json_record_begin(HopJsonRecord *record, HopSource *source, const HopJson *value) {
  if (!hop_value_is(source, value, json_type_object))
    return false;
  record->source = source;
  record->cursor = hop_json_open(source, value);
  gather_members(record);
  record->untaken = record->count;
  record->known_count = 0;
  record->inner = (HopInnerKeys){};
  return true;
}

const HopJson *hop_json_record_peek(const HopJsonRecord *record, const char *key) {
  for (guint place = 0; place < record->count; place++) {
    const HopJson *member = &record->members[place];
    if (member->key[0] == key[0] && strcmp(member->key, key) == 0)
      return member;
  }
  return nullptr;
}

const HopJson *hop_json_record_pass_over(HopJsonRecord *record, const char *key) {
  g_assert(record->known_count < HOP_JSON_RECORD_KEYS);
  record->taken[record->known_count] = NOT_TAKEN;
  record->known[record->known_count++] = key;
  return record->untaken > 0 ? hop_json_record_peek(record, key) : nullptr;
}

const HopJson *hop_json_record_take(HopJsonRecord *record, const char *key) {
  const HopJson *member = hop_json_record_pass_over(record, key);
  if (member != nullptr) {
    record->taken[record->known_count - 1] = (gint)member->index;
    record->untaken--;
  }
  return member;
}

static bool is_misspelling(const char *key, const char *known) {
  return g_ascii_strcasecmp(key, known) == 0 ||
         (strlen(known) >= SHORTEST_GUARDED_KEY && hop_is_within_a_slip(key, known, false));
}

const HopJson *hop_json_record_require(HopJsonRecord *record, const char *key) {
  const HopJson *member = hop_json_record_take(record, key);
  if (member != nullptr)
    return member;
  for (guint place = 0; place < record->count; place++) {
    if (is_misspelling(record->members[place].key, key))
      return nullptr; /* One mistake gets one error. */
  }
  hop_source_error(record->source, "missing-key", record->cursor.container, _("“%s” is missing"),
                   key);
  return nullptr;
}

static bool belongs_within(HopInnerKeys inner, const char *key) {
  for (guint field = 0; field < inner.count; field++) {
    if (strcmp(key, inner.fields[field].key) == 0)
      return true;
  }
  return false;
}

/* Reports a member that was not taken. */
static void judge_key(const HopJsonRecord *record, const HopJson *member) {
  const char *key = member->key, *meant = nullptr, *like = nullptr;
  if (g_str_has_prefix(key, "x-") || strcmp(key, "note") == 0)
    return;
  for (guint place = 0; place < record->known_count; place++) {
    const char *known = record->known[place];
    if (strcmp(key, known) == 0)
      return; /* A duplicate, or passed over: it has had its say. */
    if (!hop_is_within_a_slip(key, known, true))
      continue;
    if (is_misspelling(key, known))
      meant = known;
    else if (strlen(known) > 2)
      like = known;
  }
  HopExcerpt name = hop_excerpt(key, -1);
  if (meant != nullptr) {
    hop_source_report(record->source, HOP_SEVERITY_ERROR, "misspelt-key", member, member->key_at,
                      _("unknown key “%s”; did you mean “%s”?"), name.text, meant);
  } else if (belongs_within(record->inner, key)) {
    hop_source_report(record->source, HOP_SEVERITY_WARNING, "no-effect", member, member->key_at,
                      _("“%s” is kept, but has no effect: it belongs in “%s”"), key,
                      record->inner.key);
  } else if (like != nullptr) {
    hop_source_report(record->source, HOP_SEVERITY_WARNING, "unknown-key", member, member->key_at,
                      _("unknown key “%s” is kept, and has no effect; did you mean “%s”?"),
                      name.text, like);
  } else {
    hop_source_report(record->source, HOP_SEVERITY_WARNING, "unknown-key", member, member->key_at,
                      _("unknown key “%s” is kept, and has no effect; a key that starts with "
                        "“x-” gets no warning"),
                      name.text);
  }
}

static void keep_string(HopSource *source, GString *kept, const char *at, const char *end) {
  if (memchr(at, '\\', end - at) == nullptr) {
    g_string_append_len(kept, at, end - at);
    return;
  }
  g_autoptr(json_object) string = hop_json_parse(source, at, end);
  hop_append_json_string(kept, json_object_get_string(string));
}

/* Copies the member's text with canonical spacing and escapes, and its numbers as they are. */
static void keep_member(HopSource *source, GString *kept, const HopJson *member) {
  int depth = source->depth_in_level;
  for (const HopJson *outer = member->parent; outer != nullptr; outer = outer->parent)
    depth++;
  for (const char *at = member->key_at; at < member->end; at = hop_json_skip_space(at)) {
    if (*at == '"') {
      const char *end = hop_json_skip_value(at);
      keep_string(source, kept, at, end);
      at = end;
      continue;
    }
    depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
    if (depth > HOP_MAX_NESTING) {
      hop_source_report(source, HOP_SEVERITY_ERROR, "limit", member, at,
                        _("values may be nested at most %d deep"), HOP_MAX_NESTING);
      return;
    }
    g_string_append_c(kept, *at);
    if (*at == ',' || *at == ':')
      g_string_append_c(kept, ' ');
    at++;
  }
}

static bool is_taken(const HopJsonRecord *record, const HopJson *member) {
  for (guint place = 0; place < record->known_count; place++) {
    if (record->taken[place] == (gint)member->index)
      return true;
  }
  return false;
}

HopUnknown *hop_json_record_end(HopJsonRecord *record) {
  GString *kept = record->untaken > 0 ? g_string_new(nullptr) : nullptr;
  for (guint place = 0; kept != nullptr && place < record->count; place++) {
    const HopJson *member = &record->members[place];
    if (is_taken(record, member))
      continue;
    judge_key(record, member);
    keep_member(record->source, g_string_append(kept, kept->len > 0 ? ", " : ""), member);
  }
  hop_json_record_abandon(record);
  return kept != nullptr ? g_string_free(kept, FALSE) : nullptr;
}

void hop_json_record_abandon(HopJsonRecord *record) {
  g_free(record->members);
  hop_json_cursor_clear(&record->cursor);
}
