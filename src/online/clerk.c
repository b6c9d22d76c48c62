#include "online/clerk.h"

#include "online/log.h"

#include <glib/gi18n.h>

struct HopClerk {
  HopRecords *records;
  HopEntered entered;
  GThread *thread;

  GMutex lock; /* Of what follows. */
  GCond change;
  GPtrArray *runs, *data;
  bool is_closing;
};

void hop_log_damage(HopRecords *records) {
  g_autofree char *path = hop_records_take_set_aside(records);
  if (path != nullptr)
    hop_log(_("The records were damaged, and have been moved to “%s”"), path);
}

/* False once there is no more to do. */
static bool enter_batch(HopClerk *clerk) {
  g_mutex_lock(&clerk->lock);
  while (clerk->runs->len == 0 && !clerk->is_closing)
    g_cond_wait(&clerk->change, &clerk->lock);
  gsize count;
  g_autofree HopCandidate **runs = (HopCandidate **)g_ptr_array_steal(clerk->runs, &count);
  g_autofree gpointer *data = g_ptr_array_steal(clerk->data, nullptr);
  g_mutex_unlock(&clerk->lock);
  if (count == 0)
    return false;

  g_autoptr(GError) error = nullptr;
  hop_records_enter(clerk->records, runs, count, &error);
  hop_log_damage(clerk->records);
  for (gsize index = 0; index < count; index++)
    clerk->entered(data[index], error);
  return true;
}

static gpointer work(gpointer clerk) {
  while (enter_batch(clerk)) {
  }
  return nullptr;
}

HopClerk *hop_clerk_new(const char *path, HopEntered entered) {
  HopClerk *clerk = g_new(HopClerk, 1);
  *clerk = (HopClerk){hop_records_new_logged(path), entered, .runs = g_ptr_array_new(),
                      .data = g_ptr_array_new()};
  g_mutex_init(&clerk->lock);
  g_cond_init(&clerk->change);
  clerk->thread = g_thread_new("clerk", work, clerk);
  return clerk;
}

void hop_clerk_free(HopClerk *clerk) {
  g_mutex_lock(&clerk->lock);
  clerk->is_closing = true;
  g_cond_signal(&clerk->change);
  g_mutex_unlock(&clerk->lock);
  g_thread_join(clerk->thread);
  g_mutex_clear(&clerk->lock);
  g_cond_clear(&clerk->change);
  g_ptr_array_unref(clerk->runs);
  g_ptr_array_unref(clerk->data);
  hop_records_free(clerk->records);
  g_free(clerk);
}

void hop_clerk_hand_in(HopClerk *clerk, HopCandidate *run, gpointer data) {
  g_mutex_lock(&clerk->lock);
  g_ptr_array_add(clerk->runs, run);
  g_ptr_array_add(clerk->data, data);
  g_cond_signal(&clerk->change);
  g_mutex_unlock(&clerk->lock);
}
