#include "edit/origin.h"

#include "format/write.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* A program that writes in place gets this long to finish. */
constexpr int SETTLING_MS = 150;

struct _HopOrigin {
  GObject parent_instance;
  char *path;
  HopStamp stamp, announced;
  GVariant *slot;
  GFileMonitor *monitor;
  guint settling_timer;
};

G_DEFINE_FINAL_TYPE(HopOrigin, hop_origin, G_TYPE_OBJECT)

static guint overtaken_signal;

static void move_slot(HopOrigin *self, const HopPack *pack, guint index) {
  g_autoptr(GVariant) slot = hop_slot_new(pack, index);
  hop_origin_set_slot(self, slot);
}

/* True if only the rest of the pack has changed. */
static bool follow_pack(HopOrigin *self) {
  g_autoptr(HopFile) file = self->slot != nullptr ? hop_file_load(self->path, nullptr) : nullptr;
  guint index;
  if (file == nullptr || file->pack == nullptr ||
      hop_slot_find(self->slot, file->pack, &index) != HOP_SLOT_INTACT)
    return false;
  move_slot(self, file->pack, index);
  self->stamp = file->stamp;
  return true;
}

static void look_at_file(gpointer data) {
  HopOrigin *self = data;
  self->settling_timer = 0;
  HopStamp now = hop_stamp(self->path);
  if (hop_stamp_equal(now, self->stamp) || hop_stamp_equal(now, self->announced))
    return;
  self->announced = now;
  if (!follow_pack(self))
    g_signal_emit(self, overtaken_signal, 0);
}

static void on_file_event(HopOrigin *self) {
  g_clear_handle_id(&self->settling_timer, g_source_remove);
  self->settling_timer = g_timeout_add_once(SETTLING_MS, look_at_file, self);
}

static void stop_watching(HopOrigin *self) {
  if (self->monitor != nullptr)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  g_clear_handle_id(&self->settling_timer, g_source_remove);
}

static void attach(HopOrigin *self, const char *path, HopStamp stamp) {
  stop_watching(self);
  char *copy = g_strdup(path);
  g_free(self->path);
  self->path = copy;
  self->stamp = self->announced = stamp;
  if (copy == nullptr)
    return;
  /* Writes through a link happen at its target. */
  g_autofree char *target = realpath(copy, nullptr);
  g_autoptr(GFile) file = g_file_new_for_path(target != nullptr ? target : copy);
  self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, nullptr, nullptr);
  if (self->monitor != nullptr)
    g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_file_event), self,
                            G_CONNECT_SWAPPED);
  on_file_event(self);
}

static void finalize(GObject *object) {
  HopOrigin *self = HOP_ORIGIN(object);
  stop_watching(self);
  g_free(self->path);
  g_clear_pointer(&self->slot, g_variant_unref);
  G_OBJECT_CLASS(hop_origin_parent_class)->finalize(object);
}

static void hop_origin_class_init(HopOriginClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  overtaken_signal = g_signal_new("overtaken", HOP_TYPE_ORIGIN, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 0);
}

static void hop_origin_init(HopOrigin *self) {}

HopOrigin *hop_origin_new(const char *path, HopStamp stamp) {
  HopOrigin *self = g_object_new(HOP_TYPE_ORIGIN, nullptr);
  attach(self, path, stamp);
  return self;
}

const char *hop_origin_path(HopOrigin *self) {
  return self->path;
}

HopStamp hop_origin_stamp(HopOrigin *self) {
  return self->stamp;
}

void hop_origin_set_slot(HopOrigin *self, GVariant *slot) {
  g_clear_pointer(&self->slot, g_variant_unref);
  self->slot = slot != nullptr ? g_variant_ref(slot) : nullptr;
}

GVariant *hop_origin_slot(HopOrigin *self) {
  return self->slot;
}

gint hop_origin_find_level(HopOrigin *self, const HopFile *file) {
  if (self->slot == nullptr || file->pack == nullptr)
    return file->level != nullptr ? 0 : HOP_NO_LEVEL;
  guint index;
  return hop_slot_find(self->slot, file->pack, &index) != HOP_SLOT_GONE ? (gint)index
                                                                        : HOP_NO_LEVEL;
}

static bool save_into_pack(HopOrigin *self, const HopLevel *level, bool overwrites,
                           GError **error) {
  g_autoptr(HopFile) file = hop_file_load(self->path, error);
  if (file == nullptr)
    return false;
  if (file->pack == nullptr) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("The file is no longer a pack that can be read. Mend it, or use Save As."));
    return false;
  }
  guint index;
  HopSlotState state = hop_slot_find(self->slot, file->pack, &index);
  if (state == HOP_SLOT_CHANGED && !overwrites) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, _("Another program has changed it"));
    return false;
  }
  if (state != HOP_SLOT_GONE)
    g_ptr_array_remove_index(file->pack->levels, index);
  g_ptr_array_insert(file->pack->levels, (gint)index, hop_level_copy(level));
  g_autoptr(GBytes) bytes = hop_pack_write_checked(file->pack, error);
  HopStamp saved;
  if (bytes == nullptr || !hop_save_document(self->path, bytes, &file->stamp, &saved, error))
    return false;
  move_slot(self, file->pack, index);
  attach(self, self->path, saved);
  return true;
}

static bool save_alone(HopOrigin *self, const HopLevel *level, const char *path, GError **error) {
  const HopStamp *expected = path == nullptr ? &self->stamp : nullptr;
  const char *destination = path != nullptr ? path : self->path;
  g_autoptr(GBytes) bytes = hop_level_write(level);
  HopStamp saved;
  if (!hop_save_document(destination, bytes, expected, &saved, error))
    return false;
  hop_origin_set_slot(self, nullptr);
  attach(self, destination, saved);
  return true;
}

/* By any name, as a level saved over its own pack would take the place of all the others. */
static bool means_the_pack(HopOrigin *self, const char *path) {
  HopStamp pack = self->slot != nullptr ? hop_stamp(self->path) : (HopStamp){};
  return !hop_stamp_equal(pack, (HopStamp){}) &&
         (path == nullptr || hop_stamp_equal(pack, hop_stamp(path)));
}

bool hop_origin_save(HopOrigin *self, HopDocument *document, const char *path, GError **error) {
  const HopLevel *level = hop_document_level(document);
  if (means_the_pack(self, path) ? !save_into_pack(self, level, path != nullptr, error)
                                 : !save_alone(self, level, path, error))
    return false;
  hop_document_set_saved(document, true);
  return true;
}
