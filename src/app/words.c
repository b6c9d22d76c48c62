#include "app/words.h"

#include <glib/gi18n.h>

/* In characters: more than any label has room for. */
constexpr int LONGEST_TEXT = 400;

char *hop_number_text(gint64 number) {
  return g_strdup_printf("%" G_GINT64_FORMAT, number);
}

char *hop_duration_text(const HopRules *rules, gint64 ticks) {
  gint64 seconds = ticks * rules->tick_ms / G_USEC_PER_SEC;
  return g_strdup_printf("%" G_GINT64_FORMAT ":%02d", seconds / 60, (int)(seconds % 60));
}

char *hop_brief_text(const char *text) {
  GString *brief = g_string_new(nullptr);
  for (int count = 0; text != nullptr && *text != '\0' && count < LONGEST_TEXT; count++) {
    gunichar character = g_utf8_get_char(text);
    bool breaks = g_unichar_iscntrl(character) || character == 0x2028 || character == 0x2029;
    g_string_append_unichar(brief, breaks ? ' ' : character);
    text = g_utf8_next_char(text);
  }
  return g_string_free(brief, FALSE);
}

const char *hop_title_text(const char *title) {
  return *title != '\0' ? title : _("Untitled");
}

const char *hop_nickname_text(const char *nickname) {
  return *nickname != '\0' ? nickname : _("Player");
}

const char *hop_outcome_title(HopOutcome outcome) {
  return outcome == HOP_WON ? _("You Made It!") : _("Game Over");
}

char *hop_best_text(gint64 score) {
  g_autofree char *number = hop_number_text(score);
  /* Translators: %s is a score. */
  return g_strdup_printf(_("Best %s"), number);
}

char *hop_new_level_text(const HopGame *game) {
  /* Translators: %s is the name of a game. */
  return g_strdup_printf(_("New %s Level"), _(game->label));
}
