/* The text of one file while it is read, and what has been said about it. For readers of JSON. */
#pragma once

#include "format/bounds.h"
#include "format/diagnostic.h"

#include <json.h>
#include <locale.h>

/* One value, and the way to it from the top. */
typedef struct HopJson HopJson;
struct HopJson {
  const HopJson *parent;
  const char *key; /* nullptr in an array, where `index` counts. */
  guint index;
  const char *key_at, *at, *end; /* In the source's text. */
  json_object *parsed; /* nullptr until json-c has seen it. Its numbers may be another value's. */
};

constexpr int HOP_RECENT_PARSES = 8;

typedef struct {
  GBytes *original;
  /* A copy that ends in NUL. Where the reading can go on past a fault of syntax, such as a
   * comment, the fault is painted over here. */
  char *text;
  gsize length;
  GHashTable *stand_ins;  /* Where a value was painted over: nothing more is said of it. */
  GHashTable *large_ends; /* From the start to the end of each value too large to parse whole. */
  bool is_too_large, has_duplicates;
  json_tokener *tokener;
  locale_t c_locale;
  HopJson recent[HOP_RECENT_PARSES]; /* A ring of the containers last parsed. */
  guint parse_count;
  int depth_in_level; /* What to add to a value's depth in this text to get that in a level. */
  guint items_walked; /* In a Tiled file, whose lists may nest without end. */

  GArray *diagnostics;
  guint counts[2]; /* By severity, with those that were not kept. */
  GArray *milestones;
} HopSource;

HopSource *hop_source_new(GBytes *bytes);
void hop_source_free(HopSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopSource, hop_source_free)

/* Reports on `value`, with the line and column of `at`. */
void hop_source_report(HopSource *source, HopSeverity severity, const char *code,
                       const HopJson *value, const char *at, const char *format, ...)
    G_GNUC_PRINTF(6, 7);

#define hop_source_error(source, code, value, ...) \
  hop_source_report(source, HOP_SEVERITY_ERROR, code, value, (value)->at, __VA_ARGS__)

static inline guint hop_source_errors(const HopSource *source) {
  return source->counts[HOP_SEVERITY_ERROR];
}

/* True once there are so many errors that looking for more would only waste time. */
static inline bool hop_source_is_hopeless(const HopSource *source) {
  return hop_source_errors(source) >= HOP_MAX_OBJECTS;
}

/* Puts the diagnostics in file order, followed by a count of any that were not kept. */
void hop_source_sort(HopSource *source);

typedef struct {
  char text[168];
} HopExcerpt;

/* The start of some text of the file, short enough for a message. `length` may be -1. */
HopExcerpt hop_excerpt(const char *text, gssize length);
