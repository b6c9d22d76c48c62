/* Each target over its seeds and over the inputs that once broke it. A file whose name starts with
 * "bad-" must be refused, and any other accepted. */
#include "fuzz/fuzz.h"

static void test_target(gconstpointer data) {
  const FuzzTarget *target = data;
  g_autofree char *folder =
      g_test_build_filename(G_TEST_DIST, "fuzz/inputs", target->name, nullptr);
  g_autoptr(GDir) files = g_dir_open(folder, 0, nullptr);
  g_assert_nonnull(files);
  for (const char *name; (name = g_dir_read_name(files)) != nullptr;) {
    g_test_message("%s", name);
    g_autofree char *path = g_build_filename(folder, name, nullptr);
    g_autoptr(GBytes) input = hop_load(path, nullptr, nullptr);
    if (target->run(input) == g_str_has_prefix(name, "bad-"))
      g_test_fail_printf("%s is not judged as its name says", path);
  }
  g_autoptr(GBytes) nothing = g_bytes_new(nullptr, 0);
  g_assert_false(target->run(nothing));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  for (const FuzzTarget *target = fuzz_targets; target->name != nullptr; target++) {
    g_autofree char *path = g_strconcat("/kept/", target->name, nullptr);
    g_test_add_data_func(path, target, test_target);
  }
  return g_test_run();
}
