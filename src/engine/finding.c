#include "engine/finding.h"

static void finding_clear(gpointer finding) {
  g_free(((HopFinding *)finding)->message);
}

GArray *hop_findings_new(void) {
  GArray *findings = g_array_new(FALSE, FALSE, sizeof(HopFinding));
  g_array_set_clear_func(findings, finding_clear);
  return findings;
}

static bool lists(GStrv codes, const char *code) {
  for (; codes != nullptr && *codes != nullptr; codes++) {
    if (g_ascii_strcasecmp(*codes, code) == 0)
      return true;
  }
  return false;
}

void hop_findings_add(GArray *findings, const HopLevel *level, HopFinding finding,
                      const char *format, ...) {
  const HopObject *object =
      finding.object != HOP_NO_OBJECT ? hop_level_object(level, finding.object) : nullptr;
  GStrv object_allows =
      object != nullptr && object->notes != nullptr ? object->notes->allow : nullptr;
  if (finding.severity == HOP_SEVERITY_WARNING &&
      (lists(level->allow, finding.code) || lists(object_allows, finding.code)))
    return;

  if (object != nullptr && finding.at.x == 0 && finding.at.y == 0)
    finding.at = hop_box_middle(object->box);
  va_list arguments;
  va_start(arguments, format);
  finding.message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_array_append_val(findings, finding);
}
