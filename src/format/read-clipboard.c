#include "engine/check.h"
#include "format/read.h"
#include "format/syntax.h"

#include <string.h>

static void read_any_shape(HopLevelReader *reader, const HopJson *root) {
  HopSource *source = reader->source;
  HopJsonRecord record;
  if (hop_json_type(root) == json_type_array) {
    source->depth_in_level = 1;
    hop_read_objects(reader, root);
  } else if (hop_json_record_begin(&record, source, root)) {
    if (hop_json_record_peek(&record, "format") == nullptr ||
        hop_json_record_peek(&record, "type") != nullptr) {
      source->depth_in_level = 2;
      hop_read_object(reader, root);
    } else if (hop_read_header(&record) != HOP_FILE_OTHER) {
      hop_read_objects(reader, hop_json_record_require(&record, "objects"));
    }
    hop_json_record_abandon(&record);
  }
}

GArray *hop_objects_read(const char *text, const HopLevel *target, GArray **diagnostics) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(HopSource) source = hop_source_new(bytes);
  g_autoptr(HopLevel) level = hop_level_copy_without_objects(target);
  HopJson root;
  if (hop_syntax_check(source, &root)) {
    g_autoptr(GArray) extents = g_array_new(FALSE, FALSE, sizeof(HopExtent));
    HopLevelMap map = {{root.at, root.end}, -1, extents};
    read_any_shape(&(HopLevelReader){source, level, &map, .knows_game = true}, &root);

    g_autoptr(GArray) findings = hop_findings_new();
    for (guint index = 0; index < level->objects->len; index++)
      hop_check_object_speeds(level, index, findings);
    hop_report_findings(source, &map, findings);
  }
  hop_source_sort(source);
  if (diagnostics != nullptr)
    *diagnostics = g_array_ref(source->diagnostics);
  if (hop_source_errors(source) > 0)
    return nullptr;
  return g_array_ref(level->objects);
}
