#include "format/write.h"
#include "generate/generate.h"
#include "library/cache.h"
#include "library/library.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static HopLevel *level_called(const char *title, const char *author) {
  HopLevel *level = hop_generate(&hop_flap, g_str_hash(title), 3, 1);
  g_free(level->text[HOP_TEXT_TITLE]);
  level->text[HOP_TEXT_TITLE] = g_strdup(title);
  level->text[HOP_TEXT_AUTHOR] = g_strdup(author);
  return level;
}

static char *path_to(const char *name) {
  char *path = g_build_filename(g_get_user_data_dir(), "hopwright", "levels", name, nullptr);
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  return path;
}

/* Takes `bytes`. */
static void put(const char *name, GBytes *bytes) {
  g_autofree char *path = path_to(name);
  g_assert_true(hop_save(path, bytes, nullptr, nullptr, nullptr));
  g_bytes_unref(bytes);
}

static void put_level(const char *name, const char *title) {
  g_autoptr(HopLevel) level = level_called(title, nullptr);
  put(name, hop_level_write(level));
}

static void put_pack(const char *name) {
  g_autoptr(HopPack) pack = hop_pack_new();
  g_ptr_array_add(pack->levels, level_called("Zoë’s Café", "Иван"));
  g_ptr_array_add(pack->levels, level_called("Second", nullptr));
  put(name, hop_pack_write(pack));
}

/* The library owns it. */
static HopEntry *file_at(HopLibrary *library, guint place) {
  g_autoptr(HopEntry) entry = g_list_model_get_item(hop_library_files(library), place);
  return entry;
}

/* Titles; a problem's has "!" after it. */
static char *list(HopLibrary *library) {
  GString *titles = g_string_new(nullptr);
  for (guint place = 0; file_at(library, place) != nullptr; place++) {
    const HopEntry *entry = file_at(library, place);
    g_string_append_printf(titles, "%s%s,", entry->title, entry->problem != nullptr ? "!" : "");
  }
  return g_string_free(titles, FALSE);
}

static void give_up(gpointer timed_out) {
  *(bool *)timed_out = true;
}

static void await_list(HopLibrary *library, const char *expected) {
  bool timed_out = false;
  guint timer = g_timeout_add_once(30000, give_up, &timed_out);
  for (;; g_main_context_iteration(nullptr, TRUE)) {
    g_autofree char *titles = list(library);
    if (timed_out || (hop_library_is_ready(library) && g_str_equal(titles, expected))) {
      g_assert_cmpstr(titles, ==, expected);
      break;
    }
  }
  g_source_remove(timer);
}

static void test_lists_every_file(void) {
  put_level("b.hop.json", "level 10");
  put_level("any name", "Level 9");
  put_level("deep/down/untitled.hop.json", "");
  put_level(".hidden", "Hidden");
  put_pack("pack.hop.json");
  put("broken.hop.json", g_bytes_new_static("{\n  nonsense", 12));
  g_autoptr(HopReplay) replay = hop_replay_new(nullptr);
  put("replay.hop.json", hop_replay_write(replay));
  g_autofree char *dangling = path_to("dangling"), *loop = path_to("deep/loop"),
                  *fifo = path_to("fifo");
  g_assert_cmpint(symlink("nowhere", dangling) | symlink("..", loop) | mkfifo(fifo, 0600), ==, 0);

  g_autoptr(HopLibrary) library = hop_library_new(nullptr, nullptr);
  await_list(library, "broken!,dangling!,fifo!,Level 9,level 10,pack,replay!,untitled,");
  g_assert_true(g_str_has_prefix(file_at(library, 0)->problem, "Line 2, column 3: "));
  g_assert_cmpint(g_unlink(loop) | g_unlink(dangling), ==, 0);
}

static void test_packs_and_search(void) {
  put_pack("pack.hop.json");
  g_autoptr(HopLibrary) library = hop_library_new(nullptr, nullptr);
  await_list(library, "pack,");
  HopEntry *pack = file_at(library, 0), *second = pack->levels->pdata[1];
  g_assert_cmpuint(second->number, ==, 2);
  g_assert_true(hop_library_find(library, second->fingerprint) == second);
  g_assert_null(hop_library_find(library, "0"));
  g_autoptr(HopLevel) level = hop_entry_load(second, nullptr);
  g_assert_cmpstr(level->text[HOP_TEXT_TITLE], ==, "Second");

  g_assert_true(hop_entry_matches(pack, ""));
  g_assert_true(hop_entry_matches(pack, "  CAFE иван zoe"));
  g_assert_false(hop_entry_matches(pack, "cafe second"));
  g_assert_false(hop_entry_matches(second, "cafe"));
}

static void test_notices_changes(void) {
  put_level("a", "A");
  put_level("c", "C");
  g_autoptr(HopLibrary) library = hop_library_new(nullptr, nullptr);
  await_list(library, "A,C,");
  g_autoptr(HopEntry) a = g_object_ref(file_at(library, 0)), c = g_object_ref(file_at(library, 1));

  put_level("new/b", "B");
  await_list(library, "A,B,C,");
  put_level("new/b", "D");
  await_list(library, "A,C,D,");
  g_assert_true(file_at(library, 0) == a && file_at(library, 1) == c);

  put_level("a", "E");
  g_autoptr(GError) error = nullptr;
  g_assert_null(hop_entry_load(a, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_unlink(c->path);
  await_list(library, "D,E,");
}

static void expect_name(HopLibrary *library, const char *title, const char *author,
                        const char *name) {
  g_autoptr(HopLevel) level = level_called(title, author);
  g_autofree char *path = hop_library_add_level(library, level, nullptr), *expected = path_to(name);
  g_assert_cmpstr(path, ==, expected);
  g_autoptr(HopEntry) entry = hop_entry_new_for_file(path);
  g_assert_cmpstr(entry->author, ==, author);
}

static void test_adds_safely(void) {
  g_autoptr(HopLibrary) library = hop_library_new(nullptr, nullptr);
  expect_name(library, "My Level!", "a", "my-level.hop.json");
  expect_name(library, "My Level!", "b", "my-level-2.hop.json");
  expect_name(library, "My Level!", "a", "my-level.hop.json");
  expect_name(library, "../../Up/.x", "a", "up-x.hop.json");
  expect_name(library, "..", "a", "level.hop.json");
  expect_name(library, "Полёт 鳥", "a", "полёт-鳥.hop.json");
  g_autofree char *title = g_strnfill(300, 'x'), *name = g_strdup_printf("%.80s.hop.json", title);
  expect_name(library, title, "a", name);
}

static void test_adds_and_removes_files(void) {
  put_pack("../friend.json");
  put("../bad.json", g_bytes_new_static("[]", 2));
  g_autofree char *friends = path_to("../friend.json"), *bad = path_to("../bad.json");
  g_autoptr(HopLibrary) library = hop_library_new(nullptr, nullptr);
  g_autoptr(GError) error = nullptr;
  g_assert_null(hop_library_add_file(library, bad, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
  g_autofree char *path = hop_library_add_file(library, friends, nullptr);
  await_list(library, "friend,");
  g_assert_cmpstr(file_at(library, 0)->path, ==, path);

  g_autoptr(HopEntry) outside = hop_entry_new_for_file(friends);
  g_assert_false(hop_library_remove(library, outside, nullptr));
  g_assert_false(hop_library_remove(library, file_at(library, 0)->levels->pdata[0], nullptr));
  g_mkdir_with_parents(g_get_home_dir(), 0700);
  g_clear_error(&error);
  hop_library_remove(library, file_at(library, 0), &error);
  g_assert_no_error(error);
  await_list(library, "");
  g_autofree char *trashed = path_to("../../Trash/files/friend.hop.json");
  g_assert_cmpint(hop_stamp(trashed).size, ==, hop_stamp(friends).size);
}

static void expect_list_on_start(const char *expected) {
  g_autoptr(HopLibrary) library = hop_library_new(nullptr, nullptr);
  await_list(library, expected);
}

static void test_catalogue(void) {
  put_level("a", "Apple");
  put_pack("pack");
  expect_list_on_start("Apple,pack,");

  /* A title that only the catalogue has shows that the file was not opened. */
  g_autofree char *folder = hop_cache_folder(nullptr);
  g_autoptr(GDir) cache = g_dir_open(folder, 0, nullptr);
  const char *name = g_dir_read_name(cache);
  g_autoptr(GByteArray) bytes = g_bytes_unref_to_array(hop_cache_read(folder, name));
  for (guint at = 0; at + 5 < bytes->len; at++) {
    if (memcmp(bytes->data + at, "Apple", 5) == 0)
      bytes->data[at + 1] = 'm';
  }
  hop_cache_write(folder, name, bytes->data, bytes->len);
  expect_list_on_start("Ample,pack,");

  hop_cache_write(folder, name, bytes->data, bytes->len / 2);
  expect_list_on_start("Apple,pack,");
  put_level("a", "Apply");
  expect_list_on_start("Apply,pack,");
}

int main(int argc, char **argv) {
  g_setenv("GIO_USE_VFS", "local", TRUE);
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add_func("/library/lists-every-file", test_lists_every_file);
  g_test_add_func("/library/packs-and-search", test_packs_and_search);
  g_test_add_func("/library/notices-changes", test_notices_changes);
  g_test_add_func("/library/adds-safely", test_adds_safely);
  g_test_add_func("/library/adds-and-removes-files", test_adds_and_removes_files);
  g_test_add_func("/library/catalogue", test_catalogue);
  return g_test_run();
}
