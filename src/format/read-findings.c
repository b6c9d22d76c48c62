/* Turns what the engine and the solver say of a level into places in its text. */
#include "format/read.h"

#include <string.h>

/* Reports at as much of `pointer` as the text has: a value left to its default has no place. */
static void report_within(HopSource *source, const HopJson *value, const char *pointer,
                          const HopFinding *finding) {
  bool is_kept = source->counts[finding->severity] < HOP_MAX_DIAGNOSTICS;
  if (is_kept && pointer != nullptr && *pointer == '/' &&
      hop_json_type(value) == json_type_object) {
    gsize length = strcspn(pointer + 1, "/");
    g_auto(HopJsonCursor) cursor = hop_json_open(source, value);
    for (HopJson member; hop_json_next(&cursor, &member);) {
      if (strncmp(member.key, pointer + 1, length) == 0 && member.key[length] == '\0') {
        report_within(source, &member, pointer + 1 + length, finding);
        return;
      }
    }
  }
  hop_source_report(source, finding->severity, finding->code, value, value->at, "%s",
                    finding->message);
}

void hop_report_findings(HopSource *source, const HopLevelMap *map, const GArray *findings) {
  const HopJson pack = {}, levels = {&pack, "levels"};
  const HopJson level = {map->place_in_pack >= 0 ? &levels : nullptr, .index = map->place_in_pack,
                         .at = map->whole.at, .end = map->whole.end};
  const HopJson objects = {&level, "objects"};
  for (guint place = 0; place < findings->len; place++) {
    const HopFinding *finding = &g_array_index(findings, HopFinding, place);
    HopJson subject = level;
    if (finding->object != HOP_NO_OBJECT) {
      HopExtent extent = g_array_index(map->objects, HopExtent, finding->object);
      subject = (HopJson){&objects, .index = finding->object, .at = extent.at, .end = extent.end};
    }
    report_within(source, &subject, finding->pointer, finding);
  }
}
