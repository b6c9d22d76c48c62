#include "support/cases.h"

#include <string.h>

char *case_text(const char *name) {
  g_autofree char *path = g_build_filename(g_getenv("G_TEST_SRCDIR"), "cases", name, nullptr);
  g_autoptr(GError) error = nullptr;
  char *text = nullptr;
  g_file_get_contents(path, &text, nullptr, &error);
  g_assert_no_error(error);
  return text;
}

static void free_case(gpointer one_case) {
  json_object_put(one_case);
}

GPtrArray *case_lines(const char *name) {
  g_autofree char *text = case_text(name);
  g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
  GPtrArray *cases = g_ptr_array_new_with_free_func(free_case);
  for (char **line = lines; *line != nullptr; line++) {
    json_object *one_case = json_tokener_parse(*line);
    g_assert_nonnull(one_case);
    g_ptr_array_add(cases, one_case);
  }
  return cases;
}

json_object *case_member(json_object *one_case, const char *key) {
  json_object *member = nullptr;
  g_assert_true(json_object_object_get_ex(one_case, key, &member));
  return member;
}

const char *case_string(json_object *one_case, const char *key) {
  return json_object_get_string(case_member(one_case, key));
}

HopLevel *case_level(json_object *one_case) {
  json_object *level = case_member(one_case, "level");
  for (int game = 0; game < HOP_GAME_COUNT; game++) {
    if (strcmp(case_string(level, "game"), hop_games[game]->key) == 0)
      return level_from_text(json_object_to_json_string(level));
  }
  return nullptr;
}

HopFile *file_from_text(const char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return hop_file_read(bytes);
}

HopLevel *level_from_text(const char *text) {
  g_autoptr(HopFile) file = file_from_text(text);
  const HopDiagnostic *error = hop_diagnostics_first_error(file->diagnostics);
  if (error != nullptr)
    g_error("%u:%u: %s", error->line, error->column, error->message);
  g_assert_nonnull(file->level);
  return g_steal_pointer(&file->level);
}
