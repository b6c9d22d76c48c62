/* A level of a pack is saved into the pack as that then is. */
#include "edit/draft.h"
#include "format/write.h"

static char *pack_path(void) {
  g_mkdir_with_parents(g_get_user_data_dir(), 0700);
  return g_build_filename(g_get_user_data_dir(), "pack.hop.json", nullptr);
}

static HopLevel *level_called(char letter) {
  HopLevel *level = hop_level_new(&hop_flap);
  g_free(level->text[HOP_TEXT_TITLE]);
  level->text[HOP_TEXT_TITLE] = g_strndup(&letter, 1);
  return level;
}

/* A level for each letter. */
static HopFile *write_pack(const char *letters) {
  g_autofree char *path = pack_path();
  g_autoptr(HopPack) pack = hop_pack_new();
  pack->unknown = g_strdup_printf("\"x-was\": \"%s\"", letters);
  for (; *letters != '\0'; letters++)
    g_ptr_array_add(pack->levels, level_called(*letters));
  g_autoptr(GBytes) bytes = hop_pack_write(pack);
  g_assert_true(hop_save(path, bytes, nullptr, nullptr, nullptr));
  return hop_file_load(path, nullptr);
}

static void assert_pack_is(const char *letters, const char *last_written) {
  g_autofree char *path = pack_path();
  g_autoptr(HopFile) file = hop_file_load(path, nullptr);
  g_autoptr(GString) found = g_string_new(nullptr);
  for (guint index = 0; index < hop_file_level_count(file); index++)
    g_string_append(found, hop_file_level(file, index)->text[HOP_TEXT_TITLE]);
  g_assert_cmpstr(found->str, ==, letters);
  g_autofree char *unknown = g_strdup_printf("\"x-was\": \"%s\"", last_written);
  g_assert_cmpstr(file->pack->unknown, ==, unknown);
}

static HopOrigin *open_level(const char *letters, guint index) {
  g_autofree char *path = pack_path();
  g_autoptr(HopFile) file = write_pack(letters);
  HopOrigin *origin = hop_origin_new(path, file->stamp);
  g_autoptr(GVariant) slot = hop_slot_new(file->pack, index);
  hop_origin_set_slot(origin, slot);
  return origin;
}

static void test_other_changes_are_kept(void) {
  /* The third level is edited into "X". */
  static const struct {
    const char *opened, *meanwhile, *saved;
    bool asks;
  } cases[] = {
      {"abc", "abc", "abX"},  {"abc", "cab", "Xab"},       {"abc", "zbcy", "zbXy"},
      {"abc", "c", "X"},      {"abcd", "abd", "abXd"},     {"abc", "", "X"},
      {"abc", "zab", "zaXb"}, {"abc", "bay", "baX", true}, {"cbc", "ccb", "cXb"},
      {"cbc", "ybc", "ybX"},  {"cbc", "cby", "cbX", true}, {"cbc", "cb", "cbX"},
  };
  g_autofree char *path = pack_path();
  g_autoptr(HopDocument) document = hop_document_new(level_called('X'));
  for (gsize index = 0; index < G_N_ELEMENTS(cases); index++) {
    g_autoptr(HopOrigin) origin = open_level(cases[index].opened, 2);
    hop_file_free(write_pack(cases[index].meanwhile));
    g_autoptr(GError) error = nullptr;
    g_assert_cmpint(hop_origin_save(origin, document, nullptr, &error), ==, !cases[index].asks);
    if (cases[index].asks) {
      g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
      assert_pack_is(cases[index].meanwhile, cases[index].meanwhile);
      g_assert_true(hop_origin_save(origin, document, path, nullptr));
    }
    assert_pack_is(cases[index].saved, cases[index].meanwhile);
    g_assert_true(hop_origin_save(origin, document, nullptr, nullptr));
    assert_pack_is(cases[index].saved, cases[index].meanwhile);
  }
}

static void test_a_damaged_pack_is_left_alone(void) {
  g_autofree char *path = pack_path();
  g_autoptr(HopDocument) document = hop_document_new(level_called('X'));
  g_autoptr(HopOrigin) origin = open_level("ab", 0);
  g_assert_true(g_file_set_contents(path, "{\"half", -1, nullptr));
  g_assert_false(hop_origin_save(origin, document, nullptr, nullptr));
  g_assert_false(hop_origin_save(origin, document, path, nullptr));
  g_assert_cmpint(hop_stamp(path).size, ==, 6);
}

static void test_save_as_leaves_the_pack(void) {
  g_autofree char *alone = g_build_filename(g_get_user_data_dir(), "alone.json", nullptr);
  g_autoptr(HopDocument) document = hop_document_new(level_called('X'));
  g_autoptr(HopOrigin) origin = open_level("ab", 0);
  g_assert_true(hop_origin_save(origin, document, alone, nullptr));
  g_assert_true(hop_origin_save(origin, document, nullptr, nullptr));
  assert_pack_is("ab", "ab");
  g_autoptr(HopFile) file = hop_file_load(alone, nullptr);
  g_assert_nonnull(file->level);
}

static void test_a_draft_remembers_its_slot(void) {
  g_autoptr(HopDocument) document = hop_document_new(level_called('X'));
  g_autoptr(HopOrigin) origin = open_level("abc", 1);
  hop_document_set_saved(document, false);
  g_object_unref(hop_draft_new(document, origin, nullptr));
  g_autoptr(GPtrArray) strays = hop_strays_find();
  g_assert_cmpuint(strays->len, ==, 1);
  g_assert_cmpvariant(((HopStray *)strays->pdata[0])->slot, hop_origin_slot(origin));
  while (g_main_context_iteration(nullptr, FALSE))
    continue;
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add_func("/packs/other-changes", test_other_changes_are_kept);
  g_test_add_func("/packs/damaged", test_a_damaged_pack_is_left_alone);
  g_test_add_func("/packs/save-as", test_save_as_leaves_the_pack);
  g_test_add_func("/packs/draft", test_a_draft_remembers_its_slot);
  return g_test_run();
}
