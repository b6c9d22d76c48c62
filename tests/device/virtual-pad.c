/* A gamepad for tests, to link or to load with LD_PRELOAD. It obeys the lines that are appended to
 * the file named by HOP_TEST_PAD, one each time the program polls SDL, so that none is missed:
 *
 *   attach    detach    down a    up dpleft    axis leftx -32000
 *
 * Buttons and axes have SDL's names. Commands go to the pad that was attached last. */
#ifndef _GNU_SOURCE /* Some builds of SDL define it. */
#define _GNU_SOURCE
#endif
#include <SDL.h>
#include <dlfcn.h>

static SDL_Joystick *pads[4];
static int pad_count;

static void attach(void) {
  int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                         SDL_CONTROLLER_BUTTON_MAX, 0);
  pads[pad_count++] = SDL_JoystickOpen(device);
}

static void detach(void) {
  SDL_Joystick *pad = pads[--pad_count];
  for (int device = 0; device < SDL_NumJoysticks(); device++) {
    if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad))
      SDL_JoystickDetachVirtual(device);
  }
  SDL_JoystickClose(pad);
}

static void obey(const char *line) {
  char verb[16] = "", name[32] = "";
  int used = 0;
  sscanf(line, "%15s %31s%n", verb, name, &used);
  if (strcmp(verb, "attach") == 0 && pad_count < (int)SDL_arraysize(pads))
    attach();
  else if (pad_count == 0)
    abort();
  else if (strcmp(verb, "detach") == 0)
    detach();
  else if (strcmp(verb, "axis") == 0)
    SDL_JoystickSetVirtualAxis(pads[pad_count - 1], SDL_GameControllerGetAxisFromString(name),
                               (Sint16)strtol(line + used, nullptr, 10));
  else
    SDL_JoystickSetVirtualButton(pads[pad_count - 1], SDL_GameControllerGetButtonFromString(name),
                                 strcmp(verb, "down") == 0);
}

static void obey_next_line(void) {
  static long done;
  const char *path = getenv("HOP_TEST_PAD");
  FILE *script = path != nullptr ? fopen(path, "r") : nullptr;
  if (script == nullptr)
    return;
  char line[80];
  if (fseek(script, done, SEEK_SET) == 0 && fgets(line, sizeof line, script) != nullptr &&
      strchr(line, '\n') != nullptr) {
    done = ftell(script);
    obey(line);
  }
  fclose(script);
}

void SDL_PumpEvents(void) {
  obey_next_line();
  void (*pump)(void) = (void (*)(void))dlsym(RTLD_NEXT, "SDL_PumpEvents");
  pump();
}
