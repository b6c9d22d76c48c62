#include "format/share.h"
#include "format/share/parts.h"
#include "support/cases.h"
#include "support/ornate-level.h"

#include <string.h>

constexpr int SEEDS = 150;

static char *code_of(const HopLevel *level) {
  g_autoptr(GError) error = nullptr;
  char *code = hop_share_encode(level, &error);
  g_assert_no_error(error);
  return code;
}

static void assert_holds(const char *code, const HopLevel *level) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopLevel) decoded = hop_share_decode(code, -1, &error);
  g_assert_no_error(error);
  assert_saved_alike(decoded, level);
}

static void assert_refused(const char *code, const char *cause) {
  g_autoptr(GError) error = nullptr;
  g_assert_null(hop_share_decode(code, -1, &error));
  if (strstr(error->message, cause) == nullptr)
    g_assert_cmpstr(error->message, ==, cause);
}

static void test_round_trips(void) {
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopLevel) level = ornate_level(random, hop_games[seed % HOP_GAME_COUNT]);
    g_autofree char *code = code_of(level);
    g_assert_true(g_regex_match_simple("^hop1-[A-Za-z0-9_-]+$", code, 0, 0));
    assert_holds(code, level);
  }
}

static void test_many_columns_and_odd_numbers(void) {
  g_autoptr(GString) text = g_string_new(
      "{\"format\": \"hopwright-level\", \"version\": 1, \"title\": \"1\\\": 2\", "
      "\"game\": \"flap\", \"finish\": 1e9, \"objects\": [], \"x-odd\": [999999999999.999, "
      "-999999999999.999, 1000000000000, -0, 1.50, 1e3, 0.0001, 99999999999999999999999]");
  for (int key = 0; key < 200; key++)
    g_string_append_printf(text, ", \"x-%d\": [%d, -%d.5]", key, key * key, key);
  g_autoptr(HopLevel) level = level_from_text(g_string_append_c(text, '}')->str);
  g_autofree char *code = code_of(level);
  assert_holds(code, level);
}

/* With nothing regular about them. */
static HopLevel *forty_pipes(guint seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  HopLevel *level = hop_level_new(&hop_flap);
  g_free(level->text[HOP_TEXT_TITLE]);
  level->text[HOP_TEXT_TITLE] = g_strdup("Forty jumbled pipes by the quay");
  HopMilli x = HOP_PX(200);
  for (int count = 0; count < 40; count++) {
    x += HOP_PX(g_rand_int_range(random, 150, 400));
    HopObject *pipe =
        hop_level_add(level, HOP_KIND_PIPE, x, HOP_PX(g_rand_int_range(random, 20, 270)));
    pipe->box.width = HOP_PX(g_rand_int_range(random, 40, 70));
    pipe->box.height = HOP_PX(g_rand_int_range(random, 90, 150));
  }
  level->finish = x + HOP_PX(300);
  return level;
}

static void test_forty_pipes_fit_in_a_post(void) {
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(HopLevel) level = forty_pipes(seed);
    g_autofree char *code = code_of(level);
    g_assert_cmpuint(strlen(code), <=, 280);
    assert_holds(code, level);
  }
}

static void test_chat_does_no_harm(void) {
  static const char *const added[] = {" ",      "\r\n",   "\t",     "\u00a0", "\u00ad",
                                      "\u200b", "\u200d", "\u2060", "\ufeff", "\u2028"};
  g_autoptr(HopLevel) level = forty_pipes(0);
  g_autofree char *code = code_of(level);
  g_autoptr(GString) message = g_string_new("“`");
  for (gsize at = 0; code[at] != '\0'; at++)
    g_string_append_printf(message, "%c%s", code[at], added[at % G_N_ELEMENTS(added)]);
  assert_holds(g_string_append(message, "`”.\n")->str, level);
}

static void test_every_cut_and_change_is_refused(void) {
  g_autoptr(HopLevel) level = forty_pipes(0);
  g_autofree char *code = code_of(level);
  for (gsize at = 0; code[at] != '\0'; at++) {
    const char *cause = at <= strlen("hop") ? "share code" : "cut short or changed";
    g_autofree char *changed = g_strdup(code);
    for (const char *other = "AQb7_-+\xff"; *other != '\0'; other++) {
      changed[at] = *other;
      if (*other != code[at])
        assert_refused(changed, cause);
    }
    changed[at] = '\0';
    assert_refused(changed, cause);
    g_autofree char *shortened = g_strconcat(changed, code + at + 1, nullptr);
    assert_refused(shortened, cause);
  }
}

/* Each step of decoding, on numbers that no encoder wrote. */
static void test_made_up_numbers(void) {
  g_autoptr(GString) outline = g_string_new("{\"a\": [\001, \001, \001], \"b\": \001, \"\\");
  guint accepted = 0;
  for (guint seed = 0; seed < 20000; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    gsize size = g_rand_int_range(random, 1, 24);
    g_autofree guint8 *bytes = g_malloc(size);
    for (gsize at = 0; at < size; at++)
      bytes[at] = g_rand_int(random) & (seed % 2 == 0 ? 0xff : 0xc7);
    g_autoptr(GString) json = hop_share_put_numbers(outline, bytes, size);
    g_assert_true(json == nullptr || strchr(json->str, '\001') == nullptr);
    accepted += json != nullptr;
  }
  g_assert_cmpuint(accepted, >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/share/round-trips", test_round_trips);
  g_test_add_func("/share/many-columns-and-odd-numbers", test_many_columns_and_odd_numbers);
  g_test_add_func("/share/forty-pipes", test_forty_pipes_fit_in_a_post);
  g_test_add_func("/share/chat", test_chat_does_no_harm);
  g_test_add_func("/share/cut-or-changed", test_every_cut_and_change_is_refused);
  g_test_add_func("/share/made-up-numbers", test_made_up_numbers);
  return g_test_run();
}
