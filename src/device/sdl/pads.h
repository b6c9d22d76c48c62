#pragma once

#include "device/hardware.h"

void hop_sdl_watch_pads(HopHeldFunc func, gpointer data, GAsyncQueue *stop);
