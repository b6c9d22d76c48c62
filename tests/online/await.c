#include "online/await.h"

static GAsyncResult *ended;

static void on_done(GObject *source, GAsyncResult *result, gpointer data) {
  ended = g_object_ref(result);
}

HopThen await_then(void) {
  return (HopThen){.done = on_done};
}

gpointer await(GError **error) {
  while (ended == nullptr)
    g_main_context_iteration(nullptr, TRUE);
  g_autoptr(GAsyncResult) result = g_steal_pointer(&ended);
  return hop_client_finish(result, error);
}
