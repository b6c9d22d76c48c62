#include "format/value.h"

#include "format/decimal.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int MAX_CHOICES = 16;

/* The key of the value, or of the list that it is in. */
static const char *name_of(const HopJson *value) {
  while (value->key == nullptr && value->parent != nullptr)
    value = value->parent;
  return value->key != nullptr ? value->key : "";
}

static const char *describe_need(json_type type) {
  switch (type) {
  case json_type_object:
    return _("expected an object in braces");
  case json_type_array:
    return _("expected a list in square brackets");
  case json_type_string:
    return _("expected text in quotes");
  default:
    return _("expected a number");
  }
}

bool hop_value_is(HopSource *source, const HopJson *value, json_type type) {
  if (value == nullptr || hop_json_type(value) == type)
    return value != nullptr;
  HopExcerpt found = hop_excerpt(value->at, value->end - value->at);
  if (*value->at == '{' || *value->at == '[')
    strcpy(found.text, *value->at == '{' ? "{…}" : "[…]");
  if (*name_of(value) == '\0') {
    /* Translators: the first part is a phrase such as "expected a number". */
    hop_source_error(source, "wrong-type", value, _("%s, not %s"), describe_need(type), found.text);
  } else {
    hop_source_error(source, "wrong-type", value, _("“%s”: %s, not %s"), name_of(value),
                     describe_need(type), found.text);
  }
  return false;
}

const char *hop_value_string(HopSource *source, const HopJson *value) {
  return hop_value_is(source, value, json_type_string) ? hop_json_string(value) : nullptr;
}

static bool read_number(HopSource *source, const HopJson *value, const HopField *field,
                        gint64 *number) {
  if (!hop_value_is(source, value, json_type_double))
    return false;
  bool is_exact, is_whole = hop_field_is_whole(field);
  *number = hop_decimal_scale(value->at, value->end, is_whole ? 0 : 3, &is_exact);
  if (is_whole && !is_exact) {
    hop_source_error(source, "wrong-type", value, _("“%s” must be a whole number, not %s"),
                     field->key, hop_excerpt(value->at, value->end - value->at).text);
    return false;
  }
  if (*number < field->min || *number > field->max) {
    hop_source_error(source, "out-of-range", value, _("“%s” must be from %s to %s, not %s"),
                     field->key, hop_field_text(field, field->min).text,
                     hop_field_text(field, field->max).text,
                     hop_excerpt(value->at, value->end - value->at).text);
    return false;
  }
  return !g_hash_table_contains(source->stand_ins, value->at);
}

static bool read_choice(HopSource *source, const HopJson *value, const HopField *field,
                        gint64 *number) {
  const char *keys[MAX_CHOICES];
  g_assert(field->max < MAX_CHOICES);
  for (int choice = 0; choice <= field->max; choice++)
    keys[choice] = field->choices[choice].key;
  *number = hop_value_choice(source, value, keys, field->max + 1);
  return *number >= 0;
}

bool hop_value_field(HopSource *source, const HopJson *value, const HopField *field, void *owner) {
  gint64 number;
  if (!(field->unit == HOP_UNIT_CHOICE ? read_choice : read_number)(source, value, field, &number))
    return false;
  hop_field_set(field, owner, number);
  return true;
}

static bool same(const char *a, const char *b, bool in_any_case) {
  return (in_any_case ? g_ascii_strcasecmp(a, b) : strcmp(a, b)) == 0;
}

bool hop_is_within_a_slip(const char *text, const char *known, bool in_any_case) {
  for (; *known != '\0' && (in_any_case ? g_ascii_tolower(*text) : *text) == *known; known++)
    text++;
  if (*text == '\0')
    return strlen(known) <= 1;
  const char *next = g_utf8_next_char(text);
  if (same(next, known, in_any_case))
    return true;
  if (*known == '\0')
    return false;
  bool is_swapped = known[1] == text[0] && known[0] == text[1];
  return same(text, known + 1, in_any_case) || same(next, known + 1, in_any_case) ||
         (is_swapped && same(text + 2, known + 2, in_any_case));
}

static void report_choice(HopSource *source, const HopJson *value, const char *const *choices,
                          guint count) {
  const char *text = hop_json_string(value);
  g_autoptr(GString) list = g_string_new(nullptr);
  for (guint choice = 0; choice < count; choice++) {
    if (choices[choice] == nullptr ||
        (choice > 0 && g_strcmp0(choices[choice], choices[choice - 1]) == 0))
      continue;
    if (hop_is_within_a_slip(text, choices[choice], true)) {
      hop_source_error(source, "unknown-value", value, _("“%s” cannot be “%s”; did you mean “%s”?"),
                       name_of(value), hop_excerpt(text, -1).text, choices[choice]);
      return;
    }
    g_string_append(g_string_append(list, list->len > 0 ? ", " : ""), choices[choice]);
  }
  hop_source_error(source, "unknown-value", value, _("“%s” cannot be “%s”; the choices are: %s"),
                   name_of(value), hop_excerpt(text, -1).text, list->str);
}

int hop_value_choice(HopSource *source, const HopJson *value, const char *const *choices,
                     guint count) {
  const char *text = hop_value_string(source, value);
  if (text == nullptr)
    return -1;
  for (guint choice = 0; choice < count; choice++) {
    if (choices[choice] != nullptr && g_ascii_strcasecmp(text, choices[choice]) == 0)
      return (int)choice;
  }
  report_choice(source, value, choices, count);
  return -1;
}

GStrv hop_value_codes(HopSource *source, const HopJson *value) {
  if (!hop_value_is(source, value, json_type_array))
    return nullptr;
  GPtrArray *codes = g_ptr_array_new();
  g_auto(HopJsonCursor) cursor = hop_json_open(source, value);
  for (HopJson item; hop_json_next(&cursor, &item);) {
    if (item.index == HOP_MAX_ALLOWED_CODES) {
      hop_source_error(source, "limit", &item, _("“allow” may list at most %d codes"),
                       HOP_MAX_ALLOWED_CODES);
      break;
    }
    const char *code = hop_value_string(source, &item);
    if (code != nullptr)
      g_ptr_array_add(codes, g_ascii_strdown(code, -1));
  }
  g_ptr_array_add(codes, nullptr);
  return (GStrv)g_ptr_array_free(codes, FALSE);
}
