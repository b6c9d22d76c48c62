#include "engine/maze.h"
#include "format/course.h"
#include "format/maze-text.h"

#include <glib/gi18n.h>

typedef struct {
  gint64 column, row, side;
} Place;

static const HopChoice sides[] = {
    [HOP_SIDE_LEFT] = {"left", N_("Left")},
    [HOP_SIDE_TOP] = {"top", N_("Top")},
    [HOP_SIDE_RIGHT] = {"right", N_("Right")},
    [HOP_SIDE_BOTTOM] = {"bottom", N_("Bottom")},
};

const HopField hop_place_fields[HOP_PLACE_FIELD_COUNT] = {
    {"column", N_("Column"), offsetof(Place, column), HOP_UNIT_NUMBER, 0, HOP_MAX_CELLS - 1},
    {"row", N_("Row"), offsetof(Place, row), HOP_UNIT_NUMBER, 0, HOP_MAX_CELLS - 1},
    {"side", N_("Side"), offsetof(Place, side), HOP_UNIT_CHOICE, 0, HOP_SIDE_BOTTOM,
     .choices = sides},
};

static HopCell cell_of(Place place) {
  return (HopCell){(int)place.column, (int)place.row};
}

/* Reads the fields up to `last`. If there are `walls`, the place must be on them. */
static Place read_place(HopJsonRecord *record, HopPlaceField last, const HopWalls *walls) {
  Place place = {};
  for (HopPlaceField which = 0; which <= last; which++) {
    HopField field = hop_place_fields[which];
    if (walls != nullptr && which != HOP_PLACE_SIDE)
      field.max = (which == HOP_PLACE_COLUMN ? walls->columns : walls->rows) - 1;
    hop_value_field(record->source, hop_json_record_require(record, field.key), &field, &place);
  }
  return place;
}

static void write_place(HopWriter *writer, HopCell cell, HopSide side, HopPlaceField last) {
  for (HopPlaceField which = 0; which <= last; which++)
    hop_writer_field(writer, &hop_place_fields[which], &(Place){cell.column, cell.row, side});
}

static void write_site(HopWriter *writer, const HopWalls *walls, HopSite site) {
  HopSide side;
  HopCell cell = hop_site_name(walls, site, &side);
  write_place(writer, cell, side, HOP_PLACE_SIDE);
}

static HopUnknown *read_end(HopSource *source, const HopJson *value, const HopWalls *walls,
                            HopPoint *point) {
  HopJsonRecord record;
  if (!hop_json_record_begin(&record, source, value))
    return nullptr;
  Place place = read_place(&record, HOP_PLACE_SIDE, walls);
  *point = hop_site_point(hop_site_of(cell_of(place), place.side));
  return hop_json_record_end(&record);
}

static void write_end(HopWriter *writer, const char *key, const HopLevel *level, HopPoint point,
                      const HopUnknown *unknown) {
  HopWriter end = hop_writer_open(hop_writer_key(writer, key), '{', HOP_ON_ONE_LINE);
  write_site(&end, level->walls, hop_site_at(point));
  hop_writer_unknown(&end, unknown, nullptr);
  hop_writer_close(&end);
}

/* The first row with any cells sets the width. */
static void read_row(HopSource *source, const HopJson *value, HopWalls **walls) {
  const char *text = hop_value_string(source, value);
  if (text == nullptr)
    return;
  glong length = g_utf8_strlen(text, -1);
  if (length == 0 || length > HOP_MAX_CELLS) {
    hop_source_error(source, length == 0 ? "out-of-range" : "limit", value,
                     _("a row must have from 1 to %d cells, not %ld"), HOP_MAX_CELLS, length);
    return;
  }
  if (*walls == nullptr)
    *walls = hop_walls_new((int)length, HOP_MAX_CELLS);
  HopTile *tiles = hop_walls_edit_row(walls, (int)value->index);
  for (int column = 0; column < length; column++, text = g_utf8_next_char(text)) {
    int wall = hop_wall_of_character(g_utf8_get_char(text));
    if (wall < 0) {
      hop_source_error(source, "unknown-value", value,
                       _("column %d has “%s” (U+%04X), and a cell holds ╱, ╲ or a space"), column,
                       hop_excerpt(text, g_utf8_next_char(text) - text).text,
                       g_utf8_get_char(text));
      return;
    }
    if (column < (*walls)->columns)
      tiles[column] = wall;
  }
  if (length != (*walls)->columns) {
    hop_source_error(source, "uneven-rows", value,
                     _("rows must have one length, but this has %ld and the first has %d"), length,
                     (*walls)->columns);
  }
}

/* nullptr if their size cannot be told. */
static HopWalls *read_walls(HopSource *source, const HopJson *list) {
  if (!hop_value_is(source, list, json_type_array))
    return nullptr;
  g_autoptr(HopWalls) walls = nullptr;
  g_auto(HopJsonCursor) cursor = hop_json_open(source, list);
  for (HopJson row; hop_json_next(&cursor, &row);) {
    if (row.index == HOP_MAX_CELLS) {
      hop_source_error(source, "limit", &row, _("a maze may have at most %d rows"), HOP_MAX_CELLS);
      return nullptr;
    }
    read_row(source, &row, &walls);
  }
  if (cursor.count == 0)
    hop_source_error(source, "out-of-range", list, _("“walls” must have at least one row"));
  return walls != nullptr ? hop_walls_resized(walls, walls->columns, (int)cursor.count) : nullptr;
}

static void read_course(HopLevelReader *reader, HopJsonRecord *record) {
  HopSource *source = reader->source;
  HopLevel *level = reader->level;
  HopWalls *walls = read_walls(source, hop_json_record_require(record, "walls"));
  if (walls != nullptr) {
    hop_walls_unref(level->walls);
    level->walls = walls;
  }
  level->unknown_in_start =
      read_end(source, hop_json_record_take(record, "start"), walls, &level->start);
  level->unknown_in_finish =
      read_end(source, hop_json_record_require(record, "finish"), walls, &level->goal);
  hop_read_objects(reader, hop_json_record_take(record, "objects"));
}

static void write_course(HopWriter *writer, const HopLevel *level) {
  write_end(writer, "start", level, level->start, level->unknown_in_start);
  write_end(writer, "finish", level, level->goal, level->unknown_in_finish);
  HopWriter rows = hop_writer_open(hop_writer_key(writer, "walls"), '[', writer->indent + 1);
  for (int row = 0; row < level->walls->rows; row++) {
    hop_append_wall_row(g_string_append_c(hop_writer_item(&rows), '"'), level->walls, row);
    g_string_append_c(rows.out, '"');
  }
  hop_writer_close(&rows);
  hop_write_objects(hop_writer_key(writer, "objects"), writer->indent + 1, level->objects,
                    level->game, level->walls);
}

static void read_object(HopJsonRecord *record, HopKind kind, HopObject *object, HopNotes *notes) {
  Place place = read_place(record, hop_place_last_field(kind), nullptr);
  if (kind == HOP_KIND_COIN)
    *object = hop_maze_coin(hop_site_of(cell_of(place), place.side));
  else if (kind == HOP_KIND_PIN)
    *object = hop_maze_pin(cell_of(place));
  else
    hop_json_record_pass_over(record, hop_place_fields[HOP_PLACE_SIDE].key);
}

static void write_object(HopWriter *writer, const HopObject *object, const HopGame *game,
                         const HopWalls *walls) {
  if (object->kind == HOP_KIND_COIN)
    write_site(writer, walls, hop_coin_site(object));
  else
    write_place(writer, hop_pin_cell(object), 0, HOP_PLACE_ROW);
}

const HopCourseFormat hop_maze_course = {read_course, write_course, read_object, write_object};
