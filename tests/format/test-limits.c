/* Each limit, from both sides. */
#include "support/cases.h"

#include <string.h>

#define LEVEL_HEAD                                                                          \
  "{\"format\": \"hopwright-level\", \"version\": 1, \"title\": \"\", \"game\": \"flap\", " \
  "\"finish\": 9, "
#define EMPTY_LEVEL LEVEL_HEAD "\"objects\": []"
#define PACK_HEAD "{\"format\": \"hopwright-pack\", \"version\": 1, \"title\": \"\", \"levels\": ["

/* Each "#" in `item` becomes its number. */
static HopFile *read_list(const char *head, const char *item, guint count, const char *tail) {
  g_autoptr(GString) text = g_string_new(head);
  g_auto(GStrv) parts = g_strsplit(item, "#", 2);
  for (guint index = 0; index < count; index++) {
    g_string_append(g_string_append(text, index > 0 ? "," : ""), parts[0]);
    if (parts[1] != nullptr)
      g_string_append_printf(text, "%u%s", index, parts[1]);
  }
  return file_from_text(g_string_append(text, tail)->str);
}

static void assert_refused(HopFile *owned, bool is_refused) {
  g_autoptr(HopFile) file = owned;
  const HopDiagnostic *error = hop_diagnostics_first_error(file->diagnostics);
  g_assert_cmpstr(error != nullptr ? error->code : nullptr, ==, is_refused ? "limit" : nullptr);
}

static void assert_limit(const char *head, const char *item, guint limit, const char *tail) {
  assert_refused(read_list(head, item, limit, tail), false);
  assert_refused(read_list(head, item, limit + 1, tail), true);
}

static void test_counts(void) {
  assert_limit(LEVEL_HEAD "\"objects\": [", "{\"type\":\"hole\",\"x\":1,\"y\":1}", HOP_MAX_OBJECTS,
               "]}");
  assert_limit(PACK_HEAD, EMPTY_LEVEL "}", HOP_MAX_PACK_LEVELS, "]}");
  assert_limit(EMPTY_LEVEL ", \"x-a\": {", "\"#\": 0", HOP_MAX_KEYS, "}}");
  assert_limit(EMPTY_LEVEL ", \"allow\": [", "\"#\"", HOP_MAX_ALLOWED_CODES, "]}");
}

static HopFile *read_nested(const char *head, gsize depth, const char *tail) {
  g_autofree char *opening = g_strnfill(depth - 1, '['), *closing = g_strnfill(depth - 1, ']');
  g_autofree char *text =
      g_strconcat(head, EMPTY_LEVEL ", \"x-a\": ", opening, closing, "}", tail, nullptr);
  return file_from_text(text);
}

static void test_nesting(void) {
  assert_refused(read_nested("", HOP_MAX_NESTING, ""), false);
  assert_refused(read_nested("", HOP_MAX_NESTING + 1, ""), true);
  assert_refused(read_nested("", 1000000, ""), true);
  assert_refused(read_nested(PACK_HEAD, HOP_MAX_NESTING, "]}"), false);
  assert_refused(read_nested(PACK_HEAD, HOP_MAX_NESTING + 1, "]}"), true);
}

static void test_size(void) {
  for (gsize extra = 0; extra <= 1; extra++) {
    for (const char *const *level =
             (const char *[]){EMPTY_LEVEL "}", "\xef\xbb\xbf" EMPTY_LEVEL "}", nullptr};
         *level != nullptr; level++) {
      g_autofree char *text = g_strnfill(HOP_MAX_FILE_BYTES + extra, ' ');
      memcpy(text, *level, strlen(*level));
      assert_refused(file_from_text(text), extra > 0);
    }
  }
}

static void assert_ends_with(HopFile *owned, guint count, const char *message) {
  g_autoptr(HopFile) file = owned;
  g_assert_null(file->level);
  g_assert_cmpuint(file->diagnostics->len, ==, count);
  g_assert_cmpstr(g_array_index(file->diagnostics, HopDiagnostic, count - 1).message, ==, message);
}

static void test_many_problems(void) {
  assert_ends_with(read_list(LEVEL_HEAD "\"objects\": [", "1", HOP_MAX_DIAGNOSTICS + 7, "]}"),
                   HOP_MAX_DIAGNOSTICS + 1, "7 more problems are not listed");
  assert_ends_with(read_list(LEVEL_HEAD "\"objects\": [", "{}", 1000000, "]}"),
                   HOP_MAX_DIAGNOSTICS + 1, "at least 199001 more problems are not listed");
  /* Warnings cannot crowd out an error. */
  assert_ends_with(
      read_list(EMPTY_LEVEL ",", "\"k#\": 0", HOP_MAX_DIAGNOSTICS + 1, ", \"hint\": 1}"),
      HOP_MAX_DIAGNOSTICS + 2, "1 more problem is not listed");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/limits/counts", test_counts);
  g_test_add_func("/limits/nesting", test_nesting);
  g_test_add_func("/limits/size", test_size);
  g_test_add_func("/limits/many-problems", test_many_problems);
  return g_test_run();
}
