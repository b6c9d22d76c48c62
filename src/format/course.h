/* What differs from game to game in a level's file: the shape of its start, finish and objects. */
#pragma once

#include "format/read.h"
#include "format/writer.h"

typedef struct {
  void (*read)(HopLevelReader *reader, HopJsonRecord *record);
  void (*write)(HopWriter *writer, const HopLevel *level);
  /* These are for the keys of an object beside its type and its notes. `kind` may be HOP_NO_KIND,
   * and `walls` nullptr. */
  void (*read_object)(HopJsonRecord *record, HopKind kind, HopObject *object, HopNotes *notes);
  void (*write_object)(HopWriter *writer, const HopObject *object, const HopGame *game,
                       const HopWalls *walls);
} HopCourseFormat;

/* Boxes on a plane, with a finish line. */
extern const HopCourseFormat hop_box_course;
/* Walls, and places among them. */
extern const HopCourseFormat hop_maze_course;

typedef enum {
  HOP_PLACE_COLUMN,
  HOP_PLACE_ROW,
  HOP_PLACE_SIDE,
  HOP_PLACE_FIELD_COUNT
} HopPlaceField;

extern const HopField hop_place_fields[HOP_PLACE_FIELD_COUNT];

/* A pin fills its cell, and so has no side. */
static inline HopPlaceField hop_place_last_field(HopKind kind) {
  return kind == HOP_KIND_COIN ? HOP_PLACE_SIDE : HOP_PLACE_ROW;
}

extern const HopCourseFormat *const hop_course_formats[HOP_GAME_COUNT];

/* The parts of write.c that courses and maps share. */

/* An array of HopObject, one to a line. `walls` are those of the objects' level, or nullptr. */
void hop_write_objects(GString *out, int indent, const GArray *objects, const HopGame *game,
                       const HopWalls *walls);
/* The unknown keys of an object of this kind. */
void hop_write_object_unknown(HopWriter *writer, const HopKindInfo *info,
                              const HopUnknown *unknown);
/* An array of HopTimedInput, as a member. */
void hop_write_inputs(HopWriter *writer, const char *key, const GArray *inputs);
