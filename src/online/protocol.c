#include "online/protocol.h"

#include <string.h>

constexpr int DIGEST_DIGITS = 64;

G_DEFINE_QUARK(hop_refusal, hop_refusal)

bool hop_refuse(GError **error, int status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(HOP_REFUSAL, status, format, arguments));
  va_end(arguments);
  return false;
}

bool hop_is_digest(const char *text) {
  return text != nullptr && strspn(text, "0123456789abcdef") == DIGEST_DIGITS &&
         text[DIGEST_DIGITS] == '\0';
}

HopOffer *hop_offer_new(void) {
  HopOffer *offer = g_new0(HopOffer, 1);
  offer->levels = g_ptr_array_new_with_free_func(g_free);
  return offer;
}

void hop_offer_free(HopOffer *offer) {
  g_free(offer->id);
  g_free(offer->title);
  g_free(offer->author);
  g_ptr_array_unref(offer->levels);
  g_free(offer);
}

char *hop_listed_text(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text != nullptr ? text : "", -1);
  return g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), HOP_MAX_LISTED_TEXT));
}
