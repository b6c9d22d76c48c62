#include "format/source.h"

#include <glib/gi18n.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
constexpr int MILESTONE_BYTES = 1024;
constexpr int EXCERPT_CHARACTERS = 40;

typedef struct {
  guint line, column;
} Place;

static const char more_code[] = "more-problems";

HopSource *hop_source_new(GBytes *bytes) {
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);
  gsize mark = strlen(BYTE_ORDER_MARK);
  if (size < mark || memcmp(data, BYTE_ORDER_MARK, mark) != 0)
    mark = 0;

  HopSource *source = g_new0(HopSource, 1);
  source->original = g_bytes_new_from_bytes(bytes, mark, size - mark);
  source->is_too_large = size > HOP_MAX_FILE_BYTES;
  source->length = MIN(size, HOP_MAX_FILE_BYTES) - mark;
  source->text =
      g_string_free(g_string_new_len(size > 0 ? data + mark : "", source->length), FALSE);
  source->stand_ins = g_hash_table_new(nullptr, nullptr);
  source->large_ends = g_hash_table_new(nullptr, nullptr);
  /* The syntax pass is the strict one. Strict json-c 0.18 refuses “é” and huge integers. */
  source->tokener = json_tokener_new();
  source->c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
  source->diagnostics = hop_diagnostics_new();
  source->milestones = g_array_new(FALSE, FALSE, sizeof(Place));
  g_array_append_vals(source->milestones, &(Place){1, 1}, 1);
  return source;
}

void hop_source_free(HopSource *source) {
  g_bytes_unref(source->original);
  g_free(source->text);
  g_hash_table_unref(source->stand_ins);
  g_hash_table_unref(source->large_ends);
  json_tokener_free(source->tokener);
  freelocale(source->c_locale);
  for (guint place = 0; place < HOP_RECENT_PARSES; place++)
    json_object_put(source->recent[place].parsed);
  g_array_unref(source->diagnostics);
  g_array_unref(source->milestones);
  g_free(source);
}

/* The place `count` bytes past a milestone. */
static Place walk_from(const HopSource *source, gsize milestone, gsize count) {
  const char *text = g_bytes_get_data(source->original, nullptr);
  Place place = g_array_index(source->milestones, Place, milestone);
  for (gsize at = milestone * MILESTONE_BYTES; count > 0; at++, count--) {
    bool ends_line_alone = text[at] == '\r' && (at + 1 == source->length || text[at + 1] != '\n');
    if (text[at] == '\n' || ends_line_alone)
      place = (Place){place.line + 1, 1};
    else if ((text[at] & 0xc0) != 0x80)
      place.column++;
  }
  return place;
}

static Place place_of(HopSource *source, const char *at) {
  gsize offset = at - source->text, milestone = offset / MILESTONE_BYTES;
  while (source->milestones->len <= milestone) {
    Place next = walk_from(source, source->milestones->len - 1, MILESTONE_BYTES);
    g_array_append_val(source->milestones, next);
  }
  return walk_from(source, milestone, offset % MILESTONE_BYTES);
}

/* Stops at a key so long that a copy in every diagnostic would fill the memory. */
static bool append_pointer(GString *pointer, const HopJson *value) {
  if (value == nullptr || value->parent == nullptr)
    return true;
  if (!append_pointer(pointer, value->parent) ||
      (value->key != nullptr && strnlen(value->key, MILESTONE_BYTES) == MILESTONE_BYTES))
    return false;
  g_string_append_c(pointer, '/');
  if (value->key == nullptr)
    g_string_append_printf(pointer, "%u", value->index);
  for (const char *at = value->key; at != nullptr && *at != '\0'; at++) {
    if (*at == '~' || *at == '/')
      g_string_append(pointer, *at == '~' ? "~0" : "~1");
    else
      g_string_append_c(pointer, *at);
  }
  return true;
}

void hop_source_report(HopSource *source, HopSeverity severity, const char *code,
                       const HopJson *value, const char *at, const char *format, ...) {
  if (g_hash_table_contains(source->stand_ins, at) ||
      ++source->counts[severity] > HOP_MAX_DIAGNOSTICS)
    return;
  GString *pointer = g_string_new(nullptr);
  append_pointer(pointer, value);
  Place place = place_of(source, at);
  va_list arguments;
  va_start(arguments, format);
  /* It may quote a library's complaint, or a path, in any bytes. */
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  HopDiagnostic diagnostic = {severity,    code,         g_utf8_make_valid(message, -1),
                              place.line,  place.column, g_string_free(pointer, FALSE),
                              HOP_NO_LEVEL};
  va_end(arguments);
  g_array_append_val(source->diagnostics, diagnostic);
}

static int compare_diagnostics(gconstpointer a, gconstpointer b) {
  const HopDiagnostic *first = a, *second = b;
  if ((first->code == more_code) != (second->code == more_code))
    return first->code == more_code ? 1 : -1;
  return first->line != second->line ? (int)first->line - (int)second->line
                                     : (int)first->column - (int)second->column;
}

static char *describe_rest(const HopSource *source, guint count) {
  if (hop_source_is_hopeless(source)) {
    return g_strdup_printf(ngettext("at least %u more problem is not listed",
                                    "at least %u more problems are not listed", count),
                           count);
  }
  return g_strdup_printf(
      ngettext("%u more problem is not listed", "%u more problems are not listed", count), count);
}

void hop_source_sort(HopSource *source) {
  GArray *diagnostics = source->diagnostics;
  g_array_sort(diagnostics, compare_diagnostics);
  if (diagnostics->len == 0)
    return;
  if (g_array_index(diagnostics, HopDiagnostic, diagnostics->len - 1).code == more_code)
    g_array_set_size(diagnostics, diagnostics->len - 1);
  guint rest = hop_source_errors(source) + source->counts[HOP_SEVERITY_WARNING] - diagnostics->len;
  if (rest == 0)
    return;
  HopDiagnostic more = g_array_index(diagnostics, HopDiagnostic, diagnostics->len - 1);
  more.severity =
      hop_source_errors(source) > HOP_MAX_DIAGNOSTICS ? HOP_SEVERITY_ERROR : HOP_SEVERITY_WARNING;
  more.code = more_code;
  more.message = describe_rest(source, rest);
  more.pointer = g_strdup("");
  g_array_append_val(diagnostics, more);
}

HopExcerpt hop_excerpt(const char *text, gssize length) {
  const char *end = text;
  for (int count = 0; count < EXCERPT_CHARACTERS && *end != '\0' && end - text != length; count++)
    end = g_utf8_next_char(end);
  HopExcerpt excerpt;
  bool is_whole = *end == '\0' || end - text == length;
  memcpy(excerpt.text, text, end - text);
  strcpy(excerpt.text + (end - text), is_whole ? "" : "…");
  return excerpt;
}
