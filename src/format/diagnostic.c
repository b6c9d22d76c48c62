#include "format/diagnostic.h"

static void diagnostic_clear(gpointer data) {
  HopDiagnostic *diagnostic = data;
  g_free(diagnostic->message);
  g_free(diagnostic->pointer);
}

GArray *hop_diagnostics_new(void) {
  GArray *diagnostics = g_array_new(FALSE, FALSE, sizeof(HopDiagnostic));
  g_array_set_clear_func(diagnostics, diagnostic_clear);
  return diagnostics;
}

const HopDiagnostic *hop_diagnostics_first_error(const GArray *diagnostics) {
  for (guint place = 0; place < diagnostics->len; place++) {
    const HopDiagnostic *diagnostic = &g_array_index(diagnostics, HopDiagnostic, place);
    if (diagnostic->severity == HOP_SEVERITY_ERROR)
      return diagnostic;
  }
  return nullptr;
}

const char *hop_severity_key(HopSeverity severity) {
  return severity == HOP_SEVERITY_ERROR ? "error" : "warning";
}

static bool is_obeyed(gunichar character) {
  bool breaks_or_reorders =
      (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
  return g_unichar_iscntrl(character) || breaks_or_reorders;
}

char *hop_terminal_text(const char *text) {
  GString *safe = g_string_new(nullptr);
  while (*text != '\0') {
    gunichar character = g_utf8_get_char_validated(text, -1);
    if (!g_unichar_validate(character)) {
      g_string_append_printf(safe, "\\x%02x", (guchar)*text++);
      continue;
    }
    if (is_obeyed(character))
      g_string_append_printf(safe, "\\u%04x", character);
    else
      g_string_append_unichar(safe, character);
    text = g_utf8_next_char(text);
  }
  return g_string_free(safe, FALSE);
}
