#include "app/quotes.h"

#include <pango/pango.h>

#define HEAD \
  "{\"format\": \"hopwright-level\", \"version\": 1, \"game\": \"flap\", \"objects\": [], "

static GStrv quote(const char *text, gsize length) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, length);
  g_autoptr(HopFile) file = hop_file_read(bytes);
  return hop_quote_diagnostics(file);
}

static void test_the_place_is_marked(void) {
  static const char *const texts[] = {
      HEAD "\"title\": \"é<b>я\", \"finish\": true}",
      "\xEF\xBB\xBF" HEAD "\"title\": \"é<b>я\", \"finish\": true}",
      HEAD "\r\n\r\n\t\"title\": \"é<b>я\", \"finish\": true\r\n}",
  };
  for (gsize place = 0; place < G_N_ELEMENTS(texts); place++) {
    g_auto(GStrv) quotes = quote(texts[place], strlen(texts[place]));
    g_assert_cmpuint(g_strv_length(quotes), ==, 1);
    g_assert_true(g_pattern_match_simple("*é&lt;b&gt;я*: <span *>t</span>rue*", quotes[0]));
  }
}

static void test_any_bytes_give_sound_markup(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 2000; round++) {
    char text[] = HEAD "\n\"title\": \"é<b>я\",\n \"finish\": true, \"<\": 1}";
    for (int change = 0; change < 3; change++)
      text[g_rand_int_range(random, 0, sizeof text)] = (char)g_rand_int(random);
    g_auto(GStrv) quotes = quote(text, round < (int)sizeof text ? (gsize)round : sizeof text - 1);
    g_assert_nonnull(quotes[0]);
    for (char **markup = quotes; *markup != nullptr; markup++)
      g_assert_true(pango_parse_markup(*markup, -1, 0, nullptr, nullptr, nullptr, nullptr));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/quotes/the-place-is-marked", test_the_place_is_marked);
  g_test_add_func("/quotes/any-bytes-give-sound-markup", test_any_bytes_give_sound_markup);
  return g_test_run();
}
