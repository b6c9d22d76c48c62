#include "device/sdl/subsystem.h"

#include <alsa/asoundlib.h>
#include <glib.h>

G_LOCK_DEFINE_STATIC(subsystems);

static void log_sdl(void *data, int category, SDL_LogPriority priority, const char *message) {
  g_debug("SDL: %s", message);
}

/* ALSA prints a page of errors on a machine with no sound card. */
static void log_alsa(const char *file, int line, const char *function, int code, const char *format,
                     ...) {
  g_debug("ALSA: %s failed", function);
}

bool hop_sdl_start(Uint32 subsystem) {
  G_LOCK(subsystems);
  SDL_LogSetOutputFunction(log_sdl, nullptr);
  snd_lib_error_set_handler(log_alsa);
  /* Otherwise Ctrl+C becomes an SDL event that nobody reads. */
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  /* SDL has no window here, so it never has the focus. */
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  SDL_SetHint(SDL_HINT_APP_NAME, "Hopwright");
  bool started = SDL_InitSubSystem(subsystem) == 0;
  if (!started) {
    g_debug("SDL: %s", SDL_GetError());
    SDL_TLSCleanup();
  }
  G_UNLOCK(subsystems);
  return started;
}

void hop_sdl_stop(Uint32 subsystem) {
  G_LOCK(subsystems);
  SDL_QuitSubSystem(subsystem);
  SDL_TLSCleanup();
  G_UNLOCK(subsystems);
}
