/* Turns notes into samples: a few decaying sine partials, or filtered noise, to a note. */
#pragma once

#include <glib.h>

constexpr int HOP_SAMPLE_RATE = 48000;

typedef struct {
  float left, right;
} HopSample;

typedef enum {
  HOP_TIMBRE_PURE,
  HOP_TIMBRE_MALLET,
  HOP_TIMBRE_BELL,
  HOP_TIMBRE_FLUTE,
  HOP_TIMBRE_KEYS,
  HOP_TIMBRE_PAD,
  HOP_TIMBRE_BASS,
  HOP_TIMBRE_TWANG,
  HOP_TIMBRE_MOTOR,
  HOP_TIMBRE_PUFF, /* Noise, like the next: its pitch is the middle of its band. */
  HOP_TIMBRE_WIND,
  HOP_TIMBRE_COUNT,
} HopTimbre;

typedef struct {
  HopTimbre timbre;
  float delay, length; /* In seconds. */
  float pitch;         /* In semitones, where 60 is middle C. */
  float gain;
  float glide; /* Semitones to rise by over its length. */
  float pan;   /* From -1, left, to 1. */
} HopNote;

constexpr int HOP_PARTIALS = 4;
constexpr int HOP_VOICES = 48;

typedef struct {
  HopNote note;
  int age; /* In samples; negative until it starts. */
  guint32 phase[HOP_PARTIALS];
  float level[HOP_PARTIALS];
  float low, band; /* The noise filter. */
} HopVoice;

/* Zeroed, it is silent. */
typedef struct {
  HopVoice voices[HOP_VOICES];
  int voice_count;
  guint32 noise;
} HopSynth;

/* With every voice busy the note is dropped, since cutting another short would click. */
void hop_synth_play(HopSynth *synth, HopNote note);

/* Adds the next `count` samples to `out`. */
void hop_synth_render(HopSynth *synth, HopSample *out, int count);
