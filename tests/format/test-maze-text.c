#include "format/maze-text.h"

static void assert_reads(const char *text, const char *expected) {
  g_autoptr(HopWalls) walls = hop_walls_from_text(text, -1, nullptr);
  g_autofree char *written = hop_walls_to_text(walls);
  g_assert_cmpstr(written, ==, expected);
}

static void assert_refuses(const char *text, const char *message) {
  g_autoptr(GError) error = nullptr;
  g_assert_null(hop_walls_from_text(text, -1, &error));
  g_assert_true(g_pattern_match_simple(message, error->message));
}

static void test_any_program(void) {
  assert_reads("╱╲ \n\\/╲\n", "╱╲ \n╲╱╲\n");
  assert_reads("\ufeff\r\n/\u200b\\\u200b/\r\n\\\r\n\r\n", "╱╲╱\n╲  \n");
  assert_reads(" ", " \n");
  assert_reads("/\u00a0\n\u00a0\\", "╱ \n ╲\n");
}

static void test_any_line_end(void) {
  for (const char *const *end = (const char *[]){"\n", "\r\n", "\r", "\r\r\n", nullptr};
       *end != nullptr; end++) {
    g_autofree char *good = g_strjoin(*end, "", "//", "\\/", "", nullptr);
    g_autofree char *bad = g_strjoin(*end, "//", "//", "/x", nullptr);
    assert_reads(good, "╱╱\n╲╱\n");
    assert_refuses(bad, "Line 3: *");
  }
}

static void test_faults(void) {
  assert_refuses("", "*no walls");
  assert_refuses("//\n/x", "Line 2: *“x”*");
  assert_refuses("//\n/\n//", "Line 2: *");
  assert_refuses("//\n\n//", "Line 2: *");
  assert_refuses("//\n///", "Line 2: *");
  assert_refuses("/\xff", "*UTF-8");
  assert_refuses("//\n/\xe2\x95", "Line 2: *UTF-8");
}

static void test_limits(void) {
  g_autofree char *wide = g_strnfill(HOP_MAX_CELLS + 1, '/');
  g_autoptr(GString) tall = g_string_new(nullptr);
  for (int row = 0; row <= HOP_MAX_CELLS; row++)
    g_string_append(tall, "/\n");
  assert_refuses(wide, "*at most 2000 columns");
  assert_refuses(tall->str, "*at most 2000 rows");
  g_autoptr(HopWalls) widest = hop_walls_from_text(wide + 1, -1, nullptr);
  g_autoptr(HopWalls) tallest = hop_walls_from_text(tall->str + 2, -1, nullptr);
  g_assert_cmpint(MIN(widest->columns, tallest->rows), ==, HOP_MAX_CELLS);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/maze-text/any-program", test_any_program);
  g_test_add_func("/maze-text/any-line-end", test_any_line_end);
  g_test_add_func("/maze-text/faults", test_faults);
  g_test_add_func("/maze-text/limits", test_limits);
  return g_test_run();
}
