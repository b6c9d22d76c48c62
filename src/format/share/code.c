#include "format/share.h"
#include "format/share/parts.h"
#include "format/write.h"

#include <glib/gi18n.h>
#include <string.h>

#define FAMILY "hop"
#define PREFIX FAMILY "1-"
constexpr int CHECK_LENGTH = 6;
constexpr int SHA256_BYTES = 32;
constexpr int CHUNK_BYTES = 1 << 16;

G_GNUC_PRINTF(2, 3)
static gpointer refuse(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error,
                    g_error_new_valist(G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, arguments));
  va_end(arguments);
  return nullptr;
}

static char *to_base64url(const void *data, gsize size) {
  char *text = g_base64_encode(data, size);
  return g_strdelimit(g_strdelimit(g_strdelimit(text, "+", '-'), "/", '_'), "=", '\0');
}

static guint8 *from_base64url(const char *text, gsize length, gsize *size) {
  GString *padded = g_string_new_len(text, length);
  while (padded->len % 4 != 0)
    g_string_append_c(padded, '=');
  g_autofree char *plain = g_string_free(padded, FALSE);
  return g_base64_decode(g_strdelimit(g_strdelimit(plain, "-", '+'), "_", '/'), size);
}

/* Of the text, not of the bytes: the last character of base 64 has bits to spare. */
static char *check_of(const char *text, gsize length) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  g_checksum_update(sum, (const guchar *)text, length);
  guint8 digest[SHA256_BYTES];
  g_checksum_get_digest(sum, digest, &(gsize){sizeof digest});
  char *check = to_base64url(digest, sizeof digest);
  check[CHECK_LENGTH] = '\0';
  return check;
}

/* `used` gets the length of the stream. nullptr if that is malformed or gives more than a file. */
static GString *convert(GConverter *converter, const void *data, gsize size, gsize *used) {
  g_autoptr(GString) out = g_string_new(nullptr);
  g_autofree char *chunk = g_malloc(CHUNK_BYTES);
  GConverterResult result = G_CONVERTER_CONVERTED;
  for (*used = 0; result != G_CONVERTER_FINISHED;) {
    gsize taken, given;
    result = g_converter_convert(converter, (const char *)data + *used, size - *used, chunk,
                                 CHUNK_BYTES, G_CONVERTER_INPUT_AT_END, &taken, &given, nullptr);
    if (result == G_CONVERTER_ERROR || out->len + given > HOP_MAX_FILE_BYTES)
      return nullptr;
    g_string_append_len(out, chunk, given);
    *used += taken;
  }
  return g_steal_pointer(&out);
}

static char *encode(const char *json, gsize length) {
  g_autoptr(GByteArray) numbers = g_byte_array_new();
  g_autoptr(GString) outline = hop_share_take_numbers(json, length, numbers);
  g_autoptr(GString) brief = hop_share_shorten(outline);
  g_autoptr(GZlibCompressor) deflater = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW, -1);
  g_autoptr(GString) bytes = convert(G_CONVERTER(deflater), brief->str, brief->len, &(gsize){});
  if (bytes == nullptr)
    return nullptr;
  g_string_append_len(bytes, (const char *)numbers->data, numbers->len);
  g_autofree char *body = to_base64url(bytes->str, bytes->len);
  GString *code = g_string_append(g_string_new(PREFIX), body);
  g_autofree char *check = check_of(code->str, code->len);
  return g_string_free(g_string_append(code, check), FALSE);
}

char *hop_share_encode(const HopLevel *level, GError **error) {
  g_autoptr(GBytes) bytes = hop_level_write(level);
  gsize length;
  const char *json = g_bytes_get_data(bytes, &length);
  g_autofree char *code = length <= HOP_MAX_FILE_BYTES ? encode(json, length) : nullptr;
  if (code == nullptr || strlen(code) >= HOP_MAX_FILE_BYTES)
    return refuse(error, _("A level or its share code may be at most %d MiB"), HOP_MAX_FILE_MIB);
  return g_steal_pointer(&code);
}

static bool is_of_code(gunichar character) {
  return character < 0x80 && (g_ascii_isalnum(character) || character == '-' || character == '_');
}

/* What is left of `text` once all that a message adds to a code is gone. */
static GString *tidy(const char *text, gsize length) {
  g_autofree char *valid = g_utf8_make_valid(text, length);
  GString *code = g_string_new(nullptr);
  gsize end = 0;
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    if (is_of_code(character))
      end = g_string_append_c(code, character)->len;
    else if (end > 0 && !g_unichar_isspace(character) && !g_unichar_iszerowidth(character) &&
             g_unichar_type(character) != G_UNICODE_FORMAT)
      g_string_append_c(code, '?');
  }
  return g_string_truncate(code, end);
}

static bool is_intact(const GString *code) {
  if (code->len <= strlen(PREFIX) + CHECK_LENGTH)
    return false;
  g_autofree char *check = check_of(code->str, code->len - CHECK_LENGTH);
  return g_str_has_suffix(code->str, check);
}

static GString *decode(const GString *code) {
  gsize size, used;
  g_autofree guint8 *bytes =
      from_base64url(code->str + strlen(PREFIX), code->len - strlen(PREFIX) - CHECK_LENGTH, &size);
  g_autoptr(GZlibDecompressor) inflater = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW);
  g_autoptr(GString) brief = convert(G_CONVERTER(inflater), bytes, size, &used);
  g_autoptr(GString) outline = brief != nullptr ? hop_share_lengthen(brief) : nullptr;
  return outline != nullptr ? hop_share_put_numbers(outline, bytes + used, size - used) : nullptr;
}

static HopLevel *read_level(GString *json, GError **error) {
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(json);
  g_autoptr(HopFile) file = hop_file_read(bytes);
  const HopDiagnostic *fault = hop_diagnostics_first_error(file->diagnostics);
  if (fault != nullptr)
    return refuse(error, _("The level in this share code has an error: %s"), fault->message);
  if (file->level == nullptr)
    return refuse(error, _("This share code does not hold a level"));
  return g_steal_pointer(&file->level);
}

HopLevel *hop_share_decode(const char *text, gssize length, GError **error) {
  gsize size = length < 0 ? strlen(text) : (gsize)length;
  if (size > HOP_MAX_FILE_BYTES)
    return refuse(error, _("A level or its share code may be at most %d MiB"), HOP_MAX_FILE_MIB);
  g_autoptr(GString) code = tidy(size > 0 ? text : "", size);
  if (!g_str_has_prefix(code->str, FAMILY) || !g_ascii_isdigit(code->str[strlen(FAMILY)]))
    return refuse(error, _("This is not a share code, which starts with “%s”"), PREFIX);
  if (!is_intact(code)) {
    return refuse(error, _("This share code has been cut short or changed; copy all of it again, "
                           "and nothing else"));
  }
  if (!g_str_has_prefix(code->str, PREFIX))
    return refuse(error, _("This share code needs a newer Hopwright"));
  GString *json = decode(code);
  if (json == nullptr) {
    return refuse(error, _("This share code is malformed, or holds more than %d MiB"),
                  HOP_MAX_FILE_MIB);
  }
  return read_level(json, error);
}
