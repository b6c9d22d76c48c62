/* A thread watches the hardware, and wakes the main loop only for news. */
#include "device/gamepads.h"

#include "device/hardware.h"
#include "engine/rules.h"

struct HopGamepads {
  GSource source;
  HopPadFunc func;
  gpointer data;
  guint told; /* What `func` knows to be held. */

  GThread *poller;
  GAsyncQueue *news; /* Each new set of held buttons, plus one: a queue cannot hold zero. */
  GAsyncQueue *stop; /* Anything pushed here ends the poller. */
};

static void send_news(guint held, gpointer data) {
  HopGamepads *gamepads = data;
  g_async_queue_push(gamepads->news, GUINT_TO_POINTER(held + 1));
  g_source_set_ready_time(&gamepads->source, 0);
}

static gpointer poll_pads(gpointer data) {
  HopGamepads *gamepads = data;
  if (hop_hardware() != nullptr)
    hop_hardware()->watch_pads(send_news, gamepads, gamepads->stop);
  return nullptr;
}

static void tell(HopGamepads *gamepads, guint changed, bool pressed) {
  for (int button = 0; button < HOP_PAD_BUTTON_COUNT; button++) {
    if (changed & HOP_BIT(button) && !g_source_is_destroyed(&gamepads->source))
      gamepads->func(button, pressed, gamepads->data);
  }
}

static gboolean deliver(GSource *source, GSourceFunc unused, gpointer unused_data) {
  HopGamepads *gamepads = (HopGamepads *)source;
  g_source_set_ready_time(source, -1);
  for (gpointer news; (news = g_async_queue_try_pop(gamepads->news));) {
    guint before = gamepads->told, held = GPOINTER_TO_UINT(news) - 1;
    gamepads->told = held;
    tell(gamepads, before & ~held, false);
    tell(gamepads, held & ~before, true);
  }
  return G_SOURCE_CONTINUE;
}

static void finalize(GSource *source) {
  g_async_queue_unref(((HopGamepads *)source)->news);
  g_async_queue_unref(((HopGamepads *)source)->stop);
}

HopGamepads *hop_gamepads_new(HopPadFunc func, gpointer data) {
  static GSourceFuncs funcs = {.dispatch = deliver, .finalize = finalize};
  HopGamepads *gamepads = (HopGamepads *)g_source_new(&funcs, sizeof *gamepads);
  gamepads->func = func;
  gamepads->data = data;
  gamepads->news = g_async_queue_new();
  gamepads->stop = g_async_queue_new();
  g_source_attach(&gamepads->source, g_main_context_get_thread_default());
  gamepads->poller = g_thread_new("gamepads", poll_pads, gamepads);
  return gamepads;
}

void hop_gamepads_free(HopGamepads *gamepads) {
  g_async_queue_push(gamepads->stop, gamepads);
  g_thread_join(gamepads->poller);
  g_source_destroy(&gamepads->source);
  g_source_unref(&gamepads->source);
}
