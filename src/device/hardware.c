#include "device/hardware.h"

#include "engine/program.h"

#include <gmodule.h>

static gpointer load(gpointer unused) {
  g_autofree char *folder = hop_program_module_folder();
  g_autofree char *path = g_build_filename(folder, "libhopwright-sdl.so", nullptr);
  GModule *module = g_module_open(path, G_MODULE_BIND_LOCAL);
  gpointer hardware = nullptr;
  if (module == nullptr || !g_module_symbol(module, "hop_sdl_hardware", &hardware))
    g_warning("There will be no sound and no gamepads: %s", g_module_error());
  return hardware;
}

const HopHardware *hop_hardware(void) {
  static GOnce once = G_ONCE_INIT;
  return g_once(&once, load, nullptr);
}
