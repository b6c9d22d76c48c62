/* SDL offers nothing to wait on, so this polls it. */
#include "device/sdl/pads.h"

#include "device/gamepads.h"
#include "device/sdl/subsystem.h"
#include "engine/rules.h"

constexpr GTimeSpan POLL_WITH_PAD = 5 * G_TIME_SPAN_MILLISECOND;
constexpr GTimeSpan POLL_FOR_PAD = 500 * G_TIME_SPAN_MILLISECOND;
/* Apart, so that a stick held near the edge does not chatter. */
constexpr int PRESS_AT = 15000;
constexpr int RELEASE_AT = 10000;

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

static void pad_free(gpointer data) {
  SDL_GameControllerClose(((Pad *)data)->controller);
  g_free(data);
}

static void plug_in(GHashTable *pads, int device) {
  gpointer id = GINT_TO_POINTER(SDL_JoystickGetDeviceInstanceID(device));
  if (g_hash_table_contains(pads, id))
    return;
  Pad pad = {SDL_GameControllerOpen(device)};
  if (pad.controller != nullptr)
    g_hash_table_insert(pads, id, g_memdup2(&pad, sizeof pad));
}

static void set_bit(guint *bits, HopPadButton button, bool on) {
  *bits = on ? *bits | HOP_BIT(button) : *bits & ~HOP_BIT(button);
}

static void press(Pad *pad, const SDL_ControllerButtonEvent *event) {
  for (gsize i = 0; pad != nullptr && i < G_N_ELEMENTS(buttons); i++) {
    if (buttons[i].from == event->button)
      set_bit(&pad->by_button, buttons[i].to, event->state == SDL_PRESSED);
  }
}

static void lean(Pad *pad, const SDL_ControllerAxisEvent *event) {
  for (gsize i = 0; pad != nullptr && i < G_N_ELEMENTS(axes); i++) {
    int edge = pad->by_axis & HOP_BIT(axes[i].to) ? RELEASE_AT : PRESS_AT;
    if (axes[i].from == event->axis)
      set_bit(&pad->by_axis, axes[i].to, event->value * axes[i].sign > edge);
  }
}

static Pad *find_pad(GHashTable *pads, SDL_JoystickID id) {
  return g_hash_table_lookup(pads, GINT_TO_POINTER(id));
}

static void take_event(GHashTable *pads, const SDL_Event *event) {
  switch (event->type) {
  case SDL_CONTROLLERDEVICEADDED:
    plug_in(pads, event->cdevice.which);
    break;
  case SDL_CONTROLLERDEVICEREMOVED:
    g_hash_table_remove(pads, GINT_TO_POINTER(event->cdevice.which));
    break;
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    press(find_pad(pads, event->cbutton.which), &event->cbutton);
    break;
  case SDL_CONTROLLERAXISMOTION:
    lean(find_pad(pads, event->caxis.which), &event->caxis);
    break;
  default:
    break;
  }
}

static guint held_on_any(GHashTable *pads) {
  guint held = 0;
  GHashTableIter each;
  g_hash_table_iter_init(&each, pads);
  for (Pad *pad; g_hash_table_iter_next(&each, nullptr, (gpointer *)&pad);)
    held |= HOP_BIT(HOP_PAD_CONNECTED) | pad->by_button | pad->by_axis;
  return held;
}

void hop_sdl_watch_pads(HopHeldFunc func, gpointer data, GAsyncQueue *stop) {
  if (!hop_sdl_start(SDL_INIT_GAMECONTROLLER))
    return;
  GHashTable *pads =
      g_hash_table_new_full(nullptr, nullptr, nullptr, pad_free); /* By SDL_JoystickID. */
  guint held = 0;
  do {
    SDL_PumpEvents();
    for (SDL_Event event;
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
      take_event(pads, &event);
      guint before = held;
      held = held_on_any(pads);
      if (held != before)
        func(held, data);
    }
  } while (!g_async_queue_timeout_pop(stop, held != 0 ? POLL_WITH_PAD : POLL_FOR_PAD));
  g_hash_table_unref(pads);
  hop_sdl_stop(SDL_INIT_GAMECONTROLLER);
}
