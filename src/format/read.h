/* The parts of the reader. Each goes on past an error to find the next, so what it returns is fit
 * for use only if the source has no errors. */
#pragma once

#include "format/file.h"
#include "format/record.h"

typedef struct {
  const char *at, *end;
} HopExtent;

/* Where a level is in its source, so that findings can be placed. */
typedef struct {
  HopExtent whole;
  gint place_in_pack; /* Or -1. */
  GArray *objects;    /* Of HopExtent. */
} HopLevelMap;

typedef struct {
  HopSource *source;
  HopLevel *level;
  HopLevelMap *map;
  bool knows_game; /* If not, the level has a stand-in, and nothing is held against that. */
} HopLevelReader;

/* Checks `format` and `version`. HOP_FILE_OTHER if the rest cannot be read. */
HopFileKind hop_read_header(HopJsonRecord *record);

/* `wanted` is HOP_BIT of each HopText. */
void hop_read_texts(HopJsonRecord *record, guint wanted, char **texts);

/* Reads all but the header, and ends the record. */
HopLevel *hop_read_level(HopJsonRecord *record, HopLevelMap *map);

/* These append to the level's objects. */
void hop_read_object(HopLevelReader *reader, const HopJson *value);
void hop_read_objects(HopLevelReader *reader, const HopJson *list);
/* Reports `key`, if the object has it, as one that its kind does not use. */
void hop_warn_of_no_effect(HopJsonRecord *record, const char *key, HopKind kind);

/* An array of HopTimedInput, or nullptr. If `game` is not nullptr, the inputs must be its own. */
GArray *hop_read_inputs(HopSource *source, const HopJson *list, const HopGame *game);
/* Reads all but the header, and ends the record. */
HopReplay *hop_read_replay(HopJsonRecord *record);

/* Reports each HopFinding at its place in the level's text. */
void hop_report_findings(HopSource *source, const HopLevelMap *map, const GArray *findings);
