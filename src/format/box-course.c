#include "format/course.h"

static void require_field(HopLevelReader *reader, HopRecord *record, HopLevelField which) {
  const HopField *field = &hop_level_fields[which];
  hop_value_field(reader->source, hop_record_require(record, field->key), field, reader->level);
}

static void read_course(HopLevelReader *reader, HopRecord *record) {
  HopLevel *level = reader->level;
  level->start = level->preset->start;
  HopRecord start;
  if (hop_record_begin(&start, reader->source, hop_record_take(record, "start"))) {
    require_field(reader, &start, HOP_LEVEL_START_X);
    require_field(reader, &start, HOP_LEVEL_START_Y);
    level->unknown_in_start = hop_record_end(&start);
  }
  require_field(reader, record, HOP_LEVEL_FINISH);
  hop_read_objects(reader, hop_record_require(record, "objects"));
}

static void write_course(HopWriter *writer, const HopLevel *level) {
  HopWriter start = hop_writer_open(hop_writer_key(writer, "start"), '{', HOP_ON_ONE_LINE);
  hop_writer_field(&start, &hop_level_fields[HOP_LEVEL_START_X], level);
  hop_writer_field(&start, &hop_level_fields[HOP_LEVEL_START_Y], level);
  hop_writer_unknown(&start, level->unknown_in_start, NULL);
  hop_writer_close(&start);
  hop_writer_field(writer, &hop_level_fields[HOP_LEVEL_FINISH], level);
  hop_write_objects(hop_writer_key(writer, "objects"), writer->indent + 1, level->objects,
                    level->game);
}

const HopCourseFormat hop_box_course = {read_course, write_course};
