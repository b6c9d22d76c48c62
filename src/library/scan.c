#include "library/scan.h"

#include "library/catalogue.h"
#include "library/entry-private.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <string.h>

typedef struct {
  char *title_key;
  HopEntry *entry;
} Found;

typedef struct {
  GHashTable *known;   /* From a path to its entry. */
  GHashTable *visited; /* Each folder's device and inode, since links can make a loop. */
  GArray *found;
  GPtrArray *folders;
  guint kept; /* Known entries that still hold. */
  GCancellable *cancellable;
} Walk;

void hop_scan_free(HopScan *scan) {
  g_ptr_array_unref(scan->entries);
  g_ptr_array_unref(scan->folders);
  g_free(scan);
}

static void add(Walk *walk, HopEntry *entry) {
  /* A problem can go away with no change to the file, so it is looked into every time. */
  HopEntry *known = g_hash_table_lookup(walk->known, entry->path);
  if (known != nullptr && entry->problem != nullptr &&
      g_strcmp0(known->problem, entry->problem) == 0)
    g_set_object(&entry, known);
  walk->kept += entry == known;
  g_autofree char *caseless = g_utf8_casefold(entry->title, -1);
  Found found = {g_utf8_collate_key_for_filename(caseless, -1), entry};
  g_array_append_val(walk->found, found);
}

static HopEntry *look_at_file(const Walk *walk, const char *path) {
  HopEntry *known = g_hash_table_lookup(walk->known, path);
  if (known != nullptr && known->problem == nullptr &&
      hop_stamp_equal(known->stamp, hop_stamp(path)))
    return g_object_ref(known);
  return hop_entry_new_for_file(path);
}

static void visit(Walk *walk, const char *path);

static void visit_folder(Walk *walk, const char *path) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(GDir) listing = g_dir_open(path, 0, &error);
  if (listing == nullptr) {
    add(walk, hop_entry_new_problem(path, error->message));
    return;
  }
  g_ptr_array_add(walk->folders, g_strdup(path));
  for (const char *name;
       !g_cancellable_is_cancelled(walk->cancellable) && (name = g_dir_read_name(listing));) {
    g_autofree char *child = g_build_filename(path, name, nullptr);
    if (name[0] != '.' && !g_str_has_suffix(name, "~"))
      visit(walk, child);
  }
}

static void visit(Walk *walk, const char *path) {
  GStatBuf status;
  if (g_stat(path, &status) != 0 || S_ISREG(status.st_mode))
    add(walk, look_at_file(walk, path));
  else if (!S_ISDIR(status.st_mode))
    add(walk, hop_entry_new_problem(path, _("This is not an ordinary file")));
  else if (g_hash_table_add(walk->visited, g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev,
                                                           (uintmax_t)status.st_ino)))
    visit_folder(walk, path);
}

static int compare_found(gconstpointer a, gconstpointer b) {
  const Found *first = a, *second = b;
  int order = strcmp(first->title_key, second->title_key);
  return order != 0 ? order : strcmp(first->entry->path, second->entry->path);
}

HopScan *hop_scan(const char *folder, const char *cache_folder, GPtrArray *known,
                  GCancellable *cancellable) {
  g_autoptr(GPtrArray) before =
      known != nullptr ? g_ptr_array_ref(known) : hop_catalogue_read(cache_folder, folder);
  g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint place = 0; place < before->len; place++)
    g_hash_table_insert(by_path, ((HopEntry *)before->pdata[place])->path, before->pdata[place]);

  HopScan *scan = g_new(HopScan, 1);
  *scan = (HopScan){g_ptr_array_new_with_free_func(g_object_unref),
                    g_ptr_array_new_with_free_func(g_free)};
  g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Found));
  Walk walk = {by_path, visited, found, scan->folders, .cancellable = cancellable};
  visit(&walk, folder);

  g_array_sort(found, compare_found);
  for (guint place = 0; place < found->len; place++) {
    g_ptr_array_add(scan->entries, g_array_index(found, Found, place).entry);
    g_free(g_array_index(found, Found, place).title_key);
  }
  if ((walk.kept != before->len || walk.kept != found->len) &&
      !g_cancellable_is_cancelled(cancellable))
    hop_catalogue_write(cache_folder, folder, scan->entries);
  return scan;
}
