/* Lays out one JSON object or array, either on one line or with a line for each member. */
#pragma once

#include "engine/level.h"

constexpr int HOP_ON_ONE_LINE = -1;

typedef struct {
  GString *out;
  int indent; /* Of its closing bracket, in steps; or HOP_ON_ONE_LINE. */
  char close;
  bool has_members;
} HopWriter;

HopWriter hop_writer_open(GString *out, char bracket, int indent);
void hop_writer_close(HopWriter *writer);

/* These begin a member of an array or of an object, and return where to append its value. */
GString *hop_writer_item(HopWriter *writer);
GString *hop_writer_key(HopWriter *writer, const char *key);

/* These write a member of an object, or of an array if `key` is nullptr. A word is one of ours. */
void hop_writer_word(HopWriter *writer, const char *key, const char *word);
void hop_writer_milli(HopWriter *writer, const char *key, HopMilli number);
void hop_writer_integer(HopWriter *writer, const char *key, gint64 number);

/* These write whole members, or nothing for nullptr. */
void hop_writer_string(HopWriter *writer, const char *key, const char *text);
void hop_writer_strings(HopWriter *writer, const char *key, GStrv texts);
void hop_writer_field(HopWriter *writer, const HopField *field, const void *owner);
/* Leaves out the keys in `superseded`, which may be nullptr. */
void hop_writer_unknown(HopWriter *writer, const HopUnknown *unknown,
                        const char *const *superseded);
