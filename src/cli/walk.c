#include "cli/walk.h"

#include "cli/output.h"

#include <glib/gi18n.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
  GArray *paths;
  GHashTable *folders_seen;
} Walk;

static void visit(Walk *walk, CliPath path);

static void path_clear(gpointer data) {
  CliPath *path = data;
  g_free(path->name);
  g_clear_error(&path->error);
}

static bool has_suffix_in_any_case(const char *name, const char *suffix) {
  gsize length = strlen(name), wanted = strlen(suffix);
  return length >= wanted && g_ascii_strcasecmp(name + length - wanted, suffix) == 0;
}

static int compare_names(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* False if the folder itself is to be listed, with the reason that this has given it. */
static bool visit_contents(Walk *walk, CliPath *folder, const struct stat *status) {
  char *identity = g_strdup_printf("%ju:%ju", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
  if (!g_hash_table_add(walk->folders_seen, identity)) {
    folder->skipped = _("a folder that has been seen already");
    return false;
  }
  g_autoptr(GDir) listing = g_dir_open(folder->name, 0, &folder->error);
  if (listing == nullptr)
    return false;
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; (name = g_dir_read_name(listing));)
    g_ptr_array_add(names, g_strdup(name));
  g_clear_pointer(&listing, g_dir_close);
  g_ptr_array_sort(names, compare_names);
  for (guint index = 0; index < names->len; index++) {
    const char *name = g_ptr_array_index(names, index);
    visit(walk, (CliPath){g_build_filename(folder->name, name, nullptr), true,
                          name[0] == '.' ? _("hidden") : nullptr});
  }
  folder->skipped = _("an empty folder");
  return names->len > 0;
}

static void visit(Walk *walk, CliPath path) {
  struct stat status;
  bool exists = strcmp(path.name, "-") != 0 && stat(path.name, &status) == 0;
  if (path.skipped == nullptr && exists && S_ISDIR(status.st_mode)) {
    if (visit_contents(walk, &path, &status)) {
      path_clear(&path);
      return;
    }
  } else if (path.skipped == nullptr && path.in_folder &&
             (!has_suffix_in_any_case(path.name, ".json") ||
              (exists && !S_ISREG(status.st_mode)))) {
    path.skipped = _("not a .json file");
  }
  g_array_append_val(walk->paths, path);
}

GArray *cli_walk(char **names) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
  Walk walk = {g_array_new(FALSE, FALSE, sizeof(CliPath)), seen};
  g_array_set_clear_func(walk.paths, path_clear);
  for (; *names != nullptr; names++)
    visit(&walk, (CliPath){g_strdup(*names)});
  return walk.paths;
}

/* What is not JSON at all may be a level that was damaged, so it does not count. */
static bool is_foreign(const char *name, const HopFile *file) {
  return file->kind == HOP_FILE_OTHER && !has_suffix_in_any_case(name, HOP_FILE_SUFFIX) &&
         !g_strv_contains((const char *[]){"syntax", "encoding", nullptr},
                          hop_diagnostics_first_error(file->diagnostics)->code);
}

bool cli_load_path(CliInput *input, const CliPath *path, const char **skipped, GError **error) {
  *skipped = path->skipped;
  if (path->error != nullptr) {
    g_propagate_error(error, g_error_copy(path->error));
    return false;
  }
  if (*skipped != nullptr)
    return true;
  if (!cli_load(input, path->name, error))
    return false;
  if (path->in_folder && is_foreign(path->name, input->file))
    *skipped = _("not a Hopwright file");
  return true;
}

bool cli_load_or_say_why(CliInput *input, const CliPath *path, CliStatus *status) {
  g_autoptr(GError) error = nullptr;
  const char *skipped;
  if (!cli_load_path(input, path, &skipped, &error)) {
    *status = cli_trouble("%s", error->message);
    return false;
  }
  if (skipped != nullptr)
    cli_print_result(stderr, path->name, CLI_PLAIN, _("skipped: %s"), skipped);
  *status = CLI_OK;
  return skipped == nullptr;
}
