#include "format/write.h"
#include "format/course.h"
#include "format/tiled.h"
#include "format/tiled/mapping.h"

#include <glib/gi18n.h>

constexpr int TILE_PIXELS = 20;
constexpr HopMilli FINISH_THICKNESS = HOP_PX(10);

typedef struct {
  const HopLevel *level;
  HopPoint size;
  gint64 next_id;
} Map;

/* The list of properties that is being written, which is left out while it is empty. */
typedef struct {
  HopWriter *owner, list;
  HopWriter extra; /* Gathers what goes in HOP_TILED_EXTRA. */
} Properties;

static Properties open_properties(HopWriter *owner) {
  return (Properties){owner, .extra = hop_writer_open(g_string_new(nullptr), '{', HOP_ON_ONE_LINE)};
}

static HopWriter open_property(Properties *properties, const char *group, const char *key,
                               const char *type) {
  HopWriter *owner = properties->owner;
  if (properties->list.out == nullptr) {
    properties->list = hop_writer_open(hop_writer_key(owner, "properties"), '[',
                                       owner->indent + (owner->indent != HOP_ON_ONE_LINE));
  }
  HopWriter property = hop_writer_open(hop_writer_item(&properties->list), '{', HOP_ON_ONE_LINE);
  g_string_append_printf(hop_writer_key(&property, "name"), "\"%s%s\"", group, key);
  hop_writer_word(&property, "type", type);
  return property;
}

static void add_string(Properties *properties, const char *group, const char *key,
                       const char *text) {
  HopWriter property = open_property(properties, group, key, "string");
  hop_writer_string(&property, "value", text);
  hop_writer_close(&property);
}

static void add_text(Properties *properties, const char *key, const char *text) {
  if (text == nullptr)
    return;
  /* Tiled saves most control characters without an escape, and that is not JSON. */
  const char *at = text;
  while ((guchar)*at >= ' ' || *at == '\n' || *at == '\t')
    at++;
  if (*at == '\0')
    add_string(properties, "", key, text);
  else
    hop_writer_string(&properties->extra, key, text);
}

static void add_field(Properties *properties, const char *group, const HopField *field,
                      const void *owner) {
  const char *type = field->unit == HOP_UNIT_CHOICE ? "string"
                     : hop_field_is_whole(field)    ? "int"
                                                    : "float";
  HopWriter property = open_property(properties, group, field->key, type);
  HopField value = *field;
  value.key = "value";
  hop_writer_field(&property, &value, owner);
  hop_writer_close(&property);
}

static void add_unknown(Properties *properties, const char *group, const HopUnknown *unknown) {
  if (unknown == nullptr)
    return;
  g_autofree char *object = g_strconcat("{", unknown, "}", nullptr);
  add_string(properties, group, HOP_TILED_EXTRA, object);
}

static void close_properties(Properties *properties) {
  g_autoptr(GString) extra = properties->extra.out;
  hop_writer_close(&properties->extra);
  if (properties->extra.has_members)
    add_string(properties, "", HOP_TILED_EXTRA, extra->str);
  if (properties->list.out != nullptr)
    hop_writer_close(&properties->list);
}

static HopWriter open_rectangle(Map *map, HopWriter *list, const char *class, bool is_labelled,
                                HopBox box) {
  HopWriter writer = hop_writer_open(hop_writer_item(list), '{', HOP_ON_ONE_LINE);
  hop_writer_integer(&writer, "id", map->next_id++);
  hop_writer_word(&writer, "name", is_labelled ? class : "");
  hop_writer_word(&writer, "type", class);
  hop_writer_milli(&writer, "x", box.x);
  hop_writer_milli(&writer, "y", map->size.y - hop_box_top(box));
  hop_writer_milli(&writer, "width", box.width);
  hop_writer_milli(&writer, "height", box.height);
  g_string_append(writer.out, ", \"rotation\": 0, \"visible\": true");
  return writer;
}

static void write_object(Map *map, HopWriter *list, const HopObject *object) {
  static const HopNotes no_notes;
  const HopNotes *notes = object->notes != nullptr ? object->notes : &no_notes;
  /* Tiled shows names on the map, where those of the commonest objects would hide the rest. */
  const HopKindInfo *info = &hop_kinds[object->kind];
  bool is_common =
      info->touch == HOP_TOUCH_OPENING || info->touch == HOP_TOUCH_COIN || info->is_default_kind;
  HopWriter writer =
      open_rectangle(map, list, hop_tiled_class(object->kind), !is_common, object->box);
  Properties properties = open_properties(&writer);
  if (info->has_power && object->power != 0)
    add_field(&properties, "", &hop_object_fields[HOP_OBJECT_POWER], object);
  if (object->move.period != 0) {
    for (int field = HOP_OBJECT_MOVE_DX; field <= HOP_OBJECT_MOVE_PHASE; field++)
      add_field(&properties, "move.", &hop_object_fields[field], object);
    add_unknown(&properties, "move.", notes->unknown_in_move);
  }
  add_text(&properties, "note", notes->note);
  hop_writer_strings(&properties.extra, "allow", notes->allow);
  hop_write_object_unknown(&properties.extra, info, notes->unknown);
  close_properties(&properties);
  hop_writer_close(&writer);
}

static void write_objects(Map *map, HopWriter *list) {
  for (guint index = 0; index < map->level->objects->len; index++)
    write_object(map, list, hop_level_object(map->level, index));
}

static void write_ends(Map *map, HopWriter *list) {
  const HopLevel *level = map->level;
  HopWriter start = open_rectangle(map, list, HOP_TILED_START, true, hop_level_start_box(level));
  Properties properties = open_properties(&start);
  hop_writer_unknown(&properties.extra, level->unknown_in_start, nullptr);
  close_properties(&properties);
  hop_writer_close(&start);

  HopAxis forward = level->game->forward;
  HopPoint corner = hop_point_on(forward, level->finish, 0);
  HopPoint size =
      hop_point_on(forward, FINISH_THICKNESS, hop_point_along(map->size, hop_other_axis(forward)));
  HopWriter finish = open_rectangle(map, list, HOP_TILED_FINISH, true,
                                    (HopBox){corner.x, corner.y, size.x, size.y});
  hop_writer_close(&finish);
}

static void write_layer(Map *map, HopWriter *layers, int id, const char *name, const char *colour,
                        void (*write)(Map *map, HopWriter *list)) {
  HopWriter layer = hop_writer_open(hop_writer_item(layers), '{', 2);
  hop_writer_integer(&layer, "id", id);
  hop_writer_string(&layer, "name", name);
  hop_writer_word(&layer, "type", "objectgroup");
  hop_writer_word(&layer, "color", colour);
  hop_writer_word(&layer, "draworder", "index");
  g_string_append(hop_writer_item(&layer), "\"x\": 0, \"y\": 0, \"opacity\": 1, \"visible\": true");
  HopWriter list = hop_writer_open(hop_writer_key(&layer, "objects"), '[', 3);
  write(map, &list);
  hop_writer_close(&list);
  hop_writer_close(&layer);
}

static void write_level_properties(HopWriter *writer, const HopLevel *level) {
  Properties properties = open_properties(writer);
  for (int text = 0; text < HOP_TEXT_COUNT; text++)
    add_text(&properties, hop_text_fields[text].key, level->text[text]);
  add_string(&properties, "", "game", level->game->key);
  add_string(&properties, "rules.", "preset", level->preset->key);
  for (int rule = 0; rule < HOP_RULE_COUNT; rule++) {
    if (level->overrides & level->game->rules & HOP_BIT(rule))
      add_field(&properties, "rules.", &hop_rule_fields[rule], &level->rules);
  }
  add_unknown(&properties, "rules.", level->unknown_in_rules);
  hop_writer_strings(&properties.extra, "allow", level->allow);
  if (level->proof != nullptr)
    hop_write_inputs(&properties.extra, "proof", level->proof);
  hop_writer_unknown(&properties.extra, level->unknown, nullptr);
  close_properties(&properties);
}

static gint64 tiles_for(HopMilli length) {
  return (length + HOP_PX(TILE_PIXELS) - 1) / HOP_PX(TILE_PIXELS);
}

bool hop_tiled_suits(const HopGame *game, GError **error) {
  if (hop_course_formats[game->id] == &hop_box_course)
    return true;
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
              _("A “%s” level cannot be a Tiled map; only flap and jump levels can"), game->key);
  return false;
}

GBytes *hop_tiled_write(const HopLevel *level, GError **error) {
  if (!hop_tiled_suits(level->game, error))
    return nullptr;
  HopAxis forward = level->game->forward;
  /* One more view past the finish leaves room to build on. */
  HopPoint tiles =
      hop_point_on(forward, tiles_for(level->finish + hop_rules_view_size(&level->rules, forward)),
                   tiles_for(hop_rules_view_size(&level->rules, hop_other_axis(forward))));
  Map map = {level, {HOP_PX(tiles.x * TILE_PIXELS), HOP_PX(tiles.y * TILE_PIXELS)}, 1};

  HopWriter writer = hop_writer_open(g_string_new(nullptr), '{', 0);
  hop_writer_word(&writer, "type", "map");
  hop_writer_word(&writer, "version", "1.8");
  hop_writer_word(&writer, "orientation", "orthogonal");
  hop_writer_word(&writer, "renderorder", "right-down");
  hop_writer_word(&writer, "backgroundcolor", "#dceefa");
  g_string_append(hop_writer_key(&writer, "infinite"), "false");
  hop_writer_integer(&writer, "width", tiles.x);
  hop_writer_integer(&writer, "height", tiles.y);
  hop_writer_integer(&writer, "tilewidth", TILE_PIXELS);
  hop_writer_integer(&writer, "tileheight", TILE_PIXELS);
  g_string_append(hop_writer_key(&writer, "tilesets"), "[]");
  write_level_properties(&writer, level);
  HopWriter layers = hop_writer_open(hop_writer_key(&writer, "layers"), '[', 1);
  write_layer(&map, &layers, 1, _("Objects"), "#26803f", write_objects);
  write_layer(&map, &layers, 2, _("Start and finish"), "#d9480f", write_ends);
  hop_writer_close(&layers);
  hop_writer_integer(&writer, "nextlayerid", 3);
  hop_writer_integer(&writer, "nextobjectid", map.next_id);
  hop_writer_close(&writer);
  return g_string_free_to_bytes(g_string_append_c(writer.out, '\n'));
}
