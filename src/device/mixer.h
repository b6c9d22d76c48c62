/* Adds effects and music together at their volumes. It knows nothing of devices or threads. */
#pragma once

#include "device/music.h"

typedef struct {
  float wanted; /* Set this: `now` follows it smoothly. */
  float now;
} HopFader;

/* Zeroed, it is silent. */
typedef struct {
  HopSynth effects;
  HopMusic music; /* Plays while its fader is up. */
  HopFader effects_fader, music_fader;
} HopMixer;

bool hop_mixer_is_silent(const HopMixer *mixer);
/* Drops what is sounding, for when nobody can hear it. */
void hop_mixer_hush(HopMixer *mixer);

/* Writes `count` pairs of left and right. */
void hop_mixer_render(HopMixer *mixer, gint16 *out, int count);
