/* A test program does not lie where the module is looked for, so it links to it. */
#include "device/hardware.h"

const HopHardware *hop_hardware(void) {
  return &hop_sdl_hardware;
}
