#include "library/library.h"

#include "format/write.h"
#include "library/cache.h"
#include "library/scan.h"

#include <glib/gi18n.h>

/* A save is several changes; one reading after them will do. */
constexpr int SETTLE_MS = 150;

struct _HopLibrary {
  GObject parent;
  char *folder, *cache_folder;
  GListStore *files;
  GPtrArray *entries;   /* What `files` holds, for the next reading; nullptr before the first. */
  GHashTable *monitors; /* From a folder's path to its GFileMonitor. */
  GCancellable *cancellable;
  guint settle_timer;
  bool is_scanning, is_stale;
};

G_DEFINE_FINAL_TYPE(HopLibrary, hop_library, G_TYPE_OBJECT)

static guint scanned_signal;

typedef struct {
  char *folder, *cache_folder;
  GPtrArray *known;
} Order;

static void order_free(gpointer data) {
  Order *order = data;
  g_free(order->folder);
  g_free(order->cache_folder);
  g_clear_pointer(&order->known, g_ptr_array_unref);
  g_free(order);
}

static void scan_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Order *order = data;
  g_task_return_pointer(task,
                        hop_scan(order->folder, order->cache_folder, order->known, cancellable),
                        (GDestroyNotify)hop_scan_free);
}

static void on_scanned(GObject *source, GAsyncResult *result, gpointer data);

static void rescan(HopLibrary *library) {
  library->is_stale = library->is_scanning;
  if (library->is_scanning)
    return;
  library->is_scanning = true;
  Order order = {g_strdup(library->folder), g_strdup(library->cache_folder),
                 library->entries != nullptr ? g_ptr_array_ref(library->entries) : nullptr};
  g_autoptr(GTask) task = g_task_new(nullptr, library->cancellable, on_scanned, library);
  g_task_set_task_data(task, g_memdup2(&order, sizeof order), order_free);
  g_task_run_in_thread(task, scan_in_thread);
}

static void on_settled(gpointer data) {
  HopLibrary *library = data;
  library->settle_timer = 0;
  rescan(library);
}

static void on_folder_changed(HopLibrary *library) {
  if (library->settle_timer == 0)
    library->settle_timer = g_timeout_add_once(SETTLE_MS, on_settled, library);
}

static void watch(HopLibrary *library, const char *path) {
  g_autoptr(GFile) folder = g_file_new_for_path(path);
  GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, nullptr, nullptr);
  if (monitor == nullptr)
    return;
  g_signal_connect_object(monitor, "changed", G_CALLBACK(on_folder_changed), library,
                          G_CONNECT_SWAPPED);
  g_hash_table_insert(library->monitors, g_strdup(path), monitor);
}

static gboolean is_gone(gpointer path, gpointer monitor, gpointer library) {
  return !g_str_equal(path, HOP_LIBRARY(library)->folder) && !g_file_test(path, G_FILE_TEST_IS_DIR);
}

static void watch_folders(HopLibrary *library, const GPtrArray *folders) {
  g_hash_table_foreach_remove(library->monitors, is_gone, library);
  for (guint place = 0; place < folders->len; place++) {
    if (g_hash_table_contains(library->monitors, folders->pdata[place]))
      continue;
    watch(library, folders->pdata[place]);
    /* It may have changed between being read and being watched. */
    library->is_stale |= g_hash_table_contains(library->monitors, folders->pdata[place]);
  }
}

/* Replaces only the stretch that differs, so that a view keeps its place. */
static void show_entries(HopLibrary *library, GPtrArray *now) {
  g_autoptr(GPtrArray) before = library->entries != nullptr ? library->entries : g_ptr_array_new();
  library->entries = g_ptr_array_ref(now);
  guint head = 0, tail = 0, shorter = MIN(before->len, now->len);
  while (head < shorter && before->pdata[head] == now->pdata[head])
    head++;
  while (head + tail < shorter &&
         before->pdata[before->len - 1 - tail] == now->pdata[now->len - 1 - tail])
    tail++;
  guint removed = before->len - head - tail, added = now->len - head - tail;
  if (removed != 0 || added != 0)
    g_list_store_splice(library->files, head, removed, added != 0 ? &now->pdata[head] : nullptr,
                        added);
}

static void on_scanned(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(HopScan) scan = g_task_propagate_pointer(G_TASK(result), nullptr);
  if (scan == nullptr) /* Cancelled: the library is gone. */
    return;
  g_autoptr(HopLibrary) library = g_object_ref(data);
  watch_folders(library, scan->folders);
  show_entries(library, scan->entries);
  library->is_scanning = false;
  if (library->is_stale)
    rescan(library);
  g_signal_emit(library, scanned_signal, 0);
}

static void finalize(GObject *object) {
  HopLibrary *library = HOP_LIBRARY(object);
  g_cancellable_cancel(library->cancellable);
  g_object_unref(library->cancellable);
  g_clear_handle_id(&library->settle_timer, g_source_remove);
  g_hash_table_unref(library->monitors);
  g_clear_pointer(&library->entries, g_ptr_array_unref);
  g_object_unref(library->files);
  g_free(library->folder);
  g_free(library->cache_folder);
  G_OBJECT_CLASS(hop_library_parent_class)->finalize(object);
}

static void hop_library_class_init(HopLibraryClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  scanned_signal = g_signal_new("scanned", HOP_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                nullptr, G_TYPE_NONE, 0);
}

static void hop_library_init(HopLibrary *library) {
  library->files = g_list_store_new(HOP_TYPE_ENTRY);
  library->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  library->cancellable = g_cancellable_new();
}

char *hop_library_default_folder(void) {
  return g_build_filename(g_get_user_data_dir(), "hopwright", "levels", nullptr);
}

HopLibrary *hop_library_new(const char *folder, const char *cache_folder) {
  HopLibrary *library = g_object_new(HOP_TYPE_LIBRARY, nullptr);
  library->folder =
      folder != nullptr ? g_canonicalize_filename(folder, nullptr) : hop_library_default_folder();
  library->cache_folder = hop_cache_folder(cache_folder);
  g_mkdir_with_parents(library->folder, 0700);
  watch(library, library->folder);
  rescan(library);
  return library;
}

const char *hop_library_folder(HopLibrary *library) {
  return library->folder;
}

bool hop_library_is_ready(HopLibrary *library) {
  return library->entries != nullptr;
}

GListModel *hop_library_files(HopLibrary *library) {
  return G_LIST_MODEL(library->files);
}

static HopEntry *find_within(HopEntry *entry, const char *fingerprint) {
  HopEntry *found = g_strcmp0(entry->fingerprint, fingerprint) == 0 ? entry : nullptr;
  for (guint index = 0; found == nullptr && entry->levels != nullptr && index < entry->levels->len;
       index++)
    found = find_within(entry->levels->pdata[index], fingerprint);
  return found;
}

static HopEntry *find_in_list(GListModel *list, const char *fingerprint) {
  HopEntry *found = nullptr;
  for (guint place = 0; found == nullptr && place < g_list_model_get_n_items(list); place++) {
    g_autoptr(HopEntry) entry = g_list_model_get_item(list, place);
    found = find_within(entry, fingerprint);
  }
  return found;
}

HopEntry *hop_library_find(HopLibrary *library, const char *fingerprint) {
  g_return_val_if_fail(fingerprint != nullptr, nullptr);
  HopEntry *found = find_in_list(hop_built_in_packs(), fingerprint);
  return found != nullptr ? found : find_in_list(hop_library_files(library), fingerprint);
}

static char *store(HopLibrary *library, const char *title, GBytes *bytes, GError **error) {
  for (guint place = 0; library->entries != nullptr && place < library->entries->len; place++) {
    const HopEntry *held = library->entries->pdata[place];
    if (held->stamp.size == (gint64)g_bytes_get_size(bytes) && hop_is_stored_at(held->path, bytes))
      return g_strdup(held->path);
  }
  char *path = hop_store(library->folder, title, bytes, error);
  rescan(library);
  return path;
}

char *hop_library_add_level(HopLibrary *library, const HopLevel *level, GError **error) {
  g_autoptr(GBytes) bytes = hop_level_write(level);
  return store(library, level->text[HOP_TEXT_TITLE], bytes, error);
}

char *hop_library_add_file(HopLibrary *library, const char *path, GError **error) {
  g_autoptr(HopFile) file = hop_file_load(path, error);
  if (file == nullptr)
    return nullptr;
  g_autoptr(HopEntry) entry = hop_entry_describe(path, file);
  if (entry->problem != nullptr) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, entry->problem);
    return nullptr;
  }
  return store(library, entry->title, file->bytes, error);
}

bool hop_library_holds(HopLibrary *library, const HopEntry *entry) {
  g_autoptr(GFile) file = g_file_new_for_path(entry->path);
  g_autoptr(GFile) folder = g_file_new_for_path(library->folder);
  return !entry->built_in && *entry->path != '\0' && g_file_has_prefix(file, folder);
}

bool hop_library_remove(HopLibrary *library, HopEntry *entry, GError **error) {
  if (entry->number != 0 || !hop_library_holds(library, entry)) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                _("“%s” is not one of the library’s files"), entry->title);
    return false;
  }
  g_autoptr(GFile) file = g_file_new_for_path(entry->path);
  bool removed = g_file_trash(file, nullptr, error);
  rescan(library);
  return removed;
}
