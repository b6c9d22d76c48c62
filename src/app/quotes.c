#include "app/quotes.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
constexpr int CHARACTERS_EACH_SIDE = 36;

/* Only goes forward, so that a thousand faults on one long line cost one pass. */
typedef struct {
  const char *at, *line_start, *end;
  guint line, column;
} Reader;

static bool is_continuation(char byte) {
  return (byte & 0xC0) == 0x80;
}

static const char *go_on(const Reader *reader, const char *at, guint characters) {
  for (; characters > 0 && at < reader->end && *at != '\n'; characters--)
    for (at++; at < reader->end && is_continuation(*at);)
      at++;
  return at;
}

static const char *go_back(const Reader *reader, const char *at, guint characters) {
  for (; characters > 0 && at > reader->line_start; characters--)
    for (at--; at > reader->line_start && is_continuation(*at);)
      at--;
  return at;
}

/* False if the place is behind the reader, as the count of further faults may be. */
static bool move_to(Reader *reader, guint line, guint column) {
  for (; reader->line < line; reader->line++, reader->column = 1) {
    const char *newline = memchr(reader->at, '\n', reader->end - reader->at);
    if (newline == nullptr)
      return false;
    reader->at = reader->line_start = newline + 1;
  }
  if (line < reader->line || column < reader->column)
    return false;
  reader->at = go_on(reader, reader->at, column - reader->column);
  reader->column = column;
  return true;
}

static char *showable(const char *from, const char *to) {
  g_autofree char *valid = g_utf8_make_valid(from, MIN(to - from, 4L * CHARACTERS_EACH_SIDE));
  return hop_terminal_text(g_strdelimit(valid, "\t\r", ' '));
}

static char *quote_line(const Reader *reader) {
  const char *past = go_on(reader, reader->at, 1);
  g_autofree char *before = showable(go_back(reader, reader->at, CHARACTERS_EACH_SIDE), reader->at);
  g_autofree char *place = showable(reader->at, past);
  g_autofree char *after = showable(past, go_on(reader, past, CHARACTERS_EACH_SIDE));
  return g_markup_printf_escaped(
      "\n<tt><small>%s<span background='#ffc53d' color='black'>%s</span>%s</small></tt>",
      g_strchug(before), place, g_strchomp(after));
}

GStrv hop_quote_diagnostics(const HopFile *file) {
  gsize size;
  const char *text = g_bytes_get_data(file->bytes, &size);
  text = size > 0 ? text : "";
  const char *start = size >= 3 && memcmp(text, BYTE_ORDER_MARK, 3) == 0 ? text + 3 : text;
  Reader reader = {start, start, text + size, 1, 1};

  GStrv quotes = g_new0(char *, file->diagnostics->len + 1);
  for (guint index = 0; index < file->diagnostics->len; index++) {
    const HopDiagnostic *fault = &g_array_index(file->diagnostics, HopDiagnostic, index);
    g_autofree char *place =
        g_strdup_printf(fault->severity == HOP_SEVERITY_ERROR ? _("Error at line %u, column %u")
                                                              : _("Warning at line %u, column %u"),
                        fault->line, fault->column);
    g_autofree char *message = hop_terminal_text(fault->message);
    g_autofree char *head = g_markup_printf_escaped("<b>%s</b>\n%s", place, message);
    g_autofree char *line =
        move_to(&reader, fault->line, fault->column) ? quote_line(&reader) : nullptr;
    quotes[index] = g_strconcat(head, line, nullptr);
  }
  return quotes;
}
