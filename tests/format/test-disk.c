/* Whatever befalls a save, the file is the old one or the new one. */
#include "format/file.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOBODY 65534
#define KILLS 200
#define LARGE (1 << 18)

/* Each test runs in a new folder, which holds "a" with the text "old". */
typedef struct {
  char *folder;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data) {
  fixture->folder = g_dir_make_tmp("hopwright-XXXXXX", NULL);
  g_assert_no_errno(chdir(fixture->folder));
  g_assert_true(g_file_set_contents("a", "old", -1, NULL));
}

static guint count_entries(bool removes) {
  g_autoptr(GDir) listing = g_dir_open(".", 0, NULL);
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
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_assert_cmpstr(text, ==, expected);
}

static void assert_refused(const char *path, HopStamp *stamp, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_false(save(path, "new and longer", stamp, &error));
  g_assert_nonnull(strstr(error->message, path));
  g_assert_nonnull(strstr(error->message, cause));
}

static void assert_refused_in_child(void (*hinder)(void), const char *cause) {
  pid_t child = fork();
  if (child == 0) {
    hinder();
    assert_refused("a", NULL, cause);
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
  assert_refused("a", NULL, "read-only");
  assert_holds("a", "old");
}

static void test_kill(Fixture *fixture, gconstpointer data) {
  g_autofree char *first = g_strnfill(LARGE, 'a'), *second = g_strnfill(LARGE / 2, 'b');
  g_assert_true(save("a", first, NULL, NULL));
  for (gulong round = 0; round < KILLS; round++) {
    pid_t child = fork();
    if (child == 0) {
      while (save("a", second, NULL, NULL) && save("a", first, NULL, NULL))
        continue;
      _exit(1);
    }
    g_usleep(500 + round * 50);
    g_assert_no_errno(kill(child, SIGKILL));
    int status = 0;
    waitpid(child, &status, 0);
    g_assert_true(WIFSIGNALED(status));
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents("a", &text, NULL, NULL));
    g_assert_true(strcmp(text, first) == 0 || strcmp(text, second) == 0);
  }
}

static void test_mode_and_owner(Fixture *fixture, gconstpointer data) {
  uid_t owner = geteuid() == 0 ? NOBODY : geteuid();
  g_assert_no_errno(chown("a", owner, -1));
  g_assert_no_errno(chmod("a", 0664));
  mode_t mask = umask(027);
  g_assert_true(save("a", "new", NULL, NULL) && save("b", "new", NULL, NULL));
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
  g_assert_true(save("far", "one", NULL, NULL) && save("dangling", "two", NULL, NULL));
  assert_holds("a", "one");
  assert_holds("b", "two");
  assert_refused("loop", NULL, "symbolic links");
  for (const char *const *name = (const char *[]){"near", "far", "dangling", "loop", NULL}; *name;
       name++)
    g_assert_true(g_file_test(*name, G_FILE_TEST_IS_SYMLINK));
}

static void test_changed_on_disk(Fixture *fixture, gconstpointer data) {
  g_autoptr(HopFile) file = hop_file_load("a", NULL);
  HopStamp stamp = file->stamp;
  g_assert_true(save("a", "one", &stamp, NULL) && save("a", "two", &stamp, NULL));
  g_assert_true(g_file_set_contents("a", "theirs", -1, NULL));
  assert_refused("a", &stamp, "changed");
  assert_holds("a", "theirs");

  g_assert_no_errno(g_remove("a"));
  g_assert_true(save("a", "mine", &stamp, NULL));
}

static void test_odd_targets(Fixture *fixture, gconstpointer data) {
  g_assert_no_errno(mkdir("folder", 0700));
  assert_refused("folder", NULL, "directory");
  assert_refused("absent/a", NULL, "No such");
  g_autofree char *longest_name = g_strnfill(255, 'n');
  g_assert_true(save(longest_name, "new", NULL, NULL));

  g_autoptr(GBytes) huge =
      g_bytes_new_take(g_malloc0(HOP_MAX_FILE_BYTES + 1), HOP_MAX_FILE_BYTES + 1);
  g_assert_false(hop_save_document("a", huge, NULL, NULL, NULL));
  assert_holds("a", "old");
}

static void assert_splits(const char *name, const char *expected_path, guint expected_number) {
  guint number;
  g_autofree char *path = hop_split_level_name(name, &number);
  g_assert_cmpstr(path, ==, expected_path);
  g_assert_cmpuint(number, ==, expected_number);
}

static void test_level_names(Fixture *fixture, gconstpointer data) {
  g_assert_true(save("take#2", "", NULL, NULL));
  assert_splits("a#3", "a", 3);
  assert_splits("a#b", "a#b", 0);
  assert_splits("take#2", "take#2", 0);
  assert_splits("take#2#12", "take#2", 12);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add("/disk/no-room", Fixture, NULL, set_up, test_no_room, tear_down);
  g_test_add("/disk/read-only-folder", Fixture, NULL, set_up, test_read_only_folder, tear_down);
  g_test_add("/disk/read-only-file", Fixture, NULL, set_up, test_read_only_file, tear_down);
  g_test_add("/disk/kill", Fixture, NULL, set_up, test_kill, tear_down);
  g_test_add("/disk/mode-and-owner", Fixture, NULL, set_up, test_mode_and_owner, tear_down);
  g_test_add("/disk/links", Fixture, NULL, set_up, test_links, tear_down);
  g_test_add("/disk/changed", Fixture, NULL, set_up, test_changed_on_disk, tear_down);
  g_test_add("/disk/odd-targets", Fixture, NULL, set_up, test_odd_targets, tear_down);
  g_test_add("/disk/level-names", Fixture, NULL, set_up, test_level_names, tear_down);
  return g_test_run();
}
