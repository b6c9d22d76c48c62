#include "device/sdl/pads.h"
#include "device/sdl/subsystem.h"
#include "device/synth.h"

constexpr int BUFFER_SAMPLES = 512;

static guint open_speaker(HopFillFunc fill, void *data) {
  if (!hop_sdl_start(SDL_INIT_AUDIO))
    return 0;
  SDL_AudioSpec wanted = {.freq = HOP_SAMPLE_RATE,
                          .format = AUDIO_S16SYS,
                          .channels = 2,
                          .samples = BUFFER_SAMPLES,
                          .callback = fill,
                          .userdata = data};
  SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device != 0)
    SDL_PauseAudioDevice(device, 0);
  else
    hop_sdl_stop(SDL_INIT_AUDIO);
  return device;
}

static void close_speaker(guint speaker) {
  SDL_CloseAudioDevice(speaker);
  hop_sdl_stop(SDL_INIT_AUDIO);
}

const HopHardware hop_sdl_hardware = {open_speaker, close_speaker, hop_sdl_watch_pads};
