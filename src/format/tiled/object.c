#include "engine/object.h"
#include "format/tiled/import.h"
#include "format/tiled/mapping.h"
#include "format/write.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int QUARTER_TURN = 90000;

enum { START, FINISH };

static const char *const end_classes[] = {HOP_TILED_START, HOP_TILED_FINISH};

/* An object with what its template and its tile add. */
typedef struct {
  const HopTiledThing *things[4]; /* Ends in nullptr. */
  const char *at, *class, *name, *shape;
  HopBox box; /* With y up. */
  bool is_askew;
} Placed;

static HopMilli number_of(const HopTiledThing *thing, HopTiledNumber number) {
  bool inherits = !(thing->given & HOP_BIT(number)) && thing->base != nullptr;
  return (inherits ? thing->base : thing)->numbers[number];
}

/* From the object's x and y, with y down. */
static HopBox box_around_anchor(const HopTiledThing *thing, const HopTiledThing *tiled) {
  const HopTiledThing *outlined =
      thing->base != nullptr && !thing->has_points ? thing->base : thing;
  if (outlined->has_points)
    return outlined->bounds;
  HopMilli width = number_of(thing, HOP_TILED_WIDTH), height = number_of(thing, HOP_TILED_HEIGHT);
  HopPoint anchor = tiled->is_tile ? tiled->anchor : (HopPoint){};
  return (HopBox){-width * anchor.x / 2, -height * anchor.y / 2, width, height};
}

static Placed place(const HopTiledImport *import, const HopTiledThing *thing, const char *at,
                    HopPoint offset) {
  const HopTiledThing *tiled = thing->base != nullptr && !thing->is_tile ? thing->base : thing;
  Placed placed = {{thing, thing->base}, at};
  placed.things[thing->base != nullptr ? 2 : 1] = tiled->tile;
  for (const HopTiledThing *const *from = placed.things; *from != nullptr; from++) {
    placed.class = placed.class != nullptr ? placed.class : (*from)->class;
    placed.name = placed.name != nullptr ? placed.name : (*from)->name;
    placed.shape = placed.shape != nullptr ? placed.shape : (*from)->shape;
  }
  if (placed.class == nullptr)
    placed.class = placed.name;

  HopBox box = box_around_anchor(thing, tiled);
  HopMilli rotation = hop_mod(number_of(thing, HOP_TILED_ROTATION), (gint64)4 * QUARTER_TURN);
  placed.is_askew = rotation % QUARTER_TURN != 0;
  for (; !placed.is_askew && rotation > 0; rotation -= QUARTER_TURN)
    box = (HopBox){-box.y - box.height, box.x, box.height, box.width};
  box.x += offset.x + thing->numbers[HOP_TILED_X];
  box.y = import->ground - (offset.y + thing->numbers[HOP_TILED_Y] + box.y + box.height);
  placed.box = box;
  return placed;
}

static bool is_class(const char *class, const char *word) {
  return class != nullptr && g_ascii_strcasecmp(class, word) == 0;
}

/* A class may be a kind, or a type, whose kind is then a property. */
static HopKind kind_of(const char *class) {
  for (HopKind kind = 0; kind < HOP_KIND_COUNT; kind++) {
    if (is_class(class, hop_tiled_class(kind)) || is_class(class, hop_kinds[kind].type))
      return kind;
  }
  return HOP_NO_KIND;
}

static void warn_of_shape(HopTiledImport *import, const Placed *placed, bool may_be_a_line) {
  if (placed->is_askew)
    hop_tiled_warn(import->source, placed->at,
                   _("a rotation that is not a right angle has no meaning here, and is left out"));
  if (placed->shape != nullptr && !(may_be_a_line && strcmp(placed->shape, "polyline") == 0))
    hop_tiled_warn(import->source, placed->at,
                   _("the shape “%s” has no meaning here; the box around it is used"),
                   placed->shape);
}

static void emit_corner(HopTiledImport *import, const Placed *placed) {
  hop_tiled_line(import, placed->at, "\"x\":%s,\"y\":%s", hop_milli_text(placed->box.x).text,
                 hop_milli_text(placed->box.y).text);
}

static void emit_name(HopTiledImport *import, const Placed *placed) {
  if (placed->name == nullptr || is_class(placed->class, placed->name))
    return;
  if (kind_of(placed->name) == HOP_NO_KIND &&
      hop_tiled_property(placed->things, "note") == nullptr &&
      hop_tiled_property(placed->things, HOP_TILED_EXTRA) == nullptr) {
    hop_append_json_string(g_string_append(import->out, "\"note\":"), placed->name);
    hop_tiled_line(import, placed->at, " ");
    return;
  }
  hop_tiled_warn(import->source, placed->at,
                 _("the name “%s” is left out: the class “%s” says what the object is"),
                 hop_excerpt(placed->name, -1).text, placed->class);
}

static void emit_placed(HopTiledImport *import, const Placed *placed, HopKind kind) {
  static const char *const reserved[] = {"type", "x", "y", "width", "height", nullptr};
  static const HopTiledScope scope = {reserved, "move", &hop_object_fields[HOP_OBJECT_MOVE_DX],
                                      HOP_OBJECT_MOVE_PHASE - HOP_OBJECT_MOVE_DX + 1};
  const HopKindInfo *info = &hop_kinds[kind];
  const char *at = placed->at;
  warn_of_shape(import, placed, false);
  hop_tiled_line(import, at, "{\"type\":\"%s\"", info->type);
  if (!is_class(placed->class, info->type))
    hop_tiled_line(import, at, "\"kind\":\"%s\"", info->kind);
  emit_corner(import, placed);
  /* A point has the default size. */
  if (placed->box.width != 0)
    hop_tiled_line(import, at, "\"width\":%s", hop_milli_text(placed->box.width).text);
  if (placed->box.height != 0)
    hop_tiled_line(import, at, "\"height\":%s", hop_milli_text(placed->box.height).text);
  emit_name(import, placed);
  hop_tiled_emit_properties(import, at, placed->things, &scope);
  hop_tiled_close(import, at, '}');
}

static void warn_of_class(HopTiledImport *import, const Placed *placed) {
  if (placed->class == nullptr) {
    hop_tiled_warn(import->source, placed->at, _("an object without a class is left out"));
    return;
  }
  hop_tiled_warn(import->source, placed->at,
                 _("an object of the class “%s” has no meaning here, and is left out"),
                 hop_excerpt(placed->class, -1).text);
}

void hop_tiled_emit_object(HopTiledImport *import, const HopJsonRecord *record, HopPoint offset) {
  const HopJson *value = record->cursor.container,
                *template = hop_json_record_peek(record, "template");
  g_autoptr(HopTiledThing) thing = hop_tiled_thing_read(import, record, import->tile_ranges);
  thing->base = hop_tiled_template(import, template);
  if (template != nullptr && thing->base == nullptr)
    return;
  Placed placed = place(import, thing, value->at, offset);
  for (int end = START; end <= FINISH; end++) {
    if (!is_class(placed.class, end_classes[end]))
      continue;
    if (import->ends[end] != nullptr) {
      hop_source_error(import->source, "duplicate-key", value, _("a level can have only one “%s”"),
                       end_classes[end]);
      return;
    }
    import->ends[end] = g_steal_pointer(&thing);
    import->end_places[end] = value->at;
    import->end_offsets[end] = offset;
    return;
  }
  HopKind kind = kind_of(placed.class);
  if (kind == HOP_NO_KIND) {
    warn_of_class(import, &placed);
    return;
  }
  if (hop_tiled_is(record, "visible", false))
    hop_tiled_warn(import->source, value->at, _("a hidden object is imported like any other"));
  emit_placed(import, &placed, kind);
}

static Placed place_end(HopTiledImport *import, int end) {
  Placed placed =
      place(import, import->ends[end], import->end_places[end], import->end_offsets[end]);
  warn_of_shape(import, &placed, end == FINISH);
  return placed;
}

void hop_tiled_emit_ends(HopTiledImport *import, const char *at, HopMilli far_edge) {
  if (import->ends[START] != nullptr) {
    Placed start = place_end(import, START);
    hop_tiled_line(import, start.at, "\"start\":{");
    emit_corner(import, &start);
    hop_tiled_emit_properties(import, start.at, start.things,
                              &(HopTiledScope){(const char *[]){"x", "y", nullptr}});
    hop_tiled_close(import, start.at, '}');
  }
  if (import->ends[FINISH] == nullptr) {
    hop_source_report(import->source, HOP_SEVERITY_WARNING, "assumed", nullptr, at,
                      _("no object has the class “%s”, so the level ends at the map’s edge"),
                      HOP_TILED_FINISH);
    hop_tiled_line(import, at, "\"finish\":%s", hop_milli_text(far_edge).text);
    return;
  }
  Placed finish = place_end(import, FINISH);
  hop_tiled_emit_properties(import, finish.at, finish.things, &(HopTiledScope){nullptr});
  hop_tiled_line(import, finish.at, "\"finish\":%s",
                 hop_milli_text(hop_box_span(finish.box, import->game->forward).low).text);
}
