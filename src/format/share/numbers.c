/* Numbers of one key are alike, so each key's go in a column, in as few bits as their spread needs.
 * Sums are unsigned: those of a made-up code may wrap. */
#include "engine/units.h"
#include "format/cursor.h"
#include "format/decimal.h"
#include "format/share/parts.h"

#include <string.h>

constexpr int MAX_COLUMNS = 64;
constexpr int NAME_BYTES = 16;
constexpr gint64 NUMBER_LIMIT = 1'000'000'000'000'000;

/* A column's first byte. */
constexpr int WIDTH_MASK = 0x3f;
constexpr int IN_THOUSANDTHS = 0x40;
constexpr int AS_STEPS = 0x80;

typedef struct {
  int depth;
  char key[NAME_BYTES];
} Name;

/* Goes from mark to mark of an outline. */
typedef struct {
  const char *at;
  int depth;
  Name name;  /* Of the last key. */
  int column; /* That name's, or -1 until it is needed. */
  Name names[MAX_COLUMNS];
  int count;
} Walk;

typedef struct {
  const guint8 *data;
  gsize size, at; /* `at` passes `size` if there is too little. */
} Input;

typedef struct {
  guint8 form;
  gsize count, done;
  guint64 least, last;
  const guint8 *bits;
} Column;

static void pass_string(Walk *walk) {
  const char *start = walk->at + 1, *end = start;
  while (*end != '"' && *end != '\0')
    end += 1 + (end[0] == '\\' && end[1] != '\0');
  walk->at = end + (*end == '"');
  if (*walk->at != ':')
    return;
  walk->name = (Name){walk->depth};
  memcpy(walk->name.key, start, MIN(end - start, NAME_BYTES));
  walk->column = -1;
}

static int find_column(Walk *walk) {
  for (int column = 0; column < walk->count; column++) {
    if (memcmp(&walk->names[column], &walk->name, sizeof(Name)) == 0)
      return column;
  }
  if (walk->count < MAX_COLUMNS)
    walk->names[walk->count++] = walk->name;
  return walk->count - 1;
}

/* Steps past the next mark, and gives its column; -1 at the end. */
static int next_mark(Walk *walk) {
  while (*walk->at != '\0') {
    if (*walk->at == '"') {
      pass_string(walk);
      continue;
    }
    char byte = *walk->at++;
    walk->depth += (byte == '{') - (byte == '}');
    if (byte == HOP_NUMBER_MARK)
      return walk->column = walk->column >= 0 ? walk->column : find_column(walk);
  }
  return -1;
}

static void write_signed(GByteArray *out, gint64 number) {
  guint64 rest = number < 0 ? 2 * (guint64)-number - 1 : 2 * (guint64)number;
  do {
    guint8 byte = (rest & 0x7f) | (rest > 0x7f ? 0x80 : 0);
    g_byte_array_append(out, &byte, 1);
    rest >>= 7;
  } while (rest != 0);
}

/* The range of the numbers themselves, or of the steps from each to the next. */
static HopSpan span_of(const gint64 *numbers, guint count, bool as_steps) {
  HopSpan span = {G_MAXINT64, G_MININT64};
  for (guint index = as_steps; index < count; index++) {
    gint64 value = numbers[index] - (as_steps ? numbers[index - 1] : 0);
    span = (HopSpan){MIN(span.low, value), MAX(span.high, value)};
  }
  return span;
}

static GByteArray *pack_column(const gint64 *numbers, guint count, guint8 form) {
  bool as_steps = form & AS_STEPS;
  HopSpan span = span_of(numbers, count, as_steps);
  while ((span.high - span.low) >> (form & WIDTH_MASK) != 0)
    form++;
  GByteArray *out = g_byte_array_append(g_byte_array_new(), &form, 1);
  write_signed(out, span.low);
  if (as_steps)
    write_signed(out, numbers[0]);
  gsize place = 0;
  for (guint index = as_steps; index < count; index++) {
    guint64 value = numbers[index] - (as_steps ? numbers[index - 1] : 0) - span.low;
    for (int bit = 0; bit < (form & WIDTH_MASK); bit++, place++) {
      if (place % 8 == 0)
        g_byte_array_append(out, &(guint8){}, 1);
      out->data[out->len - 1] |= (value >> bit & 1) << place % 8;
    }
  }
  return out;
}

static void write_column(GByteArray *out, gint64 *numbers, guint count) {
  guint8 form = 0;
  for (guint index = 0; index < count; index++)
    form |= numbers[index] % 1000 != 0 ? IN_THOUSANDTHS : 0;
  for (guint index = 0; form == 0 && index < count; index++)
    numbers[index] /= 1000;
  g_autoptr(GByteArray) plain = pack_column(numbers, count, form);
  g_autoptr(GByteArray) steps = count > 1 ? pack_column(numbers, count, form | AS_STEPS) : nullptr;
  const GByteArray *best = steps != nullptr && steps->len < plain->len ? steps : plain;
  g_byte_array_append(out, best->data, best->len);
}

/* False for what would not come back as it is written, such as the 1e3 of an unknown key. */
static bool is_plain_number(const char *at, const char *end, gint64 *number) {
  if (*at != '-' && !g_ascii_isdigit(*at))
    return false;
  bool is_exact;
  *number = hop_decimal_scale(at, end, 3, &is_exact);
  HopMilliText plain = hop_milli_text(*number);
  return ABS(*number) < NUMBER_LIMIT && strlen(plain.text) == (gsize)(end - at) &&
         memcmp(plain.text, at, end - at) == 0;
}

GString *hop_share_take_numbers(const char *json, gsize length, GByteArray *numbers) {
  GString *outline = g_string_new(nullptr);
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(gint64));
  for (const char *at = json, *end; at < json + length; at = end) {
    end = *at == '"' ? hop_json_skip_value(at) : MAX(hop_json_skip_word(at), at + 1);
    gint64 number;
    if (is_plain_number(at, end, &number)) {
      g_array_append_val(taken, number);
      g_string_append_c(outline, HOP_NUMBER_MARK);
    } else {
      g_string_append_len(outline, at, end - at);
    }
  }
  g_autoptr(GPtrArray) columns = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  Walk walk = {outline->str, .column = -1};
  for (guint index = 0; index < taken->len; index++) {
    guint column = next_mark(&walk);
    if (column == columns->len)
      g_ptr_array_add(columns, g_array_new(FALSE, FALSE, sizeof(gint64)));
    g_array_append_vals(columns->pdata[column], &g_array_index(taken, gint64, index), 1);
  }
  for (guint index = 0; index < columns->len; index++) {
    GArray *column = columns->pdata[index];
    write_column(numbers, &g_array_index(column, gint64, 0), column->len);
  }
  return outline;
}

static guint8 read_byte(Input *input) {
  return input->at++ < input->size ? input->data[input->at - 1] : 0;
}

static guint64 read_signed(Input *input) {
  guint64 folded = 0;
  guint8 byte = 0x80;
  for (int shift = 0; shift < 64 && byte & 0x80; shift += 7) {
    byte = read_byte(input);
    folded |= (guint64)(byte & 0x7f) << shift;
  }
  return folded & 1 ? ~(folded >> 1) : folded >> 1;
}

static void open_column(Column *column, Input *input) {
  column->form = read_byte(input);
  column->least = read_signed(input);
  bool as_steps = column->form & AS_STEPS;
  if (as_steps)
    column->last = read_signed(input);
  column->bits = input->data + MIN(input->at, input->size);
  input->at += ((column->count - as_steps) * (column->form & WIDTH_MASK) + 7) / 8;
}

static gint64 next_number(Column *column) {
  bool as_steps = column->form & AS_STEPS;
  gsize index = column->done++, width = column->form & WIDTH_MASK;
  if (!as_steps || index > 0) {
    guint64 value = 0;
    for (gsize bit = 0, place = (index - as_steps) * width; bit < width; bit++, place++)
      value |= (guint64)(column->bits[place / 8] >> place % 8 & 1) << bit;
    column->last = (as_steps ? column->last : 0) + column->least + value;
  }
  return (gint64)(column->last * (column->form & IN_THOUSANDTHS ? 1 : 1000));
}

GString *hop_share_put_numbers(const GString *outline, const guint8 *numbers, gsize size) {
  Column columns[MAX_COLUMNS] = {};
  Walk walk = {outline->str, .column = -1};
  for (int column; (column = next_mark(&walk)) >= 0;)
    columns[column].count++;
  Input input = {numbers, size};
  for (int column = 0; column < walk.count; column++)
    open_column(&columns[column], &input);
  if (input.at != size)
    return nullptr;

  g_autoptr(GString) json = g_string_new(nullptr);
  walk = (Walk){outline->str, .column = -1};
  const char *copied = outline->str;
  for (int column; (column = next_mark(&walk)) >= 0; copied = walk.at) {
    gint64 number = next_number(&columns[column]);
    if (number <= -NUMBER_LIMIT || number >= NUMBER_LIMIT || json->len > HOP_MAX_FILE_BYTES)
      return nullptr;
    g_string_append_len(json, copied, walk.at - 1 - copied);
    g_string_append(json, hop_milli_text(number).text);
  }
  return g_string_append(g_steal_pointer(&json), copied);
}
