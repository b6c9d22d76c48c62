/* Files, drafts and stamps. */
#include "edit/desk.h"

#include "edit/draft.h"
#include "edit/stamps.h"

static char *path_for(const char *name) {
  g_mkdir_with_parents(g_get_home_dir(), 0700);
  return g_build_filename(g_get_home_dir(), name, nullptr);
}

static void raise_flag(bool *flag) {
  *flag = true;
}

static void test_saving_spares_the_work_of_others(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  g_autofree char *path = path_for("level.hop.json");
  g_autoptr(HopOrigin) origin = hop_origin_new(nullptr, (HopStamp){});
  bool was_overtaken = false;
  g_signal_connect_swapped(origin, "overtaken", G_CALLBACK(raise_flag), &was_overtaken);
  g_assert_true(hop_origin_save(origin, desk.document, path, nullptr));
  desk_add(&desk, HOP_KIND_PIPE, 400, 100);
  g_assert_true(hop_origin_save(origin, desk.document, nullptr, nullptr));
  g_assert_false(hop_document_is_modified(desk.document));

  g_assert_true(g_file_set_contents(path, "theirs", -1, nullptr));
  WAIT_UNTIL(was_overtaken);
  g_autoptr(GError) error = nullptr;
  g_assert_false(hop_origin_save(origin, desk.document, nullptr, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

static void test_a_failed_save_changes_nothing(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  g_autofree char *path = path_for("level.hop.json"), *nowhere = path_for("no/such.hop.json");
  g_autoptr(HopOrigin) origin = hop_origin_new(path, (HopStamp){});
  desk_add(&desk, HOP_KIND_PIPE, 400, 100);
  g_assert_false(hop_origin_save(origin, desk.document, nowhere, nullptr));
  g_assert_cmpstr(hop_origin_path(origin), ==, path);
  g_assert_true(hop_document_is_modified(desk.document));
}

static guint count_strays(void) {
  g_autoptr(GPtrArray) strays = hop_strays_find();
  return strays->len;
}

static void settle(void) {
  while (g_main_context_iteration(nullptr, FALSE))
    continue;
}

static void test_unsaved_work_outlives_its_editor(void) {
  g_auto(Desk) desk = desk_new(&hop_jump);
  g_autofree char *path = path_for("caf\xe9 'x'.json");
  g_autoptr(HopOrigin) origin = hop_origin_new(path, (HopStamp){7, 8, 9});
  HopDraft *draft = hop_draft_new(desk.document, origin, nullptr);
  desk_add(&desk, HOP_KIND_SPRING, 50, 60);
  g_object_unref(draft);

  g_autoptr(GPtrArray) strays = hop_strays_find();
  g_assert_cmpuint(strays->len, ==, 1);
  HopStray *stray = g_ptr_array_index(strays, 0);
  assert_corner(hop_level_object(stray->level, 0), 50, 60);
  g_assert_cmpstr(stray->path, ==, path);
  g_assert_true(hop_stamp_equal(stray->stamp, (HopStamp){7, 8, 9}));
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));

  /* While somebody holds it, nobody else is offered it. */
  draft = hop_draft_new(desk.document, origin, stray);
  g_ptr_array_set_size(strays, 0);
  g_assert_cmpuint(count_strays(), ==, 0);
  g_object_unref(draft);
  g_assert_cmpuint(count_strays(), ==, 1);
  settle();
}

static void test_a_draft_goes_when_its_work_is_safe_or_unwanted(gconstpointer saves) {
  g_auto(Desk) desk = desk_new(&hop_jump);
  g_autoptr(HopOrigin) origin = hop_origin_new(nullptr, (HopStamp){});
  desk_add(&desk, HOP_KIND_SPRING, 50, 60);
  g_object_unref(hop_draft_new(desk.document, origin, nullptr));
  g_autoptr(GPtrArray) strays = hop_strays_find();
  HopDraft *draft = hop_draft_new(desk.document, origin, g_ptr_array_index(strays, 0));
  if (saves != nullptr)
    hop_document_set_saved(desk.document, true);
  else
    hop_draft_discard(draft);
  g_object_unref(draft);
  g_assert_cmpuint(count_strays(), ==, 0);
  settle();
}

static void test_a_draft_that_cannot_be_written_says_so(void) {
  g_autofree char *blocker = g_build_filename(g_get_user_state_dir(), "hopwright", nullptr);
  g_mkdir_with_parents(g_get_user_state_dir(), 0700);
  g_assert_true(g_file_set_contents(blocker, "", -1, nullptr));
  g_auto(Desk) desk = desk_new(&hop_jump);
  g_autoptr(HopOrigin) origin = hop_origin_new(nullptr, (HopStamp){});
  g_autoptr(HopDraft) draft = hop_draft_new(desk.document, origin, nullptr);
  bool has_failed = false;
  g_signal_connect_swapped(draft, "failed", G_CALLBACK(raise_flag), &has_failed);
  desk_add(&desk, HOP_KIND_SPRING, 50, 60);
  WAIT_UNTIL(has_failed);
  g_assert_cmpuint(count_strays(), ==, 0);
}

static void test_stamps(void) {
  g_auto(Desk) desk = desk_new(&hop_jump);
  desk_add(&desk, HOP_KIND_PLATFORM, 100, 100);
  desk_add(&desk, HOP_KIND_SPRING, 110, 116);
  hop_select_all(desk.document);
  g_autoptr(HopLevel) clip = hop_box_craft.clip(desk.document);
  g_assert_true(hop_stamps_add("../Launch pad", clip, nullptr));
  g_autoptr(GPtrArray) for_flap = hop_stamps_list(&hop_flap), stamps = hop_stamps_list(&hop_jump);
  g_assert_cmpuint(for_flap->len, ==, 0);
  g_assert_cmpuint(stamps->len, ==, 1);
  const HopStampFile *stamp = g_ptr_array_index(stamps, 0);
  g_assert_cmpstr(stamp->level->text[HOP_TEXT_TITLE], ==, "../Launch pad");

  hop_tool_hold_stamp(desk.tool, stamp->level);
  desk_click(&desk, 232, 414);
  assert_corner(desk_object(&desk, 2), 200, 400);
  assert_corner(desk_object(&desk, 3), 210, 416);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add_func("/origin/overtaken", test_saving_spares_the_work_of_others);
  g_test_add_func("/origin/failed", test_a_failed_save_changes_nothing);
  g_test_add_func("/draft/outlives", test_unsaved_work_outlives_its_editor);
  g_test_add_data_func("/draft/saved", "saves",
                       test_a_draft_goes_when_its_work_is_safe_or_unwanted);
  g_test_add_data_func("/draft/discarded", nullptr,
                       test_a_draft_goes_when_its_work_is_safe_or_unwanted);
  g_test_add_func("/draft/failed", test_a_draft_that_cannot_be_written_says_so);
  g_test_add_func("/stamps", test_stamps);
  return g_test_run();
}
