/* SDL offers nothing to wait on, so a thread polls it, and wakes the main loop only for news. */
#include "device/gamepads.h"

#include "device/sdl.h"
#include "engine/rules.h"

#define POLL_WITH_PAD (5 * G_TIME_SPAN_MILLISECOND)
#define POLL_FOR_PAD (500 * G_TIME_SPAN_MILLISECOND)
/* Apart, so that a stick held near the edge does not chatter. */
#define PRESS_AT 15000
#define RELEASE_AT 10000

static const struct {
  SDL_GameControllerButton from;
  HopPadButton to;
} buttons[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, HOP_PAD_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, HOP_PAD_RIGHT},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, HOP_PAD_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, HOP_PAD_DOWN},
    {SDL_CONTROLLER_BUTTON_A, HOP_PAD_A},
    {SDL_CONTROLLER_BUTTON_B, HOP_PAD_B},
    {SDL_CONTROLLER_BUTTON_X, HOP_PAD_X},
    {SDL_CONTROLLER_BUTTON_Y, HOP_PAD_Y},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, HOP_PAD_LEFT_SHOULDER},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, HOP_PAD_RIGHT_SHOULDER},
    {SDL_CONTROLLER_BUTTON_BACK, HOP_PAD_BACK},
    {SDL_CONTROLLER_BUTTON_START, HOP_PAD_START},
};

static const struct {
  SDL_GameControllerAxis from;
  int sign;
  HopPadButton to;
} axes[] = {
    {SDL_CONTROLLER_AXIS_LEFTX, -1, HOP_PAD_LEFT},
    {SDL_CONTROLLER_AXIS_LEFTX, 1, HOP_PAD_RIGHT},
    {SDL_CONTROLLER_AXIS_LEFTY, -1, HOP_PAD_UP},
    {SDL_CONTROLLER_AXIS_LEFTY, 1, HOP_PAD_DOWN},
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, HOP_PAD_LEFT_SHOULDER},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, HOP_PAD_RIGHT_SHOULDER},
};

typedef struct {
  SDL_GameController *controller;
  guint by_button, by_axis; /* HOP_BIT of each HopPadButton held. */
} Pad;

struct HopGamepads {
  GSource source;
  HopPadFunc func;
  gpointer data;
  guint told; /* What `func` knows to be held. */

  GThread *poller;
  GAsyncQueue *news; /* Each new value of `held`, plus one: a queue cannot hold zero. */
  GAsyncQueue *stop; /* Anything pushed here ends the poller. */

  /* The poller's own. */
  GHashTable *pads; /* From SDL_JoystickID to Pad. */
  guint held;
};

static void pad_free(gpointer data) {
  SDL_GameControllerClose(((Pad *)data)->controller);
  g_free(data);
}

static void plug_in(HopGamepads *gamepads, int device) {
  gpointer id = GINT_TO_POINTER(SDL_JoystickGetDeviceInstanceID(device));
  if (g_hash_table_contains(gamepads->pads, id))
    return;
  Pad pad = {SDL_GameControllerOpen(device)};
  if (pad.controller != NULL)
    g_hash_table_insert(gamepads->pads, id, g_memdup2(&pad, sizeof pad));
}

static void set_bit(guint *bits, HopPadButton button, bool on) {
  *bits = on ? *bits | HOP_BIT(button) : *bits & ~HOP_BIT(button);
}

static void press(Pad *pad, const SDL_ControllerButtonEvent *event) {
  for (gsize i = 0; pad != NULL && i < G_N_ELEMENTS(buttons); i++) {
    if (buttons[i].from == event->button)
      set_bit(&pad->by_button, buttons[i].to, event->state == SDL_PRESSED);
  }
}

static void lean(Pad *pad, const SDL_ControllerAxisEvent *event) {
  for (gsize i = 0; pad != NULL && i < G_N_ELEMENTS(axes); i++) {
    int edge = pad->by_axis & HOP_BIT(axes[i].to) ? RELEASE_AT : PRESS_AT;
    if (axes[i].from == event->axis)
      set_bit(&pad->by_axis, axes[i].to, event->value * axes[i].sign > edge);
  }
}

static Pad *find_pad(const HopGamepads *gamepads, SDL_JoystickID id) {
  return g_hash_table_lookup(gamepads->pads, GINT_TO_POINTER(id));
}

static void take_event(HopGamepads *gamepads, const SDL_Event *event) {
  switch (event->type) {
  case SDL_CONTROLLERDEVICEADDED:
    plug_in(gamepads, event->cdevice.which);
    break;
  case SDL_CONTROLLERDEVICEREMOVED:
    g_hash_table_remove(gamepads->pads, GINT_TO_POINTER(event->cdevice.which));
    break;
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    press(find_pad(gamepads, event->cbutton.which), &event->cbutton);
    break;
  case SDL_CONTROLLERAXISMOTION:
    lean(find_pad(gamepads, event->caxis.which), &event->caxis);
    break;
  default:
    break;
  }
}

static void send_news(HopGamepads *gamepads) {
  guint held = 0;
  GHashTableIter pads;
  g_hash_table_iter_init(&pads, gamepads->pads);
  for (Pad *pad; g_hash_table_iter_next(&pads, NULL, (gpointer *)&pad);)
    held |= HOP_BIT(HOP_PAD_CONNECTED) | pad->by_button | pad->by_axis;
  if (held == gamepads->held)
    return;
  gamepads->held = held;
  g_async_queue_push(gamepads->news, GUINT_TO_POINTER(held + 1));
  g_source_set_ready_time(&gamepads->source, 0);
}

static gpointer poll_pads(gpointer data) {
  HopGamepads *gamepads = data;
  if (!hop_sdl_start(SDL_INIT_GAMECONTROLLER))
    return NULL;
  gamepads->pads = g_hash_table_new_full(NULL, NULL, NULL, pad_free);
  do {
    SDL_PumpEvents();
    for (SDL_Event event;
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
      take_event(gamepads, &event);
      send_news(gamepads);
    }
  } while (!g_async_queue_timeout_pop(gamepads->stop,
                                      gamepads->held != 0 ? POLL_WITH_PAD : POLL_FOR_PAD));
  g_hash_table_unref(gamepads->pads);
  hop_sdl_stop(SDL_INIT_GAMECONTROLLER);
  return NULL;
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
