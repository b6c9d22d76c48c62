/* Whatever befalls a save, the file is the old one or the new one. */
#include "format/file.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr int NOBODY = 65534;
constexpr int KILLS = 200;
constexpr int LARGE = 1 << 18;

/* Each test runs in a new folder, which holds "a" with the text "old". */
typedef struct {
  char *folder;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data) {
  fixture->folder = g_dir_make_tmp("hopwright-XXXXXX", nullptr);
  g_assert_no_errno(chdir(fixture->folder));
  g_assert_true(g_file_set_contents("a", "old", -1, nullptr));
}

static guint count_entries(bool removes) {
  g_autoptr(GDir) listing = g_dir_open(".", 0, nullptr);
  guint count = 0;
  for (const char *name; (name = g_dir_read_name(listing)); count++) {
    if (removes)
      g_assert_no_errno(g_remove(name));
  }
  return count;
}

static void tear_down(Fixture *fixture, gconstpointer data) {
  g_assert_no_errno(chmod(".", 0700));
  count_entries(true);
  g_assert_no_errno(chdir("/"));
  g_assert_no_errno(rmdir(fixture->folder));
  g_free(fixture->folder);
}

static bool save(const char *path, const char *text, HopStamp *stamp, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  return hop_save(path, bytes, stamp, stamp, error);
}

static void assert_holds(const char *path, const char *expected) {
  g_autofree char *text = nullptr;
  g_assert_true(g_file_get_contents(path, &text, nullptr, nullptr));
  g_assert_cmpstr(text, ==, expected);
}

static void assert_refused(const char *path, HopStamp *stamp, const char *cause) {
  g_autoptr(GError) error = nullptr;
  g_assert_false(save(path, "new and longer", stamp, &error));
  g_assert_nonnull(strstr(error->message, path));
  g_assert_nonnull(strstr(error->message, cause));
}

static void assert_refused_in_child(void (*hinder)(void), const char *cause) {
  pid_t child = fork();
  if (child == 0) {
    hinder();
    assert_refused("a", nullptr, cause);
    _exit(0);
  }
  int status = -1;
  waitpid(child, &status, 0);
  g_assert_cmpint(status, ==, 0);
  assert_holds("a", "old");
  g_assert_cmpuint(count_entries(false), ==, 1);
}

static void limit_file_size(void) {
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, 5}));
}

static void test_no_room(Fixture *fixture, gconstpointer data) {
  assert_refused_in_child(limit_file_size, "too large");
}

/* Root may write anywhere. */
static void stop_being_root(void) {
  if (geteuid() == 0)
    g_assert_no_errno(setuid(NOBODY));
}

static void test_read_only_folder(Fixture *fixture, gconstpointer data) {
  g_assert_no_errno(chmod("a", 0666));
  g_assert_no_errno(chmod(".", 0555));
  assert_refused_in_child(stop_being_root, "Permission denied");
}

static void test_read_only_file(Fixture *fixture, gconstpointer data) {
  g_assert_no_errno(chmod("a", 0444));
  assert_refused("a", nullptr, "read-only");
  assert_holds("a", "old");
}

static void test_kill(Fixture *fixture, gconstpointer data) {
  g_autofree char *first = g_strnfill(LARGE, 'a'), *second = g_strnfill(LARGE / 2, 'b');
  g_assert_true(save("a", first, nullptr, nullptr));
  for (gulong round = 0; round < KILLS; round++) {
    pid_t child = fork();
    if (child == 0) {
      while (save("a", second, nullptr, nullptr) && save("a", first, nullptr, nullptr))
        continue;
      _exit(1);
    }
    g_usleep(500 + round * 50);
    g_assert_no_errno(kill(child, SIGKILL));
    int status = 0;
    waitpid(child, &status, 0);
    g_assert_true(WIFSIGNALED(status));
    g_autofree char *text = nullptr;
    g_assert_true(g_file_get_contents("a", &text, nullptr, nullptr));
    g_assert_true(strcmp(text, first) == 0 || strcmp(text, second) == 0);
  }
}

static void test_mode_and_owner(Fixture *fixture, gconstpointer data) {
  uid_t owner = geteuid() == 0 ? NOBODY : geteuid();
  g_assert_no_errno(chown("a", owner, -1));
  g_assert_no_errno(chmod("a", 0664));
  mode_t mask = umask(027);
  g_assert_true(save("a", "new", nullptr, nullptr) && save("b", "new", nullptr, nullptr));
  umask(mask);
  struct stat status;
  g_assert_no_errno(stat("a", &status));
  g_assert_cmpuint(status.st_mode & ALLPERMS, ==, 0664);
  g_assert_cmpuint(status.st_uid, ==, owner);
  g_assert_no_errno(stat("b", &status));
  g_assert_cmpuint(status.st_mode & ALLPERMS, ==, 0640);
}

static void test_links(Fixture *fixture, gconstpointer data) {
  g_assert_no_errno(symlink("a", "near"));
  g_assert_no_errno(symlink("near", "far"));
  g_assert_no_errno(symlink("b", "dangling"));
  g_assert_no_errno(symlink("loop", "loop"));
  g_assert_true(save("far", "one", nullptr, nullptr) && save("dangling", "two", nullptr, nullptr));
  assert_holds("a", "one");
  assert_holds("b", "two");
  assert_refused("loop", nullptr, "symbolic links");
  for (const char *const *name = (const char *[]){"near", "far", "dangling", "loop", nullptr};
       *name; name++)
    g_assert_true(g_file_test(*name, G_FILE_TEST_IS_SYMLINK));
}

static void test_changed_on_disk(Fixture *fixture, gconstpointer data) {
  g_autoptr(HopFile) file = hop_file_load("a", nullptr);
  HopStamp stamp = file->stamp;
  g_assert_true(save("a", "one", &stamp, nullptr) && save("a", "two", &stamp, nullptr));
  g_assert_true(g_file_set_contents("a", "theirs", -1, nullptr));
  assert_refused("a", &stamp, "changed");
  assert_holds("a", "theirs");

  g_assert_no_errno(g_remove("a"));
  g_assert_true(save("a", "mine", &stamp, nullptr));
}

static void test_odd_targets(Fixture *fixture, gconstpointer data) {
  g_assert_no_errno(mkdir("folder", 0700));
  assert_refused("folder", nullptr, "directory");
  assert_refused("absent/a", nullptr, "No such");
  g_autofree char *longest_name = g_strnfill(255, 'n');
  g_assert_true(save(longest_name, "new", nullptr, nullptr));

  g_autoptr(GBytes) huge =
      g_bytes_new_take(g_malloc0(HOP_MAX_FILE_BYTES + 1), HOP_MAX_FILE_BYTES + 1);
  g_assert_false(hop_save_document("a", huge, nullptr, nullptr, nullptr));
  assert_holds("a", "old");
}

static void assert_splits(const char *name, const char *expected_path, guint expected_number) {
  guint number;
  g_autofree char *path = hop_split_level_name(name, &number);
  g_assert_cmpstr(path, ==, expected_path);
  g_assert_cmpuint(number, ==, expected_number);
}

static void test_level_names(Fixture *fixture, gconstpointer data) {
  g_assert_true(save("take#2", "", nullptr, nullptr));
  assert_splits("a#3", "a", 3);
  assert_splits("a#b", "a#b", 0);
  assert_splits("take#2", "take#2", 0);
  assert_splits("take#2#12", "take#2", 12);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add("/disk/no-room", Fixture, nullptr, set_up, test_no_room, tear_down);
  g_test_add("/disk/read-only-folder", Fixture, nullptr, set_up, test_read_only_folder, tear_down);
  g_test_add("/disk/read-only-file", Fixture, nullptr, set_up, test_read_only_file, tear_down);
  g_test_add("/disk/kill", Fixture, nullptr, set_up, test_kill, tear_down);
  g_test_add("/disk/mode-and-owner", Fixture, nullptr, set_up, test_mode_and_owner, tear_down);
  g_test_add("/disk/links", Fixture, nullptr, set_up, test_links, tear_down);
  g_test_add("/disk/changed", Fixture, nullptr, set_up, test_changed_on_disk, tear_down);
  g_test_add("/disk/odd-targets", Fixture, nullptr, set_up, test_odd_targets, tear_down);
  g_test_add("/disk/level-names", Fixture, nullptr, set_up, test_level_names, tear_down);
  return g_test_run();
}
