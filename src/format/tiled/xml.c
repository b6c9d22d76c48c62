#include "format/tiled/import.h"
#include "format/write.h"
#include "format/writer.h"

#include <string.h>

constexpr int MAX_DEPTH = 6;

typedef struct {
  HopWriter writers[MAX_DEPTH]; /* One for each open element, but for those passed over. */
  int depth, passed_over;
  HopWriter tiles;
  GString *text; /* The value of an open property that has none among its attributes. */
} Converter;

static bool is_among(const char *word, const char *const *words) {
  return word != nullptr && g_strv_contains(words, word);
}

static const char *attribute(const char **names, const char **values, const char *name) {
  for (; *names != nullptr; names++, values++) {
    if (strcmp(*names, name) == 0)
      return *values;
  }
  return nullptr;
}

/* Any other text stays a string, for the reader to refuse. */
static void write_bare(HopWriter *writer, const char *key, const char *text) {
  if (text != nullptr && *text != '\0' && *hop_json_skip_word(text) == '\0')
    g_string_append(hop_writer_key(writer, key), text);
  else
    hop_writer_string(writer, key, text);
}

static void write_attributes(HopWriter *writer, const char **names, const char **values) {
  static const char *const texts[] = {"name", "type", "class", "source", "objectalignment",
                                      nullptr};
  static const char *const numbers[] = {"id",     "gid",      "firstgid", "width",
                                        "height", "rotation", nullptr};
  for (; *names != nullptr; names++, values++) {
    if (is_among(*names, texts))
      hop_writer_string(writer, *names, *values);
    else if (is_among(*names, numbers))
      write_bare(writer, *names, *values);
  }
}

static void write_value(Converter *converter, HopWriter *writer, const char *type,
                        const char *value) {
  if (value == nullptr)
    converter->text = g_string_new(nullptr);
  else if (is_among(type, (const char *[]){"int", "float", "bool", "object", nullptr}))
    write_bare(writer, "value", value);
  else
    hop_writer_string(writer, "value", value);
}

static void write_shape(HopWriter *object, const char *shape, const char *points) {
  HopWriter list = hop_writer_open(hop_writer_key(object, shape), '[', HOP_ON_ONE_LINE);
  for (const char *at = points; at != nullptr && *at != '\0'; at += strspn(at, " ")) {
    g_autofree char *pair = g_strndup(at, strcspn(at, " "));
    g_auto(GStrv) parts = g_strsplit(pair, ",", 2);
    HopWriter point = hop_writer_open(hop_writer_item(&list), '{', HOP_ON_ONE_LINE);
    for (int part = 0; parts[part] != nullptr; part++)
      write_bare(&point, part == 0 ? "x" : "y", parts[part]);
    hop_writer_close(&point);
    at += strlen(pair);
  }
  hop_writer_close(&list);
}

/* Where the element's JSON goes, or nullptr if it is of no use. */
static GString *place_for(Converter *converter, const char *element) {
  if (converter->passed_over > 0 || converter->text != nullptr || converter->depth == MAX_DEPTH)
    return nullptr;
  HopWriter *parent = &converter->writers[converter->depth - 1];
  if (parent->close == ']')
    return strcmp(element, "property") == 0 ? hop_writer_item(parent) : nullptr;
  if (converter->depth == 1 && strcmp(element, "tile") == 0)
    return hop_writer_item(&converter->tiles);
  bool is_member = is_among(element, (const char *[]){"object", "tileset", "properties", nullptr});
  return is_member ? hop_writer_key(parent, element) : nullptr;
}

static void start_element(GMarkupParseContext *context, const char *element, const char **names,
                          const char **values, gpointer data, GError **error) {
  Converter *converter = data;
  GString *out = converter->depth == 0 ? converter->writers[0].out : place_for(converter, element);
  if (out == nullptr) {
    if (converter->passed_over++ == 0 && converter->depth == 2 &&
        is_among(element, hop_tiled_shapes))
      write_shape(&converter->writers[1], element, attribute(names, values, "points"));
    return;
  }
  HopWriter *writer = &converter->writers[converter->depth++];
  *writer = hop_writer_open(out, strcmp(element, "properties") == 0 ? '[' : '{', HOP_ON_ONE_LINE);
  write_attributes(writer, names, values);
  if (strcmp(element, "property") == 0)
    write_value(converter, writer, attribute(names, values, "type"),
                attribute(names, values, "value"));
}

static void end_element(GMarkupParseContext *context, const char *element, gpointer data,
                        GError **error) {
  Converter *converter = data;
  if (converter->passed_over > 0) {
    converter->passed_over--;
    return;
  }
  HopWriter *writer = &converter->writers[--converter->depth];
  g_autoptr(GString) text = g_steal_pointer(&converter->text);
  if (text != nullptr)
    hop_writer_string(writer, "value", text->str);
  if (converter->depth == 0) {
    hop_writer_close(&converter->tiles);
    g_string_append(hop_writer_key(writer, "tiles"), converter->tiles.out->str);
    g_string_truncate(converter->tiles.out, 0);
  }
  hop_writer_close(writer);
}

static void add_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                     GError **error) {
  Converter *converter = data;
  if (converter->text != nullptr && converter->passed_over == 0)
    g_string_append_len(converter->text, text, length);
}

GBytes *hop_tiled_xml_to_json(GBytes *xml, GError **error) {
  static const GMarkupParser parser = {start_element, end_element, add_text};
  g_autoptr(GString) json = g_string_new(nullptr);
  g_autoptr(GString) tiles = g_string_new(nullptr);
  Converter converter = {{{json}}, .tiles = hop_writer_open(tiles, '[', HOP_ON_ONE_LINE)};
  g_autoptr(GMarkupParseContext) context =
      g_markup_parse_context_new(&parser, 0, &converter, nullptr);
  bool is_sound = g_markup_parse_context_parse(context, g_bytes_get_data(xml, nullptr),
                                               g_bytes_get_size(xml), error) &&
                  g_markup_parse_context_end_parse(context, error);
  if (converter.text != nullptr)
    g_string_free(converter.text, TRUE);
  return is_sound ? g_string_free_to_bytes(g_steal_pointer(&json)) : nullptr;
}
