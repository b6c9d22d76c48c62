/* All that needs SDL. It is a module, loaded by the threads that use it, since SDL brings thirty
 * libraries with it that the window should not wait for. */
#pragma once

#include <glib.h>

/* Fills `size` bytes with pairs of 16-bit samples. Called on a thread of SDL's. */
typedef void (*HopFillFunc)(void *data, guint8 *buffer, int size);
/* `held` has the HOP_BIT of each HopPadButton that is down on any gamepad. */
typedef void (*HopHeldFunc)(guint held, gpointer data);

typedef struct {
  guint (*open_speaker)(HopFillFunc fill, void *data); /* 0 if there is none. */
  void (*close_speaker)(guint speaker);
  /* Tells `func` of each change, and returns once anything is pushed to `stop`. */
  void (*watch_pads)(HopHeldFunc func, gpointer data, GAsyncQueue *stop);
} HopHardware;

/* The module's one export. */
extern const HopHardware hop_sdl_hardware;

/* nullptr, after a warning, if the module is not installed. */
const HopHardware *hop_hardware(void);
