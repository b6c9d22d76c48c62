#include "format/course.h"

#include <glib/gi18n.h>

static bool share_a_type(HopKind kind, HopKind other) {
  return g_str_equal(hop_kinds[kind].type, hop_kinds[other].type);
}

/* The first kind of the object's type, or HOP_NO_KIND. Kinds of one type are neighbours. */
static HopKind read_type(HopJsonRecord *record) {
  const char *types[HOP_KIND_COUNT];
  for (HopKind kind = 0; kind < HOP_KIND_COUNT; kind++)
    types[kind] = hop_kinds[kind].type;
  return hop_value_choice(record->source, hop_json_record_require(record, "type"), types,
                          HOP_KIND_COUNT);
}

void hop_warn_of_no_effect(HopJsonRecord *record, const char *key, HopKind kind) {
  const HopJson *value = hop_json_record_pass_over(record, key);
  if (value == nullptr)
    return;
  const HopKindInfo *info = &hop_kinds[kind];
  hop_source_report(record->source, HOP_SEVERITY_WARNING, "no-effect", value, value->key_at,
                    _("“%s” is kept, but has no effect: “%s” objects have none"), key,
                    info->kind == nullptr || info->is_default_kind ? info->type : info->kind);
}

static HopKind read_kind(HopJsonRecord *record) {
  HopKind first = read_type(record), usual = HOP_NO_KIND;
  if (first == HOP_NO_KIND) {
    hop_json_record_pass_over(record, "kind");
    return HOP_NO_KIND;
  }
  if (hop_kinds[first].kind == nullptr) {
    hop_warn_of_no_effect(record, "kind", first);
    return first;
  }
  const char *kinds[HOP_KIND_COUNT] = {};
  for (HopKind kind = first; kind < HOP_KIND_COUNT && share_a_type(kind, first); kind++) {
    kinds[kind] = hop_kinds[kind].kind;
    if (hop_kinds[kind].is_default_kind)
      usual = kind;
  }
  const HopJson *value = usual != HOP_NO_KIND ? hop_json_record_take(record, "kind")
                                              : hop_json_record_require(record, "kind");
  return value != nullptr ? hop_value_choice(record->source, value, kinds, HOP_KIND_COUNT) : usual;
}

static void check_game_has(HopLevelReader *reader, const HopJsonRecord *record, HopKind kind) {
  const HopGame *game = reader->level->game;
  if (!reader->knows_game || hop_game_has_kind(game, kind))
    return;
  const HopJson *value =
      hop_kinds[kind].kind != nullptr ? hop_json_record_peek(record, "kind") : nullptr;
  if (value == nullptr)
    value = hop_json_record_peek(record, "type");
  hop_source_error(reader->source, "wrong-game", value, _("a “%s” level cannot have a “%s”"),
                   game->key, hop_json_string(value));
}

static HopObject read_record(HopLevelReader *reader, HopJsonRecord *record) {
  HopSource *source = reader->source;
  HopKind kind = read_kind(record);
  HopObject object = {};
  if (kind != HOP_NO_KIND) {
    check_game_has(reader, record, kind);
    object = hop_object_make(reader->level->game, kind, 0, 0);
  }
  HopNotes notes = {};
  hop_course_formats[reader->level->game->id]->read_object(record, kind, &object, &notes);
  notes.note = g_strdup(hop_value_string(source, hop_json_record_take(record, "note")));
  notes.allow = hop_value_codes(source, hop_json_record_take(record, "allow"));
  notes.unknown = hop_json_record_end(record);
  if (notes.note != nullptr || notes.allow != nullptr || notes.unknown != nullptr ||
      notes.unknown_in_move != nullptr) {
    object.notes = hop_notes_copy(nullptr);
    *object.notes = notes;
  }
  return object;
}

void hop_read_object(HopLevelReader *reader, const HopJson *value) {
  HopJsonRecord record;
  HopObject object = {};
  if (hop_json_record_begin(&record, reader->source, value))
    object = read_record(reader, &record);
  HopExtent extent = {value->at, value->end};
  g_array_append_val(reader->level->objects, object);
  g_array_append_val(reader->map->objects, extent);
}

void hop_read_objects(HopLevelReader *reader, const HopJson *list) {
  HopSource *source = reader->source;
  if (!hop_value_is(source, list, json_type_array))
    return;
  g_auto(HopJsonCursor) cursor = hop_json_open(source, list);
  for (HopJson item; !hop_source_is_hopeless(source) && hop_json_next(&cursor, &item);) {
    if (item.index == HOP_MAX_OBJECTS) {
      hop_source_error(source, "limit", &item, _("a level may have at most %d objects"),
                       HOP_MAX_OBJECTS);
      return;
    }
    hop_read_object(reader, &item);
  }
}
