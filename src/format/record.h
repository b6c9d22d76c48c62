/* A JSON object whose keys have meanings. A reader asks for each key that it knows; whatever is
 * left at the end is a misspelling or is kept. */
#pragma once

#include "format/value.h"

constexpr int HOP_JSON_RECORD_KEYS = 32;

/* The fields of a member such as `rules`, which are easily put beside it by mistake. */
typedef struct {
  const char *key;
  const HopField *fields;
  guint count;
} HopInnerKeys;

typedef struct {
  HopSource *source;
  HopJsonCursor cursor;
  HopJson *members;
  guint count, untaken;
  /* What the reader has asked for, and which member that was, or -1. */
  const char *known[HOP_JSON_RECORD_KEYS];
  gint taken[HOP_JSON_RECORD_KEYS];
  guint known_count;
  HopInnerKeys inner;
} HopJsonRecord;

/* False, with nothing to end, if `value` is nullptr or is no object. */
bool hop_json_record_begin(HopJsonRecord *record, HopSource *source, const HopJson *value);

/* nullptr if the key is absent. */
const HopJson *hop_json_record_take(HopJsonRecord *record, const char *key);
/* The same, with an error if it is absent. */
const HopJson *hop_json_record_require(HopJsonRecord *record, const char *key);
/* Looks, without making the key known. */
const HopJson *hop_json_record_peek(const HopJsonRecord *record, const char *key);

/* For a key that has a meaning only elsewhere: if present it is kept, and the caller says why. */
const HopJson *hop_json_record_pass_over(HopJsonRecord *record, const char *key);

/* Reports the keys that were not taken, and returns them, or nullptr if there are none. */
HopUnknown *hop_json_record_end(HopJsonRecord *record);
/* Ends a record of which too little was understood to judge its keys. */
void hop_json_record_abandon(HopJsonRecord *record);
