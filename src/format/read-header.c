#include "format/read.h"

#include <glib/gi18n.h>

const char *const hop_format_keys[HOP_FILE_OTHER] = {
    [HOP_FILE_LEVEL] = "hopwright-level",
    [HOP_FILE_PACK] = "hopwright-pack",
    [HOP_FILE_REPLAY] = "hopwright-replay",
};

static const HopField version_field = {"version", nullptr, 0, HOP_UNIT_TICKS, 1, HOP_MAX_TICKS};

/* If so, its other faults are worth telling too. */
static bool resembles_a_level(const HopJsonRecord *record) {
  return hop_json_record_peek(record, "game") != nullptr &&
         hop_json_record_peek(record, "finish") != nullptr &&
         hop_json_record_peek(record, "objects") != nullptr;
}

HopFileKind hop_read_header(HopJsonRecord *record) {
  HopSource *source = record->source;
  guint errors_before = hop_source_errors(source);
  int kind = hop_value_choice(source, hop_json_record_require(record, "format"), hop_format_keys,
                              HOP_FILE_OTHER);
  if (kind < 0 && !resembles_a_level(record)) {
    /* A misspelt key has drawn no error yet, and the record will not be judged. */
    if (hop_source_errors(source) == errors_before)
      hop_source_error(source, "missing-key", record->cursor.container, _("“%s” is missing"),
                       "format");
    return HOP_FILE_OTHER;
  }
  gint64 version;
  const HopJson *value = hop_json_record_require(record, version_field.key);
  if (hop_value_field(source, value, &version_field, &version) && version > HOP_FORMAT_VERSION) {
    hop_source_error(source, "newer-version", value,
                     _("this is version %d of the format; it needs a newer Hopwright"),
                     (int)version);
    return HOP_FILE_OTHER;
  }
  return kind >= 0 ? kind : HOP_FILE_LEVEL;
}
