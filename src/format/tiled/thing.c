#include "format/tiled/import.h"

#include <glib/gi18n.h>

/* Well past any level's, so that the level's reader is the one to object, but safe to add up. */
constexpr HopMilli MAX_LENGTH = 1000 * HOP_MAX_COORDINATE;
/* More than any map of 32 MiB that Tiled writes, and few enough to be refused quickly. */
constexpr int MAX_ITEMS = 700000;

const char *const hop_tiled_shapes[] = {"ellipse",  "capsule", "polygon",
                                        "polyline", "text",    nullptr};

HopMilli hop_tiled_length(const HopJsonRecord *record, const char *key) {
  const HopField field = {key, nullptr, 0, HOP_UNIT_PIXELS, -MAX_LENGTH, MAX_LENGTH};
  HopMilli length = 0;
  hop_value_field(record->source, hop_json_record_peek(record, key), &field, &length);
  return length;
}

const char *hop_tiled_string(const HopJsonRecord *record, const char *key) {
  return hop_value_string(record->source, hop_json_record_peek(record, key));
}

bool hop_tiled_is(const HopJsonRecord *record, const char *key, bool truth) {
  const HopJson *value = hop_json_record_peek(record, key);
  return value != nullptr && *value->at == (truth ? 't' : 'f');
}

void hop_tiled_each(const HopJsonRecord *record, const char *key,
                    void (*visit)(HopJsonRecord *item, gpointer data), gpointer data) {
  HopSource *source = record->source;
  const HopJson *list = hop_json_record_peek(record, key);
  if (!hop_value_is(source, list, json_type_array))
    return;
  g_auto(HopJsonCursor) cursor = hop_json_open(source, list);
  for (HopJson value; !hop_source_is_hopeless(source) && hop_json_next(&cursor, &value);) {
    if (source->items_walked++ == MAX_ITEMS)
      hop_source_error(source, "limit", &value,
                       _("a map may have at most %d layers, objects, tiles, properties and points"),
                       MAX_ITEMS);
    if (source->items_walked > MAX_ITEMS)
      return;
    HopJsonRecord item;
    if (hop_json_record_begin(&item, source, &value)) {
      visit(&item, data);
      hop_json_record_abandon(&item);
    }
  }
}

static void property_clear(gpointer data) {
  HopTiledProperty *property = data;
  g_free(property->name);
  g_free(property->json);
  g_free(property->text);
}

static void read_property(HopJsonRecord *record, gpointer data) {
  HopTiledThing *thing = data;
  const char *name = hop_tiled_string(record, "name");
  const HopJson *value = hop_json_record_peek(record, "value");
  if (name == nullptr || value == nullptr) {
    hop_source_error(record->source, "missing-key", record->cursor.container,
                     _("a property needs a “name” and a “value”"));
    return;
  }
  if (thing->properties == nullptr) {
    thing->properties = g_array_new(FALSE, FALSE, sizeof(HopTiledProperty));
    g_array_set_clear_func(thing->properties, property_clear);
  }
  HopTiledProperty property = {
      g_strdup(name), g_strdelimit(g_strndup(value->at, value->end - value->at), "\r\n", ' '),
      g_strdup(hop_json_string(value)), value->at};
  g_array_append_val(thing->properties, property);
}

static void read_point(HopJsonRecord *record, gpointer data) {
  HopTiledThing *thing = data;
  HopBox point = {hop_tiled_length(record, "x"), hop_tiled_length(record, "y")};
  thing->bounds = thing->has_points ? hop_boxes_unite(thing->bounds, point) : point;
  thing->has_points = true;
}

static void read_shape(const HopJsonRecord *record, HopTiledThing *thing) {
  static const char *const numbers[] = {"x", "y", "width", "height", "rotation"};
  for (HopTiledNumber number = 0; number < HOP_TILED_NUMBER_COUNT; number++) {
    thing->given |= hop_json_record_peek(record, numbers[number]) != nullptr ? HOP_BIT(number) : 0;
    thing->numbers[number] = hop_tiled_length(record, numbers[number]);
  }
  for (const char *const *shape = hop_tiled_shapes; *shape != nullptr; shape++) {
    const HopJson *value = hop_json_record_peek(record, *shape);
    if (value == nullptr || hop_tiled_is(record, *shape, false))
      continue;
    thing->shape = *shape;
    if (hop_json_type(value) == json_type_array)
      hop_tiled_each(record, *shape, read_point, thing);
  }
}

/* Without spaces at its ends, which Tiled's own window hides; nullptr if nothing is left. */
static char *trimmed(const char *text) {
  return text != nullptr && *hop_json_skip_space(text) != '\0' ? g_strstrip(g_strdup(text))
                                                               : nullptr;
}

HopTiledThing *hop_tiled_thing_read(HopTiledImport *import, const HopJsonRecord *record,
                                    const GArray *tile_ranges) {
  HopTiledThing *thing = g_new0(HopTiledThing, 1);
  /* Only Tiled 1.9 writes "class". */
  thing->class = trimmed(hop_tiled_string(record, "type"));
  if (thing->class == nullptr)
    thing->class = trimmed(hop_tiled_string(record, "class"));
  thing->name = trimmed(hop_tiled_string(record, "name"));
  read_shape(record, thing);
  if (hop_json_record_peek(record, "gid") != nullptr)
    hop_tiled_find_tile(tile_ranges, hop_tiled_length(record, "gid") / 1000, thing);
  hop_tiled_each(record, "properties", read_property, thing);
  for (guint index = 0; thing->properties != nullptr && index < thing->properties->len; index++) {
    if (record->source != import->source)
      g_array_index(thing->properties, HopTiledProperty, index).at = nullptr;
  }
  return thing;
}

void hop_tiled_thing_free(HopTiledThing *thing) {
  g_free(thing->class);
  g_free(thing->name);
  g_clear_pointer(&thing->properties, g_array_unref);
  g_free(thing);
}
