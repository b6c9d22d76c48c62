#include "format/course.h"

static void require_field(HopLevelReader *reader, HopJsonRecord *record, HopLevelField which) {
  const HopField *field = &hop_level_fields[which];
  hop_value_field(reader->source, hop_json_record_require(record, field->key), field,
                  reader->level);
}

static void read_course(HopLevelReader *reader, HopJsonRecord *record) {
  HopLevel *level = reader->level;
  level->start = level->preset->start;
  HopJsonRecord start;
  if (hop_json_record_begin(&start, reader->source, hop_json_record_take(record, "start"))) {
    require_field(reader, &start, HOP_LEVEL_START_X);
    require_field(reader, &start, HOP_LEVEL_START_Y);
    level->unknown_in_start = hop_json_record_end(&start);
  }
  require_field(reader, record, HOP_LEVEL_FINISH);
  hop_read_objects(reader, hop_json_record_require(record, "objects"));
}

static void write_course(HopWriter *writer, const HopLevel *level) {
  HopWriter start = hop_writer_open(hop_writer_key(writer, "start"), '{', HOP_ON_ONE_LINE);
  hop_writer_field(&start, &hop_level_fields[HOP_LEVEL_START_X], level);
  hop_writer_field(&start, &hop_level_fields[HOP_LEVEL_START_Y], level);
  hop_writer_unknown(&start, level->unknown_in_start, nullptr);
  hop_writer_close(&start);
  hop_writer_field(writer, &hop_level_fields[HOP_LEVEL_FINISH], level);
  hop_write_objects(hop_writer_key(writer, "objects"), writer->indent + 1, level->objects,
                    level->game, nullptr);
}

static void read_field(HopJsonRecord *record, HopObject *object, HopObjectField which,
                       const HopJson *(*find)(HopJsonRecord *record, const char *key)) {
  const HopField *field = &hop_object_fields[which];
  hop_value_field(record->source, find(record, field->key), field, object);
}

static HopUnknown *read_move(HopSource *source, const HopJson *value, HopObject *object) {
  HopJsonRecord move;
  if (!hop_json_record_begin(&move, source, value))
    return nullptr;
  read_field(&move, object, HOP_OBJECT_MOVE_DX, hop_json_record_take);
  read_field(&move, object, HOP_OBJECT_MOVE_DY, hop_json_record_take);
  read_field(&move, object, HOP_OBJECT_MOVE_PERIOD, hop_json_record_require);
  read_field(&move, object, HOP_OBJECT_MOVE_PHASE, hop_json_record_take);
  return hop_json_record_end(&move);
}

static void read_object(HopJsonRecord *record, HopKind kind, HopObject *object, HopNotes *notes) {
  read_field(record, object, HOP_OBJECT_X, hop_json_record_require);
  read_field(record, object, HOP_OBJECT_Y, hop_json_record_require);
  read_field(record, object, HOP_OBJECT_WIDTH, hop_json_record_take);
  read_field(record, object, HOP_OBJECT_HEIGHT, hop_json_record_take);
  if (kind == HOP_NO_KIND || hop_kinds[kind].has_power)
    read_field(record, object, HOP_OBJECT_POWER, hop_json_record_take);
  else
    hop_warn_of_no_effect(record, hop_object_fields[HOP_OBJECT_POWER].key, kind);

  notes->unknown_in_move = read_move(record->source, hop_json_record_take(record, "move"), object);
  record->inner = (HopInnerKeys){"move", &hop_object_fields[HOP_OBJECT_MOVE_DX],
                                 HOP_OBJECT_MOVE_PHASE - HOP_OBJECT_MOVE_DX + 1};
}

static void write_move(HopWriter *writer, const HopObject *object) {
  HopWriter move = hop_writer_open(hop_writer_key(writer, "move"), '{', HOP_ON_ONE_LINE);
  for (int field = HOP_OBJECT_MOVE_DX; field <= HOP_OBJECT_MOVE_PHASE; field++)
    hop_writer_field(&move, &hop_object_fields[field], object);
  if (object->notes != nullptr)
    hop_writer_unknown(&move, object->notes->unknown_in_move, nullptr);
  hop_writer_close(&move);
}

static void write_object(HopWriter *writer, const HopObject *object, const HopGame *game,
                         const HopWalls *walls) {
  const HopKindInfo *info = &hop_kinds[object->kind];
  hop_writer_field(writer, &hop_object_fields[HOP_OBJECT_X], object);
  hop_writer_field(writer, &hop_object_fields[HOP_OBJECT_Y], object);

  /* An opening's size is what a designer tunes, so it is always in view. */
  bool shows_size = info->touch == HOP_TOUCH_OPENING;
  if (shows_size || object->box.width != info->size[game->id].x)
    hop_writer_field(writer, &hop_object_fields[HOP_OBJECT_WIDTH], object);
  if (shows_size || object->box.height != info->size[game->id].y)
    hop_writer_field(writer, &hop_object_fields[HOP_OBJECT_HEIGHT], object);
  if (info->has_power && object->power != 0)
    hop_writer_field(writer, &hop_object_fields[HOP_OBJECT_POWER], object);
  if (object->move.period != 0)
    write_move(writer, object);
}

const HopCourseFormat hop_box_course = {read_course, write_course, read_object, write_object};
