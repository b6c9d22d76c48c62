/* Starts and stops parts of SDL from any thread, which SDL alone does not allow. */
#pragma once

#include <SDL.h>

bool hop_sdl_start(Uint32 subsystem);
/* Ends the calling thread's use of SDL. */
void hop_sdl_stop(Uint32 subsystem);
