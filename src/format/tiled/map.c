#include "format/file.h"
#include "format/syntax.h"
#include "format/tiled.h"
#include "format/tiled/import.h"
#include "format/tiled/mapping.h"
#include "format/write.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  HopTiledImport *import;
  HopPoint offset;
} Group;

static void read_object(HopJsonRecord *record, gpointer data) {
  const Group *group = data;
  /* Templates can make far more of a map than it holds. The level's reader refuses the excess. */
  if (group->import->out->len <= HOP_MAX_FILE_BYTES)
    hop_tiled_emit_object(group->import, record, group->offset);
}

static void read_layer(HopJsonRecord *record, gpointer data) {
  Group group = *(const Group *)data;
  HopTiledImport *import = group.import;
  const char *at = record->cursor.container->at;
  g_autoptr(HopTiledThing) layer = hop_tiled_thing_read(import, record, nullptr);
  HopExcerpt name = hop_excerpt(layer->name != nullptr ? layer->name : "", -1);
  if (hop_json_record_peek(record, "objects") == nullptr &&
      hop_json_record_peek(record, "layers") == nullptr) {
    hop_tiled_warn(import->source, at, _("the layer “%s” is left out: only objects are read"),
                   name.text);
    return;
  }
  if (hop_tiled_is(record, "visible", false))
    hop_tiled_warn(import->source, at, _("the hidden layer “%s” is imported like any other"),
                   name.text);
  if (hop_json_record_peek(record, "parallaxx") != nullptr ||
      hop_json_record_peek(record, "parallaxy") != nullptr)
    hop_tiled_warn(import->source, at, _("the parallax of the layer “%s” is left out"), name.text);
  hop_tiled_emit_properties(import, at, (const HopTiledThing *[]){layer, nullptr},
                            &(HopTiledScope){nullptr});
  group.offset.x += hop_tiled_length(record, "offsetx");
  group.offset.y += hop_tiled_length(record, "offsety");
  hop_tiled_each(record, "objects", read_object, &group);
  hop_tiled_each(record, "layers", read_layer, &group);
}

static HopMilli read_extent(HopJsonRecord *map, const char *tiles_key, const char *pixels_key) {
  const HopField tiles_field = {tiles_key, nullptr, 0, HOP_UNIT_TICKS, 0, G_MAXINT32};
  const HopField pixels_field = {pixels_key, nullptr, 0, HOP_UNIT_TICKS, 1, 100000};
  gint64 tiles = 0, pixels = 0;
  hop_value_field(map->source, hop_json_record_peek(map, tiles_key), &tiles_field, &tiles);
  hop_value_field(map->source, hop_json_record_peek(map, pixels_key), &pixels_field, &pixels);
  return HOP_PX(tiles * pixels);
}

static bool is_flat_map(HopJsonRecord *map) {
  static const char *const needed[] = {"layers", "width", "height", "tilewidth", "tileheight"};
  for (gsize key = 0; key < G_N_ELEMENTS(needed); key++) {
    if (hop_json_record_peek(map, needed[key]) == nullptr) {
      hop_source_error(map->source, "missing-key", map->cursor.container,
                       _("this is not a Tiled map: “%s” is missing"), needed[key]);
      return false;
    }
  }
  const HopJson *orientation = hop_json_record_peek(map, "orientation");
  return orientation == nullptr ||
         hop_value_choice(map->source, orientation, (const char *[]){"orthogonal"}, 1) == 0;
}

/* A map that names no game gets the first that runs along its longer side. */
static const HopGame *choose_game(HopTiledImport *import, const char *at,
                                  const HopTiledProperty *named, HopPoint size) {
  for (int id = 0; id < HOP_GAME_COUNT; id++) {
    const HopGame *game = hop_games[id];
    if (!hop_tiled_suits(game, nullptr))
      continue;
    if (named != nullptr && named->text != nullptr &&
        g_ascii_strcasecmp(named->text, game->key) == 0)
      return game;
    if (named == nullptr && hop_point_along(size, game->forward) == MAX(size.x, size.y)) {
      hop_source_report(import->source, HOP_SEVERITY_WARNING, "assumed", nullptr, at,
                        _("the map has no property “game”; by its shape it is a “%s” level"),
                        game->key);
      hop_tiled_line(import, at, "\"game\":\"%s\"", game->key);
      return game;
    }
  }
  g_assert(named != nullptr);
  hop_source_report(import->source, HOP_SEVERITY_ERROR, "wrong-game", nullptr, named->at,
                    _("the “game” of a Tiled map can be “flap” or “jump”, not %s"),
                    hop_excerpt(named->json, -1).text);
  return nullptr;
}

static void emit_title(HopTiledImport *import, const char *at, const HopTiledThing *const *things,
                       const char *path) {
  const HopTiledProperty *extra = hop_tiled_property(things, HOP_TILED_EXTRA);
  /* A title that Tiled cannot save travels at the head of the extra keys. */
  if (hop_tiled_property(things, "title") != nullptr ||
      (extra != nullptr && extra->text != nullptr && g_str_has_prefix(extra->text, "{\"title\"")))
    return;
  g_autofree char *name = g_filename_display_basename(path);
  char *dot = strrchr(name, '.');
  if (dot != nullptr)
    *dot = '\0';
  hop_append_json_string(g_string_append(import->out, "\"title\":"), name);
  hop_tiled_line(import, at, " ");
}

static void read_map(HopTiledImport *import, HopJsonRecord *record, const char *path) {
  static const char *const reserved[] = {"format", "version", "start",
                                         "finish", "objects", nullptr};
  static const HopTiledScope scope = {reserved, "rules", hop_rule_fields, HOP_RULE_COUNT};
  const char *at = record->cursor.container->at;
  HopPoint size = {read_extent(record, "width", "tilewidth"),
                   read_extent(record, "height", "tileheight")};
  import->ground = size.y;
  g_autoptr(HopTiledThing) map = hop_tiled_thing_read(import, record, nullptr);
  const HopTiledThing *things[] = {map, nullptr};
  hop_tiled_line(import, at, "{\"format\":\"%s\",\"version\":1", hop_format_keys[HOP_FILE_LEVEL]);
  import->game = choose_game(import, at, hop_tiled_property(things, "game"), size);
  if (import->game == nullptr)
    return;
  emit_title(import, at, things, path);
  hop_tiled_emit_properties(import, at, things, &scope);
  hop_tiled_each(record, "tilesets", hop_tiled_add_tileset, import);
  hop_tiled_line(import, at, "\"objects\":[");
  hop_tiled_each(record, "layers", read_layer, &(Group){import});
  hop_tiled_close(import, at, ']');
  hop_tiled_emit_ends(import, at, hop_point_along(size, import->game->forward));
  hop_tiled_close(import, at, '}');
  g_string_truncate(import->out, import->out->len - strlen(",\n"));
}

static HopLevel *read_level(const HopTiledImport *import) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(import->out->str, import->out->len);
  g_autoptr(HopFile) file = hop_file_read(bytes);
  for (guint index = 0; index < file->diagnostics->len; index++) {
    const HopDiagnostic *said = &g_array_index(file->diagnostics, HopDiagnostic, index);
    guint line = MIN(said->line, import->origins->len);
    hop_source_report(import->source, said->severity, said->code, nullptr,
                      g_array_index(import->origins, const char *, line - 1), "%s", said->message);
  }
  return hop_source_errors(import->source) == 0 ? g_steal_pointer(&file->level) : nullptr;
}

static HopLevel *import_map(HopJsonRecord *record, const char *path) {
  g_autoptr(GString) out = g_string_new(nullptr);
  g_autoptr(GArray) origins = g_array_new(FALSE, FALSE, sizeof(const char *));
  HopTiledImport import = {record->source, .out = out, .origins = origins};
  hop_tiled_library_init(&import, path);
  read_map(&import, record, path);
  HopLevel *level = import.game != nullptr ? read_level(&import) : nullptr;
  for (gsize end = 0; end < G_N_ELEMENTS(import.ends); end++)
    g_clear_pointer(&import.ends[end], hop_tiled_thing_free);
  hop_tiled_library_clear(&import);
  return level;
}

HopLevel *hop_tiled_read(GBytes *bytes, const char *path, GArray **diagnostics) {
  g_autoptr(HopSource) source = hop_source_new(bytes);
  HopLevel *level = nullptr;
  HopJson root;
  HopJsonRecord record;
  if (*hop_json_skip_space(source->text) == '<') {
    hop_source_report(source, HOP_SEVERITY_ERROR, "syntax", nullptr, source->text,
                      _("this is XML; in Tiled, save the map as JSON (.tmj)"));
  } else if (hop_syntax_check(source, &root) && hop_json_record_begin(&record, source, &root)) {
    level = is_flat_map(&record) ? import_map(&record, path) : nullptr;
    hop_json_record_abandon(&record);
  }
  hop_source_sort(source);
  *diagnostics = g_array_ref(source->diagnostics);
  return level;
}

bool hop_is_tiled_name(const char *path) {
  const char *dot = strrchr(path, '.');
  return dot != nullptr && g_ascii_strcasecmp(dot, HOP_TILED_SUFFIX) == 0;
}
