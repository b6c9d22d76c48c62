/* No mutation would get past a share code's checksum, and few past its compression. So an input
 * is tried as a code, then as a code that lacks its check, and then as a code's inside: the brief
 * text, a NUL, and the numbers. */
#include "format/share.h"
#include "fuzz/fuzz.h"

constexpr int CHECK_LENGTH = 6;

static char *to_base64url(const void *data, gsize size) {
  char *text = g_base64_encode(data, size);
  return g_strdelimit(g_strdelimit(g_strdelimit(text, "+", '-'), "/", '_'), "=", '\0');
}

static char *with_check(const char *text) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  g_checksum_update(sum, (const guchar *)text, -1);
  guint8 digest[32];
  g_checksum_get_digest(sum, digest, &(gsize){sizeof digest});
  g_autofree char *check = to_base64url(digest, sizeof digest);
  return g_strdup_printf("%s%.*s", text, CHECK_LENGTH, check);
}

/* The brief text goes into one stored block of DEFLATE. */
static char *wrap(GBytes *input) {
  g_autoptr(GBytes) numbers = g_bytes_ref(input);
  g_autoptr(GBytes) brief = fuzz_split(&numbers, '\0');
  guint16 length = MIN(g_bytes_get_size(brief), G_MAXUINT16);
  guint16 lengths[] = {GUINT16_TO_LE(length), GUINT16_TO_LE(G_MAXUINT16 - length)};
  g_autoptr(GString) bytes = g_string_new("\001");
  g_string_append_len(bytes, (const char *)lengths, sizeof lengths);
  g_string_append_len(bytes, g_bytes_get_data(brief, nullptr), length);
  g_string_append_len(bytes, g_bytes_get_data(numbers, nullptr), g_bytes_get_size(numbers));
  g_autofree char *body = to_base64url(bytes->str, bytes->len);
  return g_strconcat("hop1-", body, nullptr);
}

static bool decode(const char *text, gssize length) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopLevel) level = hop_share_decode(text, length, &error);
  fuzz_check_error(error, level != nullptr);
  if (level != nullptr)
    fuzz_use_level(level);
  return level != nullptr;
}

static bool decode_with_check(const char *text) {
  g_autofree char *code = with_check(text);
  return decode(code, -1);
}

bool fuzz_share(GBytes *input) {
  g_autofree char *text = fuzz_text(input);
  g_autofree char *wrapped = wrap(input);
  return decode(g_bytes_get_data(input, nullptr), g_bytes_get_size(input)) ||
         decode_with_check(text) || decode_with_check(wrapped);
}
