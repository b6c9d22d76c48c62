/* A map is read by writing it out as a level's text, for the one reader of levels to judge. Each
 * line of that text remembers its place in the map, where what is said of it is then reported. */
#pragma once

#include "format/record.h"

typedef struct {
  char *name;
  char *json;     /* The value, on one line. */
  char *text;     /* The same, if it is a string. */
  const char *at; /* In the map; nullptr for one from another file. */
} HopTiledProperty;

typedef enum {
  HOP_TILED_X,
  HOP_TILED_Y,
  HOP_TILED_WIDTH,
  HOP_TILED_HEIGHT,
  HOP_TILED_ROTATION,
  HOP_TILED_NUMBER_COUNT,
} HopTiledNumber;

/* What an object, a template or a tile says itself. What it leaves out comes from its `base`. */
typedef struct HopTiledThing HopTiledThing;
struct HopTiledThing {
  const HopTiledThing *base;
  char *class, *name;
  guint given; /* HOP_BIT of each HopTiledNumber. */
  HopMilli numbers[HOP_TILED_NUMBER_COUNT];
  const char *shape; /* A key such as "ellipse"; nullptr for a rectangle or a point. */
  bool has_points;
  HopBox bounds; /* Of the points, with y down. */
  /* A tile object's: which tile, and how many half widths and heights from its top left corner its
   * x and y are. */
  bool is_tile;
  const HopTiledThing *tile;
  HopPoint anchor;
  GArray *properties; /* Of HopTiledProperty, or nullptr. */
};

typedef struct {
  HopSource *source; /* The map's. */
  char *folder;
  GHashTable *templates, *tilesets; /* By path; nullptr for one that cannot be read. */
  GPtrArray *inner_tilesets;
  gsize bytes_loaded;

  GArray *tile_ranges;
  const HopGame *game;
  HopMilli ground;
  GString *out;
  GArray *origins; /* For each line of `out`, a place in the map. */
  /* The objects so named, which are written last. */
  HopTiledThing *ends[2];
  const char *end_places[2];
  HopPoint end_offsets[2];
} HopTiledImport;

#define hop_tiled_warn(source, at, ...) \
  hop_source_report(source, HOP_SEVERITY_WARNING, "not-imported", nullptr, at, __VA_ARGS__)

/* thing.c: what the files say. */

/* The keys that give an object a shape other than a rectangle. Ends in nullptr. */
extern const char *const hop_tiled_shapes[];

/* A member in thousandths; 0 if it is absent. */
HopMilli hop_tiled_length(const HopJsonRecord *record, const char *key);
const char *hop_tiled_string(const HopJsonRecord *record, const char *key);
/* These are true only if the member is there. */
bool hop_tiled_is(const HopJsonRecord *record, const char *key, bool truth);

/* Calls `visit` for each object in the list that is the member `key`. */
void hop_tiled_each(const HopJsonRecord *record, const char *key,
                    void (*visit)(HopJsonRecord *item, gpointer data), gpointer data);

/* `tile_ranges` gives the meaning of a `gid` in the record's file. */
HopTiledThing *hop_tiled_thing_read(HopTiledImport *import, const HopJsonRecord *record,
                                    const GArray *tile_ranges);
void hop_tiled_thing_free(HopTiledThing *thing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopTiledThing, hop_tiled_thing_free)

/* library.c: templates and tilesets, which may be files of their own. */

void hop_tiled_library_init(HopTiledImport *import, const char *path);
void hop_tiled_library_clear(HopTiledImport *import);
/* For hop_tiled_each(), with the import as its data. */
void hop_tiled_add_tileset(HopJsonRecord *tileset, gpointer data);
void hop_tiled_find_tile(const GArray *tile_ranges, guint32 gid, HopTiledThing *thing);
/* nullptr, with an error, if the file that `name` names cannot be read. */
const HopTiledThing *hop_tiled_template(HopTiledImport *import, const HopJson *name);

/* xml.c: a template or a tileset in Tiled's XML, as the same in its JSON. */

GBytes *hop_tiled_xml_to_json(GBytes *xml, GError **error);

/* emit.c: the level's text. Each line that these add ends in a comma, for hop_tiled_close(). */

G_GNUC_PRINTF(3, 4)
void hop_tiled_line(HopTiledImport *import, const char *at, const char *format, ...);
void hop_tiled_close(HopTiledImport *import, const char *at, char bracket);

/* Where properties go: into the member `group` if they are named for it or are among its fields. */
typedef struct {
  const char *const *reserved; /* Names that a property cannot have. */
  const char *group;
  const HopField *fields;
  guint field_count;
} HopTiledScope;

/* `things` ends in nullptr, and the first to have a property gives it. */
const HopTiledProperty *hop_tiled_property(const HopTiledThing *const *things, const char *name);
void hop_tiled_emit_properties(HopTiledImport *import, const char *at,
                               const HopTiledThing *const *things, const HopTiledScope *scope);

/* object.c */

void hop_tiled_emit_object(HopTiledImport *import, const HopJsonRecord *record, HopPoint offset);
/* `far_edge` is the finish of a map that marks none. */
void hop_tiled_emit_ends(HopTiledImport *import, const char *at, HopMilli far_edge);
