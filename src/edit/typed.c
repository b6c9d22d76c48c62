#include "edit/typed.h"

#include "format/decimal.h"

#include <glib/gi18n.h>
#include <string.h>

/* Plain ASCII: spaces go, and the digits and minus signs of other scripts become ours. */
static GString *plain_form(const char *text) {
  GString *plain = g_string_new(nullptr);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    if (g_unichar_isdigit(character))
      g_string_append_c(plain, (char)('0' + g_unichar_digit_value(character)));
    else if (character == 0x2212 || g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION)
      g_string_append_c(plain, '-');
    else if (!g_unichar_isspace(character))
      g_string_append_unichar(plain, character);
  }
  return plain;
}

static bool read_number(const HopField *field, const char *plain, gint64 *value) {
  bool exact;
  plain += *plain == '+';
  *value =
      hop_decimal_scale(plain, plain + strlen(plain), hop_field_is_whole(field) ? 0 : 3, &exact);
  return (exact || !hop_field_is_whole(field)) && *value >= field->min && *value <= field->max;
}

char *hop_field_parse_typed(const HopField *field, const char *text, gint64 *value) {
  g_autoptr(GString) plain = plain_form(text);
  if (!g_regex_match_simple("^[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)$", plain->str, 0, 0))
    return g_strdup_printf(_("“%s” is not a number"), text);

  if (g_regex_match_simple("^[-+]?[1-9][0-9]{0,2},[0-9]{3}$", plain->str, 0, 0)) {
    g_autoptr(GString) grouped = g_string_new(plain->str);
    g_string_replace(grouped, ",", "", 0);
    g_string_replace(plain, ",", ".", 0);
    if (read_number(field, grouped->str, value))
      return g_strdup_printf(_("“%s” could mean %s or %s: type one of those"), text, grouped->str,
                             plain->str);
  }
  g_string_replace(plain, ",", ".", 0);
  if (read_number(field, plain->str, value))
    return nullptr;
  return g_strdup_printf(hop_field_is_whole(field) ? _("“%s” takes a whole number from %s to %s")
                                                   : _("“%s” takes a number from %s to %s"),
                         _(field->label), hop_field_text(field, field->min).text,
                         hop_field_text(field, field->max).text);
}
