#include "format/disk.h"
#include "format/syntax.h"
#include "format/tiled/import.h"

#include <glib/gi18n.h>
#include <string.h>

/* The other bits flip and turn the tile's picture. */
constexpr int GID_MASK = 0x0fffffff;
constexpr int MAX_FILES = 1000;

typedef struct {
  HopTiledImport *import;
  HopPoint anchor;
  GHashTable *tiles; /* From an id to a HopTiledThing. */
} Tileset;

typedef struct {
  gint64 first_gid;
  const Tileset *tileset; /* nullptr if it cannot be read. */
} TileRange;

typedef gpointer (*Reader)(HopTiledImport *import, HopJsonRecord *record, const char *folder);

static const HopPoint bottom_left = {0, 2};

static void tileset_free(gpointer data) {
  if (data != nullptr)
    g_hash_table_unref(((Tileset *)data)->tiles);
  g_free(data);
}

static void thing_free(gpointer thing) {
  if (thing != nullptr)
    hop_tiled_thing_free(thing);
}

void hop_tiled_library_init(HopTiledImport *import, const char *path) {
  g_autofree char *absolute = g_canonicalize_filename(path, nullptr);
  import->folder = g_path_get_dirname(absolute);
  import->templates = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, thing_free);
  import->tilesets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, tileset_free);
  import->inner_tilesets = g_ptr_array_new_with_free_func(tileset_free);
  import->tile_ranges = g_array_new(FALSE, FALSE, sizeof(TileRange));
}

void hop_tiled_library_clear(HopTiledImport *import) {
  g_free(import->folder);
  g_hash_table_unref(import->templates);
  g_hash_table_unref(import->tilesets);
  g_ptr_array_unref(import->inner_tilesets);
  g_array_unref(import->tile_ranges);
}

static GBytes *load_as_json(HopTiledImport *import, const char *path, GError **error) {
  /* A pipe or a device might never end. */
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("there is no such file"));
    return nullptr;
  }
  import->bytes_loaded += hop_stamp(path).size;
  if (import->bytes_loaded > HOP_MAX_FILE_BYTES ||
      g_hash_table_size(import->templates) + g_hash_table_size(import->tilesets) >= MAX_FILES) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                _("a map may use at most %d files, of %d MiB in all"), MAX_FILES, HOP_MAX_FILE_MIB);
    return nullptr;
  }
  g_autoptr(GBytes) bytes = hop_load(path, nullptr, error);
  if (bytes == nullptr)
    return nullptr;
  g_autoptr(HopSource) source = hop_source_new(bytes);
  return *hop_json_skip_space(source->text) == '<' ? hop_tiled_xml_to_json(source->original, error)
                                                   : g_steal_pointer(&bytes);
}

static gpointer read_file(HopTiledImport *import, const char *path, Reader read, GError **error) {
  g_autoptr(GBytes) bytes = load_as_json(import, path, error);
  if (bytes == nullptr)
    return nullptr;
  g_autoptr(HopSource) source = hop_source_new(bytes);
  g_autofree char *folder = g_path_get_dirname(path);
  gpointer result = nullptr;
  HopJson root;
  HopJsonRecord record;
  if (hop_syntax_check(source, &root) && hop_json_record_begin(&record, source, &root)) {
    result = read(import, &record, folder);
    hop_json_record_abandon(&record);
  }
  const HopDiagnostic *fault = hop_diagnostics_first_error(source->diagnostics);
  if (fault != nullptr)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, fault->message);
  return result;
}

/* Reads each file once, so `error` is set only the first time. */
static gpointer look_up(HopTiledImport *import, GHashTable *files, const char *name,
                        const char *folder, Reader read, GError **error) {
  g_autofree char *path = g_canonicalize_filename(name, folder);
  gpointer found;
  if (!g_hash_table_lookup_extended(files, path, nullptr, &found)) {
    found = read_file(import, path, read, error);
    g_hash_table_insert(files, g_steal_pointer(&path), found);
  }
  return found;
}

static void read_tile(HopJsonRecord *record, gpointer data) {
  Tileset *tileset = data;
  g_hash_table_insert(tileset->tiles, GINT_TO_POINTER(hop_tiled_length(record, "id") / 1000),
                      hop_tiled_thing_read(tileset->import, record, nullptr));
}

static gpointer read_tileset(HopTiledImport *import, HopJsonRecord *record, const char *folder) {
  static const char *const alignments[] = {"topleft",    "top",    "topright",
                                           "left",       "center", "right",
                                           "bottomleft", "bottom", "bottomright"};
  Tileset *tileset = g_new(Tileset, 1);
  *tileset =
      (Tileset){import, bottom_left, g_hash_table_new_full(nullptr, nullptr, nullptr, thing_free)};
  const char *alignment = hop_tiled_string(record, "objectalignment");
  for (int place = 0; place < (int)G_N_ELEMENTS(alignments); place++) {
    if (g_strcmp0(alignment, alignments[place]) == 0)
      tileset->anchor = (HopPoint){place % 3, place / 3};
  }
  hop_tiled_each(record, "tiles", read_tile, tileset);
  return tileset;
}

/* Only a tile's class and properties are lost with its tileset, so that is no error. */
static TileRange read_range(HopTiledImport *import, HopJsonRecord *record, const char *folder) {
  TileRange range = {hop_tiled_length(record, "firstgid") / 1000};
  const char *name = hop_tiled_string(record, "source");
  if (name == nullptr) {
    gpointer tileset = read_tileset(import, record, folder);
    g_ptr_array_add(import->inner_tilesets, tileset);
    return (TileRange){range.first_gid, tileset};
  }
  g_autoptr(GError) error = nullptr;
  range.tileset = look_up(import, import->tilesets, name, folder, read_tileset, &error);
  if (error != nullptr) {
    const char *at =
        record->source == import->source ? record->cursor.container->at : import->source->text;
    hop_tiled_warn(import->source, at, _("the tileset “%s” cannot be read: %s"),
                   hop_excerpt(name, -1).text, error->message);
  }
  return range;
}

void hop_tiled_add_tileset(HopJsonRecord *tileset, gpointer data) {
  HopTiledImport *import = data;
  if (import->tile_ranges->len == MAX_FILES) {
    hop_source_error(import->source, "limit", tileset->cursor.container,
                     _("“%s” may list at most %d items"), "tilesets", MAX_FILES);
    return;
  }
  TileRange range = read_range(import, tileset, import->folder);
  g_array_append_val(import->tile_ranges, range);
}

void hop_tiled_find_tile(const GArray *tile_ranges, guint32 gid, HopTiledThing *thing) {
  gid &= GID_MASK;
  TileRange best = {};
  for (guint index = 0; tile_ranges != nullptr && index < tile_ranges->len; index++) {
    TileRange range = g_array_index(tile_ranges, TileRange, index);
    if (range.first_gid <= gid && range.first_gid > best.first_gid)
      best = range;
  }
  thing->is_tile = gid != 0;
  thing->anchor = best.tileset != nullptr ? best.tileset->anchor : bottom_left;
  if (best.tileset != nullptr)
    thing->tile = g_hash_table_lookup(best.tileset->tiles, GINT_TO_POINTER(gid - best.first_gid));
}

static gpointer read_template(HopTiledImport *import, HopJsonRecord *record, const char *folder) {
  g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(TileRange));
  HopJsonRecord part;
  if (hop_json_record_begin(&part, record->source, hop_json_record_peek(record, "tileset"))) {
    TileRange range = read_range(import, &part, folder);
    g_array_append_val(ranges, range);
    hop_json_record_abandon(&part);
  }
  const HopJson *object = hop_json_record_peek(record, "object");
  if (object == nullptr)
    hop_source_error(record->source, "missing-key", record->cursor.container, _("“%s” is missing"),
                     "object");
  if (!hop_json_record_begin(&part, record->source, object))
    return nullptr;
  HopTiledThing *thing = hop_tiled_thing_read(import, &part, ranges);
  hop_json_record_abandon(&part);
  return thing;
}

const HopTiledThing *hop_tiled_template(HopTiledImport *import, const HopJson *name) {
  const char *text = hop_value_string(import->source, name);
  if (text == nullptr)
    return nullptr;
  g_autoptr(GError) error = nullptr;
  const HopTiledThing *thing =
      look_up(import, import->templates, text, import->folder, read_template, &error);
  if (error != nullptr) {
    hop_source_error(import->source, "bad-template", name,
                     _("the template “%s” cannot be read: %s"), hop_excerpt(text, -1).text,
                     error->message);
  }
  return thing;
}
