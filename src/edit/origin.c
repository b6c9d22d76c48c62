#include "edit/origin.h"

#include "format/write.h"

#include <stdlib.h>

/* A program that writes in place gets this long to finish. */
#define SETTLING_MS 150

struct _HopOrigin {
  GObject parent_instance;
  char *path;
  HopStamp stamp, announced;
  GFileMonitor *monitor;
  guint settling_timer;
};

G_DEFINE_FINAL_TYPE(HopOrigin, hop_origin, G_TYPE_OBJECT)

static guint overtaken_signal;

static void look_at_file(gpointer data) {
  HopOrigin *self = data;
  self->settling_timer = 0;
  HopStamp now = hop_stamp(self->path);
  if (hop_stamp_equal(now, self->stamp) || hop_stamp_equal(now, self->announced))
    return;
  self->announced = now;
  g_signal_emit(self, overtaken_signal, 0);
}

static void on_file_event(HopOrigin *self) {
  g_clear_handle_id(&self->settling_timer, g_source_remove);
  self->settling_timer = g_timeout_add_once(SETTLING_MS, look_at_file, self);
}

static void stop_watching(HopOrigin *self) {
  if (self->monitor != NULL)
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
  if (copy == NULL)
    return;
  /* Writes through a link happen at its target. */
  g_autofree char *target = realpath(copy, NULL);
  g_autoptr(GFile) file = g_file_new_for_path(target != NULL ? target : copy);
  self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_file_event), self,
                            G_CONNECT_SWAPPED);
  on_file_event(self);
}

static void finalize(GObject *object) {
  HopOrigin *self = HOP_ORIGIN(object);
  stop_watching(self);
  g_free(self->path);
  G_OBJECT_CLASS(hop_origin_parent_class)->finalize(object);
}

static void hop_origin_class_init(HopOriginClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  overtaken_signal = g_signal_new("overtaken", HOP_TYPE_ORIGIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void hop_origin_init(HopOrigin *self) {}

HopOrigin *hop_origin_new(const char *path, HopStamp stamp) {
  HopOrigin *self = g_object_new(HOP_TYPE_ORIGIN, NULL);
  attach(self, path, stamp);
  return self;
}

const char *hop_origin_path(HopOrigin *self) {
  return self->path;
}

HopStamp hop_origin_stamp(HopOrigin *self) {
  return self->stamp;
}

bool hop_origin_save(HopOrigin *self, HopDocument *document, const char *path, GError **error) {
  const HopStamp *expected = path == NULL ? &self->stamp : NULL;
  const char *destination = path != NULL ? path : self->path;
  g_autoptr(GBytes) bytes = hop_level_write(hop_document_level(document));
  HopStamp saved;
  if (!hop_save_document(destination, bytes, expected, &saved, error))
    return false;
  attach(self, destination, saved);
  hop_document_set_saved(document, true);
  return true;
}
