#include "device/synth.h"

#include <math.h>

/* Pitch and loudness are worked out this often, and loudness ramps in between. */
constexpr int STRIDE = 32;
constexpr int SINE_BITS = 12;
constexpr float TURN = 4294967296.0F;

typedef struct {
  float ratio, level;
  float fade; /* Per second, exponential. */
} Partial;

typedef struct {
  float attack, release; /* In seconds. */
  Partial partials[HOP_PARTIALS];
  float vibrato_hz, vibrato_depth;
  bool is_noise;
} Timbre;

static const Timbre timbres[HOP_TIMBRE_COUNT] = {
    [HOP_TIMBRE_PURE] = {0.006, 0.05, {{1, 1, 7}, {2, 0.15, 14}}},
    [HOP_TIMBRE_MALLET] = {0.004, 0.22, {{1, 1, 4}, {2, 0.12, 7}, {4, 0.2, 20}}},
    [HOP_TIMBRE_BELL] = {0.004, 0.3, {{1, 1, 5}, {2, 0.3, 8}, {3, 0.1, 12}, {4.2, 0.06, 22}}},
    [HOP_TIMBRE_FLUTE] = {0.035, 0.12, {{1, 0.7, 0.6}, {2, 0.16, 1}, {3, 0.07, 2}}, 5, 0.1},
    [HOP_TIMBRE_KEYS] = {0.008, 0.12, {{1, 1, 4}, {2, 0.35, 7}, {3, 0.12, 11}}},
    [HOP_TIMBRE_PAD] = {0.25, 0.35, {{1, 0.7, 0.3}, {1.003, 0.3, 0.3}, {2, 0.2, 0.5}}},
    [HOP_TIMBRE_BASS] = {0.01, 0.08, {{1, 1, 2}, {2, 0.5, 4}, {3, 0.22, 7}, {4, 0.08, 10}}},
    [HOP_TIMBRE_TWANG] = {0.005, 0.1, {{1, 1, 4}, {2, 0.4, 6}, {3, 0.2, 9}}, 21, 1.6},
    [HOP_TIMBRE_MOTOR] = {0.08, 0.4, {{1, 1, 1}, {2, 0.6, 1}, {3, 0.3, 1.5}}, 28, 2.5},
    [HOP_TIMBRE_PUFF] = {0.008, 0.04, {{1, 1, 20}}, .is_noise = true},
    [HOP_TIMBRE_WIND] = {0.12, 0.5, {{1, 1, 1}}, .is_noise = true},
};

/* One turn, and its first value again to interpolate toward. */
static const float *sine_table(void) {
  static float table[(1 << SINE_BITS) + 1];
  static gsize filled;
  if (g_once_init_enter(&filled)) {
    for (gsize i = 0; i < G_N_ELEMENTS(table); i++)
      table[i] = (float)sin(2 * G_PI * (double)i / (1 << SINE_BITS));
    g_once_init_leave(&filled, 1);
  }
  return table;
}

void hop_synth_play(HopSynth *synth, HopNote note) {
  if (synth->voice_count < HOP_VOICES)
    synth->voices[synth->voice_count++] = (HopVoice){note, -(int)(note.delay * HOP_SAMPLE_RATE)};
}

static float seconds(int samples) {
  return (float)samples / HOP_SAMPLE_RATE;
}

static float ease(float part) {
  part = CLAMP(part, 0, 1);
  return part * part * (3 - 2 * part);
}

/* Starts and ends at nothing, with no corner that could click. */
static float loudness_at(const HopNote *note, float time) {
  const Timbre *timbre = &timbres[note->timbre];
  return note->gain * ease(time / timbre->attack) *
         ease(1 - (time - note->length) / timbre->release);
}

static float turns_per_sample(const HopNote *note, float time) {
  const Timbre *timbre = &timbres[note->timbre];
  float pitch = note->pitch + note->glide * MIN(time / note->length, 1) +
                timbre->vibrato_depth * sinf(2 * (float)G_PI * timbre->vibrato_hz * time);
  return 440 * exp2f((pitch - 69) / 12) / HOP_SAMPLE_RATE;
}

static void make_sine(guint32 *phase, float turns, float *wave, int count) {
  const float *table = sine_table();
  const guint32 step = (guint32)(turns * TURN), cell = 1U << (32 - SINE_BITS);
  for (int i = 0; i < count; i++, *phase += step) {
    const float *at = table + *phase / cell;
    wave[i] = at[0] + (at[1] - at[0]) * ((float)(*phase % cell) / (float)cell);
  }
}

/* White noise through a state-variable filter, about as loud at any pitch. */
static void make_noise(HopSynth *synth, HopVoice *voice, float turns, float *wave, int count) {
  float tuning = 2 * sinf((float)G_PI * turns), gain = 1 / sqrtf(tuning);
  for (int i = 0; i < count; i++) {
    synth->noise = synth->noise * 1664525 + 1013904223;
    float white = (float)synth->noise / TURN * 2 - 1;
    voice->band += tuning * (white - voice->low - 0.8F * voice->band);
    voice->low += tuning * voice->band;
    wave[i] = gain * voice->low;
  }
}

static void render_stride(HopSynth *synth, HopVoice *voice, HopSample *out, int count) {
  const HopNote *note = &voice->note;
  const Timbre *timbre = &timbres[note->timbre];
  float turns = turns_per_sample(note, seconds(voice->age)), end = seconds(voice->age + count);
  float loudness = loudness_at(note, end);
  float left = MIN(1 - note->pan, 1), right = MIN(1 + note->pan, 1);
  for (int p = 0; p < HOP_PARTIALS && timbre->partials[p].level > 0; p++) {
    const Partial *partial = &timbre->partials[p];
    float wave[STRIDE];
    if (timbre->is_noise)
      make_noise(synth, voice, turns, wave, count);
    else
      make_sine(&voice->phase[p], turns * partial->ratio, wave, count);

    float level = voice->level[p];
    voice->level[p] = loudness * partial->level * expf(-partial->fade * end);
    float slope = (voice->level[p] - level) / (float)count;
    for (int i = 0; i < count; i++) {
      float value = wave[i] * (level + slope * (float)i);
      out[i].left += value * left;
      out[i].right += value * right;
    }
  }
}

/* False once the voice has died away. */
static bool render_voice(HopSynth *synth, HopVoice *voice, HopSample *out, int count) {
  int done = CLAMP(-voice->age, 0, count);
  voice->age += done;
  while (done < count) {
    int stride = MIN(STRIDE, count - done);
    render_stride(synth, voice, out + done, stride);
    voice->age += stride;
    done += stride;
    if (seconds(voice->age) >= voice->note.length + timbres[voice->note.timbre].release)
      return false;
  }
  return true;
}

void hop_synth_render(HopSynth *synth, HopSample *out, int count) {
  int kept = 0;
  for (int v = 0; v < synth->voice_count; v++) {
    if (render_voice(synth, &synth->voices[v], out, count))
      synth->voices[kept++] = synth->voices[v];
  }
  synth->voice_count = kept;
}
