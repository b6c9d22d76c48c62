/* The music loop: 32 bars of melody, chords, bass and a shaker. */
#pragma once

#include "device/synth.h"

constexpr int HOP_MUSIC_TEMPO = 108; /* Beats a minute. */
/* An eighth note, in samples. */
constexpr int HOP_MUSIC_STEP = HOP_SAMPLE_RATE * 30 / HOP_MUSIC_TEMPO;
constexpr int HOP_MUSIC_STEPS = 32 * 8;

/* Zeroed, it stands at the start. */
typedef struct {
  HopSynth synth;
  int step, until_step;
  HopSample echo[HOP_MUSIC_STEP / 2], echo_tone;
  int echo_at;
} HopMusic;

/* Writes the next `count` samples to `out`, which is zeroed. */
void hop_music_render(HopMusic *music, HopSample *out, int count);
