#include "edit/draft.h"

#include "format/write.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

constexpr int DELAY_MS = 700;
#define LEVEL_FILE "level.hop.json"
#define ORIGIN_FILE "origin"
/* The path, as bytes, its stamp, and any slot. */
#define ORIGIN_TYPE "(^aytxxm@" HOP_SLOT_TYPE ")"

struct _HopDraft {
  GObject parent_instance;
  HopDocument *document;
  HopOrigin *origin;
  GThreadPool *writer;
  guint timer;
  bool is_written, is_discarded, has_failed;

  /* The writer's, while it has work. */
  char *folder;
  int lock;
};

G_DEFINE_FINAL_TYPE(HopDraft, hop_draft, G_TYPE_OBJECT)

static guint failed_signal;

static char *drafts_folder(void) {
  return g_build_filename(g_get_user_state_dir(), "hopwright", "drafts", nullptr);
}

static int lock_folder(const char *folder) {
  int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
    close(descriptor);
    return -1;
  }
  return descriptor;
}

static void remove_folder(const char *folder) {
  g_autoptr(GDir) listing = g_dir_open(folder, 0, nullptr);
  for (const char *name; listing != nullptr && (name = g_dir_read_name(listing)) != nullptr;) {
    g_autofree char *path = g_build_filename(folder, name, nullptr);
    g_unlink(path);
  }
  g_rmdir(folder);
}

void hop_stray_free(HopStray *stray) {
  if (stray->lock >= 0)
    close(stray->lock);
  g_free(stray->folder);
  g_clear_pointer(&stray->level, hop_level_free);
  g_free(stray->path);
  g_clear_pointer(&stray->slot, g_variant_unref);
  g_date_time_unref(stray->written);
  g_free(stray);
}

void hop_stray_discard(const HopStray *stray) {
  remove_folder(stray->folder);
}

static void read_origin(HopStray *stray) {
  g_autofree char *path = g_build_filename(stray->folder, ORIGIN_FILE, nullptr);
  g_autofree char *text = nullptr;
  if (!g_file_get_contents(path, &text, nullptr, nullptr))
    return;
  g_autoptr(GVariant) origin =
      g_variant_parse(G_VARIANT_TYPE("(aytxxm" HOP_SLOT_TYPE ")"), text, nullptr, nullptr, nullptr);
  if (origin != nullptr)
    g_variant_get(origin, ORIGIN_TYPE, &stray->path, &stray->stamp.inode, &stray->stamp.size,
                  &stray->stamp.modified_ns, &stray->slot);
  if (stray->path != nullptr && *stray->path == '\0')
    g_clear_pointer(&stray->path, g_free);
}

/* A draft that cannot be read, perhaps because a newer Hopwright wrote it, is left alone. */
static HopStray *claim(const char *folder) {
  g_autofree char *path = g_build_filename(folder, LEVEL_FILE, nullptr);
  int lock = g_file_test(path, G_FILE_TEST_EXISTS) ? lock_folder(folder) : -1;
  if (lock < 0)
    return nullptr;
  g_autoptr(HopFile) file = hop_file_load(path, nullptr);
  if (file == nullptr || file->level == nullptr) {
    close(lock);
    return nullptr;
  }
  HopStray *stray = g_new0(HopStray, 1);
  *stray =
      (HopStray){g_strdup(folder), lock, g_steal_pointer(&file->level),
                 .written = g_date_time_new_from_unix_local(file->stamp.modified_ns / 1000000000)};
  read_origin(stray);
  return stray;
}

static int newest_first(gconstpointer a, gconstpointer b) {
  return g_date_time_compare((*(HopStray *const *)b)->written, (*(HopStray *const *)a)->written);
}

GPtrArray *hop_strays_find(void) {
  GPtrArray *strays = g_ptr_array_new_with_free_func((GDestroyNotify)hop_stray_free);
  g_autofree char *drafts = drafts_folder();
  g_autoptr(GDir) listing = g_dir_open(drafts, 0, nullptr);
  for (const char *name; listing != nullptr && (name = g_dir_read_name(listing)) != nullptr;) {
    g_autofree char *folder = g_build_filename(drafts, name, nullptr);
    HopStray *stray = claim(folder);
    if (stray != nullptr)
      g_ptr_array_add(strays, stray);
  }
  g_ptr_array_sort(strays, newest_first);
  return strays;
}

/* A level to write, or none to remove the draft. */
typedef struct {
  HopLevel *level;
  char *origin;
  GWeakRef draft;
  GError *error;
} Order;

static bool write_part(HopDraft *self, const char *name, GBytes *bytes, GError **error) {
  g_autofree char *path = g_build_filename(self->folder, name, nullptr);
  return hop_save(path, bytes, nullptr, nullptr, error);
}

static void write_draft(HopDraft *self, Order *order) {
  /* If there is no folder to be had, the first write says so. */
  g_mkdir_with_parents(self->folder, 0700);
  if (self->lock < 0)
    self->lock = lock_folder(self->folder);
  g_autoptr(GBytes) origin = g_bytes_new(order->origin, strlen(order->origin));
  g_autoptr(GBytes) level = hop_level_write(order->level);
  if (write_part(self, ORIGIN_FILE, origin, &order->error))
    write_part(self, LEVEL_FILE, level, &order->error);
}

static void report(gpointer data) {
  g_autofree Order *order = data;
  g_autoptr(HopDraft) self = g_weak_ref_get(&order->draft);
  if (self != nullptr) {
    if (order->error != nullptr && !self->has_failed)
      g_signal_emit(self, failed_signal, 0, order->error->message);
    self->has_failed = order->error != nullptr;
  }
  g_weak_ref_clear(&order->draft);
  g_clear_error(&order->error);
}

static void unlock(HopDraft *self) {
  if (self->lock >= 0)
    close(self->lock);
  self->lock = -1;
}

static void carry_out(gpointer data, gpointer draft) {
  Order *order = data;
  HopDraft *self = draft;
  if (order->level != nullptr) {
    write_draft(self, order);
    hop_level_free(order->level);
    g_free(order->origin);
  } else {
    remove_folder(self->folder);
    unlock(self);
  }
  g_idle_add_once(report, order);
}

static bool has_unsaved_work(HopDraft *self) {
  return !self->is_discarded && hop_document_is_modified(self->document);
}

/* Makes the disk agree with the document. */
static void bring_up_to_date(HopDraft *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  if (!has_unsaved_work(self) && !self->is_written)
    return;
  Order *order = g_new0(Order, 1);
  g_weak_ref_init(&order->draft, self);
  self->is_written = has_unsaved_work(self);
  if (self->is_written) {
    const char *path = hop_origin_path(self->origin);
    HopStamp stamp = hop_origin_stamp(self->origin);
    g_autoptr(GVariant) origin = g_variant_ref_sink(
        g_variant_new(ORIGIN_TYPE, path != nullptr ? path : "", stamp.inode, stamp.size,
                      stamp.modified_ns, hop_origin_slot(self->origin)));
    order->origin = g_variant_print(origin, FALSE);
    order->level = hop_level_copy(hop_document_level(self->document));
  }
  g_thread_pool_push(self->writer, order, nullptr);
}

static void on_timer(gpointer data) {
  HopDraft *self = data;
  self->timer = 0;
  bring_up_to_date(self);
}

static void on_changed(HopDraft *self) {
  if (!has_unsaved_work(self))
    bring_up_to_date(self);
  else if (self->timer == 0)
    self->timer = g_timeout_add_once(DELAY_MS, on_timer, self);
}

HopDraft *hop_draft_new(HopDocument *document, HopOrigin *origin, HopStray *stray) {
  HopDraft *self = g_object_new(HOP_TYPE_DRAFT, nullptr);
  self->document = g_object_ref(document);
  self->origin = g_object_ref(origin);
  self->writer = g_thread_pool_new(carry_out, self, 1, FALSE, nullptr);
  if (stray != nullptr) {
    self->folder = g_strdup(stray->folder);
    self->lock = stray->lock;
    stray->lock = -1;
    self->is_written = true;
  } else {
    g_autofree char *drafts = drafts_folder();
    g_autofree char *name = g_uuid_string_random();
    self->folder = g_build_filename(drafts, name, nullptr);
  }
  g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  on_changed(self);
  return self;
}

void hop_draft_discard(HopDraft *self) {
  self->is_discarded = true;
  bring_up_to_date(self);
}

static void dispose(GObject *object) {
  HopDraft *self = HOP_DRAFT(object);
  if (self->writer != nullptr) {
    if (self->timer != 0)
      bring_up_to_date(self);
    g_thread_pool_free(g_steal_pointer(&self->writer), FALSE, TRUE);
    unlock(self);
    g_clear_pointer(&self->folder, g_free);
    g_clear_object(&self->document);
    g_clear_object(&self->origin);
  }
  G_OBJECT_CLASS(hop_draft_parent_class)->dispose(object);
}

static void hop_draft_class_init(HopDraftClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  failed_signal = g_signal_new("failed", HOP_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                               nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hop_draft_init(HopDraft *self) {
  self->lock = -1;
}
