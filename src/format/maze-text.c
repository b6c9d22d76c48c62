#include "format/maze-text.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

constexpr int RISING = 0x2571;
constexpr int FALLING = 0x2572;
constexpr int NO_BREAK_SPACE = 0xa0;
constexpr int GLYPH_BYTES = 3;

int hop_wall_of_character(gunichar character) {
  if (character == RISING || character == '/')
    return HOP_WALL_RISING;
  if (character == FALLING || character == '\\')
    return HOP_WALL_FALLING;
  return character == ' ' ? HOP_WALL_NONE : -1;
}

void hop_append_wall_row(GString *out, const HopWalls *walls, int row) {
  static const char glyphs[][GLYPH_BYTES + 1] = {" ", "╱", "╲"};
  char line[HOP_MAX_CELLS * GLYPH_BYTES], *end = line;
  for (int column = 0; column < walls->columns; column++) {
    HopWall wall = hop_walls_get(walls, (HopCell){column, row});
    memcpy(end, glyphs[wall], GLYPH_BYTES);
    end += wall == HOP_WALL_NONE ? 1 : GLYPH_BYTES;
  }
  g_string_append_len(out, line, end - line);
}

char *hop_walls_to_text(const HopWalls *walls) {
  GString *out = g_string_new(nullptr);
  for (int row = 0; row < walls->rows; row++) {
    hop_append_wall_row(out, walls, row);
    g_string_append_c(out, '\n');
  }
  return g_string_free(out, FALSE);
}

typedef struct {
  const char *at, *end;
  int number; /* Of the line last read. */
  int length;
  HopTile tiles[HOP_MAX_CELLS];
} Lines;

#define refuse(error, ...) g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, __VA_ARGS__)

/* The carriage returns before a line feed are part of one line end. */
static bool ends_line(gunichar character, const Lines *lines) {
  return character == '\n' || (character == '\r' && (lines->at == lines->end ||
                                                     (*lines->at != '\n' && *lines->at != '\r')));
}

static bool read_line(Lines *lines, GError **error) {
  lines->number++;
  for (lines->length = 0; lines->at < lines->end;) {
    gunichar character = g_utf8_get_char_validated(lines->at, lines->end - lines->at);
    if (!g_unichar_validate(character)) {
      refuse(error, _("the text is not in UTF-8"));
      return false;
    }
    lines->at = g_utf8_next_char(lines->at);
    if (ends_line(character, lines))
      break;
    int wall = hop_wall_of_character(character == NO_BREAK_SPACE ? ' ' : character);
    if (wall < 0 && (character == '\r' || g_unichar_iszerowidth(character)))
      continue;
    if (wall < 0) {
      char name[8] = {};
      g_unichar_to_utf8(g_unichar_isprint(character) ? character : 0xfffd, name);
      refuse(error, _("a maze has only ╱, ╲, /, \\ and spaces, not “%s” (U+%04X)"), name,
             character);
      return false;
    }
    if (lines->length == HOP_MAX_CELLS) {
      refuse(error, _("a maze may have at most %d columns"), HOP_MAX_CELLS);
      return false;
    }
    lines->tiles[lines->length++] = wall;
  }
  return true;
}

static HopWalls *read_lines(Lines *lines, GError **error) {
  g_autoptr(HopWalls) walls = nullptr;
  int rows = 0, short_line = 0;
  while (lines->at < lines->end) {
    if (!read_line(lines, error))
      return nullptr;
    if (lines->length == 0) {
      short_line = short_line == 0 && rows > 0 ? lines->number : short_line;
      continue;
    }
    if (walls == nullptr)
      walls = hop_walls_new(lines->length, HOP_MAX_CELLS);
    if (short_line != 0 || lines->length > walls->columns) {
      lines->number = short_line != 0 ? short_line : lines->number;
      lines->length = 0;
      refuse(error, _("this line is not as long as the first; only the last may be shorter"));
      return nullptr;
    }
    if (rows == HOP_MAX_CELLS) {
      refuse(error, _("a maze may have at most %d rows"), HOP_MAX_CELLS);
      return nullptr;
    }
    memcpy(hop_walls_edit_row(&walls, rows++), lines->tiles, lines->length * sizeof(HopTile));
    short_line = lines->length < walls->columns ? lines->number : 0;
  }
  if (walls != nullptr)
    return hop_walls_resized(walls, walls->columns, rows);
  refuse(error, _("the text has no walls"));
  return nullptr;
}

HopWalls *hop_walls_from_text(const char *text, gssize length, GError **error) {
  Lines lines = {text, text + (length < 0 ? strlen(text) : (gsize)length)};
  HopWalls *walls = read_lines(&lines, error);
  if (walls == nullptr)
    g_prefix_error(error, _("Line %d: "), MAX(lines.number, 1));
  return walls;
}

HopWalls *hop_walls_read_text(GBytes *bytes, GArray **diagnostics) {
  gsize length;
  const char *text = g_bytes_get_data(bytes, &length);
  Lines lines = {text, length > 0 ? text + length : text};
  g_autoptr(GError) error = nullptr;
  HopWalls *walls = read_lines(&lines, &error);
  *diagnostics = hop_diagnostics_new();
  if (error != nullptr) {
    HopDiagnostic fault = {HOP_SEVERITY_ERROR,   "not-maze-text",  g_strdup(error->message),
                           MAX(lines.number, 1), lines.length + 1, g_strdup(""),
                           HOP_NO_LEVEL};
    g_array_append_val(*diagnostics, fault);
  }
  return walls;
}
