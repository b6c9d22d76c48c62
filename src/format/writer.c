#include "format/writer.h"

#include "format/cursor.h"
#include "format/write.h"

#include <string.h>

void hop_append_json_string(GString *out, const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(json_object) string = json_object_new_string(valid);
  g_string_append(out, json_object_to_json_string_ext(string, JSON_C_TO_STRING_NOSLASHESCAPE));
}

HopWriter hop_writer_open(GString *out, char bracket, int indent) {
  g_string_append_c(out, bracket);
  return (HopWriter){out, indent, bracket == '{' ? '}' : ']'};
}

/* As g_string_append(), which before GLib 2.76 is most of the cost of saving a large level. */
static inline GString *append(GString *out, const char *text) {
  gsize length = strlen(text);
  if (out->len + length >= out->allocated_len)
    return g_string_append(out, text);
  memcpy(out->str + out->len, text, length + 1);
  out->len += length;
  return out;
}

static void begin_line(GString *out, int indent) {
  append(out, "\n");
  for (int step = 0; step < indent; step++)
    append(out, "  ");
}

void hop_writer_close(HopWriter *writer) {
  if (writer->indent != HOP_ON_ONE_LINE && writer->has_members)
    begin_line(writer->out, writer->indent);
  g_string_append_c(writer->out, writer->close);
}

GString *hop_writer_item(HopWriter *writer) {
  if (writer->indent != HOP_ON_ONE_LINE)
    begin_line(append(writer->out, writer->has_members ? "," : ""), writer->indent + 1);
  else if (writer->has_members)
    append(writer->out, ", ");
  writer->has_members = true;
  return writer->out;
}

GString *hop_writer_key(HopWriter *writer, const char *key) {
  return append(append(append(hop_writer_item(writer), "\""), key), "\": ");
}

static GString *begin_member(HopWriter *writer, const char *key) {
  return key != nullptr ? hop_writer_key(writer, key) : hop_writer_item(writer);
}

void hop_writer_word(HopWriter *writer, const char *key, const char *word) {
  append(append(append(begin_member(writer, key), "\""), word), "\"");
}

void hop_writer_milli(HopWriter *writer, const char *key, HopMilli number) {
  append(begin_member(writer, key), hop_milli_text(number).text);
}

void hop_writer_integer(HopWriter *writer, const char *key, gint64 number) {
  hop_writer_milli(writer, key, number * 1000);
}

void hop_writer_string(HopWriter *writer, const char *key, const char *text) {
  if (text != nullptr)
    hop_append_json_string(hop_writer_key(writer, key), text);
}

void hop_writer_strings(HopWriter *writer, const char *key, GStrv texts) {
  if (texts == nullptr)
    return;
  HopWriter list = hop_writer_open(hop_writer_key(writer, key), '[', HOP_ON_ONE_LINE);
  for (; *texts != nullptr; texts++)
    hop_append_json_string(hop_writer_item(&list), *texts);
  hop_writer_close(&list);
}

void hop_writer_field(HopWriter *writer, const HopField *field, const void *owner) {
  gint64 value = hop_field_get(field, owner);
  if (field->unit == HOP_UNIT_CHOICE)
    hop_writer_word(writer, field->key, field->choices[value].key);
  else
    append(hop_writer_key(writer, field->key), hop_field_text(field, value).text);
}

static bool is_among(const char *quoted_key, const char *const *keys) {
  for (; keys != nullptr && *keys != nullptr; keys++) {
    if (g_str_has_prefix(quoted_key + 1, *keys) && quoted_key[1 + strlen(*keys)] == '"')
      return true;
  }
  return false;
}

void hop_writer_unknown(HopWriter *writer, const HopUnknown *unknown,
                        const char *const *superseded) {
  for (const char *at = unknown; at != nullptr && *at != '\0';) {
    const char *colon = hop_json_skip_value(at);
    const char *end = hop_json_skip_value(hop_json_skip_space(colon + 1));
    if (!is_among(at, superseded))
      g_string_append_len(hop_writer_item(writer), at, end - at);
    at = hop_json_skip_space(end + (*end == ','));
  }
}
