/* What differs from game to game in a level's file: the shape of its start, finish and objects. */
#pragma once

#include "format/read.h"
#include "format/writer.h"

typedef struct {
  void (*read)(HopLevelReader *reader, HopRecord *record);
  void (*write)(HopWriter *writer, const HopLevel *level);
} HopCourseFormat;

/* Boxes on a plane, with a finish line. */
extern const HopCourseFormat hop_box_course;

extern const HopCourseFormat *const hop_course_formats[HOP_GAME_COUNT];
