#include "format/syntax.h"

#include "format/cursor.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* A pack wraps a level in an object and an array. hop_json_record_end() applies the exact limit. */
constexpr int MAX_DEPTH = HOP_MAX_NESTING + 2;
/* Of the two escapes that make one character beyond U+FFFF. */
constexpr int PAIR_LENGTH = 12;

typedef struct {
  const char *name; /* Without quotes or escapes, and not ended by NUL. */
  gsize length;
  const char *at;
} Key;

/* A value that the pass is within. */
typedef struct Frame {
  const struct Frame *parent;
  int depth;
  guint index;
  Key key;
} Frame;

typedef struct {
  HopSource *source;
  char *at;
  GArray *keys;          /* Of Key, for each open object. */
  GStringChunk *decoded; /* The names of keys that have escapes. */
} Pass;

static bool check_value(Pass *pass, const Frame *frame);

static void report_message(Pass *pass, const Frame *frame, const char *at, const char *code,
                           const char *message) {
  HopJson path[MAX_DEPTH + 2] = {};
  g_autoptr(GStringChunk) names = g_string_chunk_new(64);
  bool is_kept = hop_source_errors(pass->source) < HOP_MAX_DIAGNOSTICS;
  for (const Frame *step = frame; is_kept && step->parent != nullptr; step = step->parent) {
    HopJson *value = &path[step->depth];
    *value = (HopJson){.parent = value - 1, .index = step->index};
    if (step->key.name != nullptr)
      value->key = g_string_chunk_insert_len(names, step->key.name, MIN(step->key.length, 1024));
  }
  hop_source_report(pass->source, HOP_SEVERITY_ERROR, code, &path[frame->depth], at, "%s", message);
}

/* Returns false, for a caller that cannot go on. */
G_GNUC_PRINTF(5, 6)
static bool report(Pass *pass, const Frame *frame, const char *at, const char *code,
                   const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  report_message(pass, frame, at, code, message);
  return false;
}

static bool at_end(const Pass *pass) {
  return pass->at == pass->source->text + pass->source->length;
}

/* `need` is a phrase such as "expected a value". */
static bool expected(Pass *pass, const Frame *frame, const char *need) {
  if (at_end(pass))
    return report(pass, frame, pass->at, "syntax", _("the file ends too soon"));
  gunichar found = g_utf8_get_char(pass->at);
  g_autofree char *name =
      g_unichar_isgraph(found) && !g_unichar_isspace(found)
          ? g_strdup_printf("“%s”", hop_excerpt(pass->at, g_utf8_skip[(guchar)*pass->at]).text)
          : g_strdup_printf("U+%04X", found);
  return report(pass, frame, pass->at, "syntax", _("%s, not %s"), need, name);
}

static void skip_comment(Pass *pass, const Frame *frame) {
  char *start = pass->at;
  report(pass, frame, start, "comment",
         _("JSON has no comments, and a save would lose this one; put the text in a “note” key"));
  if (start[0] == '/' && start[1] == '*') {
    char *close = strstr(start + 2, "*/");
    pass->at = close != nullptr ? close + 2 : start + strlen(start);
  } else {
    pass->at += strcspn(start, "\r\n");
  }
  memset(start, ' ', pass->at - start);
}

static inline void skip_space(Pass *pass, const Frame *frame) {
  for (;;) {
    const char *at = pass->at = (char *)hop_json_skip_space(pass->at);
    bool is_comment = at[0] == '#' || (at[0] == '/' && (at[1] == '/' || at[1] == '*'));
    if (!is_comment || hop_source_is_hopeless(pass->source))
      return;
    skip_comment(pass, frame);
  }
}

/* The code unit of the \uXXXX at `at`, or -1. */
static int escaped_unit(const char *at) {
  if (at[0] != '\\' || at[1] != 'u')
    return -1;
  int unit = 0;
  for (int digit = 2; digit < 6; digit++) {
    if (!g_ascii_isxdigit(at[digit]))
      return -1;
    unit = unit * 16 + g_ascii_xdigit_value(at[digit]);
  }
  return unit;
}

/* The length of the escape at `at`; 0 if it stands for no character that text can hold. */
static int escape_length(const char *at) {
  if (at[1] != '\0' && strchr("\"\\/bfnrt", at[1]) != nullptr)
    return 2;
  int unit = escaped_unit(at);
  if (unit >> 10 == 0xd800 >> 10)
    return escaped_unit(at + 6) >> 10 == 0xdc00 >> 10 ? PAIR_LENGTH : 0;
  return unit > 0 && unit >> 10 != 0xdc00 >> 10 ? 6 : 0;
}

/* json-c 0.16 turns some surrogate pairs, such as \ud836\udc00, into U+FFFD. This writes each pair
 * of a sound string as UTF-8, and pads after the closing quote so that nothing else moves. */
static void spell_out_pairs(char *start, const char *end) {
  char *to = start;
  for (const char *at = start; at < end;) {
    int length = *at == '\\' ? escape_length(at) : 1;
    if (length == PAIR_LENGTH) {
      gunichar high = escaped_unit(at) & 0x3ff, low = escaped_unit(at + 6) & 0x3ff;
      to += g_unichar_to_utf8(0x10000 + (high << 10) + low, to);
    } else {
      to = (char *)memmove(to, at, length) + length;
    }
    at += length;
  }
  memset(to, ' ', end - to);
}

static bool check_string(Pass *pass, const Frame *frame, bool *has_escapes) {
  char *start = pass->at, *at = start + 1;
  for (; *at != '"'; at++) {
    if ((guchar)*at >= ' ' && *at != '\\')
      continue;
    if (*at == '\0' || *at == '\n' || *at == '\r' || hop_source_is_hopeless(pass->source))
      return report(pass, frame, start, "syntax",
                    _("this text has no closing quote on its line; write a line break as \\n"));
    if (*at != '\\') {
      report(pass, frame, at, "syntax", _("a control character must be written as \\u%04x"), *at);
      *at = ' ';
    } else if (escape_length(at) == 0) {
      report(pass, frame, at, "syntax",
             escaped_unit(at) >= 0 ? _("text cannot hold a null character or half a surrogate pair")
                                   : _("JSON has no such escape; write a backslash as \\\\"));
      *at = ' ';
    } else {
      *has_escapes = true;
      at += escape_length(at) - 1;
    }
  }
  pass->at = at + 1;
  if (*has_escapes)
    spell_out_pairs(start, pass->at);
  return true;
}

/* nullptr if there are none. */
static const char *skip_digits(const char *at) {
  if (!g_ascii_isdigit(*at))
    return nullptr;
  while (*at >= '0' && *at <= '9')
    at++;
  return at;
}

static bool is_number_or_literal(const char *start, const char *end) {
  const char *at = start + (*start == '-');
  at = *at == '0' ? at + 1 : skip_digits(at);
  if (at != nullptr && *at == '.')
    at = skip_digits(at + 1);
  if (at != nullptr && (*at == 'e' || *at == 'E'))
    at = skip_digits(at + 1 + (at[1] == '+' || at[1] == '-'));
  const char *literal = *start == 't' ? "true" : *start == 'f' ? "false" : "null";
  return at == end ||
         ((gsize)(end - start) == strlen(literal) && memcmp(start, literal, end - start) == 0);
}

static bool check_word(Pass *pass, const Frame *frame) {
  char *start = pass->at, *end = (char *)hop_json_skip_word(start);
  if (start == end)
    return expected(pass, frame, _("expected a value, such as a number or text in double quotes"));
  pass->at = end;
  if (is_number_or_literal(start, end))
    return true;
  HopExcerpt word = hop_excerpt(start, end - start);
  if (g_ascii_isalpha(*start) && *start != 'N' && *start != 'I')
    report(pass, frame, start, "syntax", _("%s is not JSON; text needs double quotes"), word.text);
  else
    report(pass, frame, start, "syntax", _("%s is not a number that JSON allows"), word.text);
  memset(start, ' ', end - start);
  *start = '0';
  g_hash_table_add(pass->source->stand_ins, start);
  return true;
}

static bool check_key(Pass *pass, Frame *member) {
  const char *at = pass->at;
  bool has_escapes = false;
  if (*at != '"')
    return expected(pass, member->parent, _("expected a key in double quotes"));
  if (!check_string(pass, member->parent, &has_escapes))
    return false;
  member->key = (Key){at + 1, pass->at - at - 2, at};
  if (has_escapes) {
    g_autoptr(json_object) name = hop_json_parse(pass->source, at, pass->at);
    member->key.name = g_string_chunk_insert(pass->decoded, json_object_get_string(name));
    member->key.length = json_object_get_string_len(name);
  }
  if (member->index == HOP_MAX_KEYS)
    return report(pass, member->parent, at, "limit", _("an object may have at most %d keys"),
                  HOP_MAX_KEYS);
  g_array_append_val(pass->keys, member->key);
  skip_space(pass, member);
  if (*pass->at != ':')
    return expected(pass, member, _("expected “:” after the key"));
  pass->at++;
  return true;
}

static int compare_names(const Key *a, const Key *b) {
  return a->length != b->length ? (int)a->length - (int)b->length
                                : memcmp(a->name, b->name, a->length);
}

static int compare_keys(const void *a, const void *b) {
  int order = compare_names(a, b);
  return order != 0 ? order : (int)(((const Key *)a)->at - ((const Key *)b)->at);
}

/* False for most objects, which then need no sorting. */
static bool may_repeat(const Key *keys, guint count) {
  guint64 seen = 0;
  for (guint place = 0; place < count; place++) {
    guint64 bit = G_GUINT64_CONSTANT(1) << ((keys[place].name[0] + 5 * keys[place].length) % 64);
    if (seen & bit)
      return true;
    seen |= bit;
  }
  return false;
}

/* Looks at the keys from `first` on, and forgets them. */
static void check_duplicates(Pass *pass, const Frame *frame, guint first) {
  guint count = pass->keys->len - first;
  if (count == 0)
    return;
  Key *keys = &g_array_index(pass->keys, Key, first);
  if (may_repeat(keys, count))
    qsort(keys, count, sizeof *keys, compare_keys);
  for (guint place = 1; place < count; place++) {
    Key key = keys[place];
    if (compare_names(&keys[place - 1], &key) != 0)
      continue;
    pass->source->has_duplicates = true;
    report(pass, &(Frame){frame, frame->depth + 1, 0, key}, key.at, "duplicate-key",
           _("“%s” is given more than once"), hop_excerpt(key.name, key.length).text);
  }
  g_array_set_size(pass->keys, first);
}

/* Moves on from one member to the next, or to `close`. */
static bool check_separator(Pass *pass, const Frame *frame, char close) {
  skip_space(pass, frame);
  if (*pass->at == close)
    return true;
  if (*pass->at != ',')
    return expected(pass, frame,
                    close == '}' ? _("expected “,” or “}”") : _("expected “,” or “]”"));
  char *comma = pass->at++;
  skip_space(pass, frame);
  if (*pass->at == close) {
    report(pass, frame, comma, "trailing-comma", _("JSON allows no comma before “%c”"), close);
    *comma = ' ';
  }
  return true;
}

static bool check_container(Pass *pass, const Frame *frame) {
  char *start = pass->at++, close = *start == '{' ? '}' : ']';
  if (frame->depth == MAX_DEPTH)
    return report(pass, frame, start, "limit", _("values may be nested at most %d deep"),
                  HOP_MAX_NESTING);
  guint first_key = pass->keys->len;
  skip_space(pass, frame);
  for (Frame member = {frame, frame->depth + 1}; *pass->at != close; member.index++) {
    if ((close == '}' && !check_key(pass, &member)) || !check_value(pass, &member) ||
        !check_separator(pass, frame, close) || hop_source_is_hopeless(pass->source))
      return false;
  }
  pass->at++;
  check_duplicates(pass, frame, first_key);
  if (pass->at - start > HOP_JSON_LARGE)
    g_hash_table_insert(pass->source->large_ends, start, pass->at);
  return true;
}

static bool check_value(Pass *pass, const Frame *frame) {
  bool has_escapes = false;
  skip_space(pass, frame);
  if (*pass->at == '{' || *pass->at == '[')
    return check_container(pass, frame);
  return *pass->at == '"' ? check_string(pass, frame, &has_escapes) : check_word(pass, frame);
}

static bool check_encoding(Pass *pass, const Frame *top) {
  HopSource *source = pass->source;
  const char *text = source->text, *end = text + source->length;
  if (source->is_too_large)
    return report(pass, top, text, "limit", _("the file is larger than %d MiB"), HOP_MAX_FILE_MIB);
  if (g_str_has_prefix(text, "\xff\xfe") || g_str_has_prefix(text, "\xfe\xff") ||
      (source->length >= 2 && (text[0] == '\0') != (text[1] == '\0')))
    return report(pass, top, text, "encoding", _("the file is in UTF-16; save it as UTF-8"));
  for (const char *at = text; !g_utf8_validate_len(at, end - at, &at);) {
    if (hop_source_errors(source) == 0)
      report(pass, top, at, "encoding",
             _("the byte 0x%02x is not UTF-8 text; save the file as UTF-8"), (guchar)*at);
    source->text[at++ - text] = '?';
  }
  return true;
}

bool hop_syntax_check(HopSource *source, HopJson *root) {
  g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(Key));
  g_autoptr(GStringChunk) decoded = g_string_chunk_new(256);
  Pass pass = {source, source->text, keys, decoded};
  const Frame top = {};
  if (!check_encoding(&pass, &top))
    return false;
  skip_space(&pass, &top);
  if (at_end(&pass))
    return report(&pass, &top, source->text, "syntax", _("the file is empty"));
  *root = (HopJson){.at = pass.at};
  if (!check_value(&pass, &top))
    return false;
  root->end = pass.at;
  skip_space(&pass, &top);
  if (!at_end(&pass))
    report(&pass, &top, pass.at, "syntax", _("there is more text after the end of the document"));
  return true;
}
