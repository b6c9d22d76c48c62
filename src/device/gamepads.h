/* All gamepads as one, plugged in at any time. */
#pragma once

#include <glib.h>

typedef enum {
  HOP_PAD_LEFT, /* The four directions come from the cross and the left stick alike. */
  HOP_PAD_RIGHT,
  HOP_PAD_UP,
  HOP_PAD_DOWN,
  HOP_PAD_A, /* The bottom face button; then the right, the left and the top one. */
  HOP_PAD_B,
  HOP_PAD_X,
  HOP_PAD_Y,
  HOP_PAD_LEFT_SHOULDER, /* Or the trigger behind it. */
  HOP_PAD_RIGHT_SHOULDER,
  HOP_PAD_BACK,
  HOP_PAD_START,
  HOP_PAD_CONNECTED, /* "Pressed" while any gamepad is plugged in. */
  HOP_PAD_BUTTON_COUNT,
} HopPadButton;

/* Presses and releases of a button alternate, with no repeat. Unplugging releases what was held.
 * They arrive whichever program has the focus, so pass over them while no window is active. */
typedef void (*HopPadFunc)(HopPadButton button, bool pressed, gpointer data);

typedef struct HopGamepads HopGamepads;

/* One to a process. It returns at once, and calls `func` in the thread-default main context. */
HopGamepads *hop_gamepads_new(HopPadFunc func, gpointer data);
void hop_gamepads_free(HopGamepads *gamepads);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopGamepads, hop_gamepads_free)
