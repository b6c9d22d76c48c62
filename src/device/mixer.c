#include "device/mixer.h"

#include <math.h>

constexpr int BLOCK = 256;
constexpr float EFFECTS_FADE_SECONDS = 0.02F;
constexpr float MUSIC_FADE_SECONDS = 0.4F;
/* Louder samples than this are rounded off, to stay under full scale. */
constexpr float KNEE = 0.6F;

static bool is_up(const HopFader *fader) {
  return fader->wanted > 0 || fader->now > 0;
}

bool hop_mixer_is_silent(const HopMixer *mixer) {
  return mixer->effects.voice_count == 0 && !is_up(&mixer->music_fader);
}

void hop_mixer_hush(HopMixer *mixer) {
  mixer->effects.voice_count = 0;
  mixer->music_fader.now = 0;
}

static float slide(HopFader *fader, float seconds) {
  float most = 1 / (seconds * HOP_SAMPLE_RATE);
  fader->now = CLAMP(fader->wanted, fader->now - most, fader->now + most);
  /* Squared, a slider's travel sounds even. */
  return fader->now * fader->now;
}

static gint16 limit(float value) {
  float size = fabsf(value), room = 0.98F - KNEE;
  if (size > KNEE)
    value = copysignf(KNEE + room * tanhf((size - KNEE) / room), value);
  return (gint16)(value * G_MAXINT16);
}

static void render_block(HopMixer *mixer, gint16 *out, int count) {
  HopSample effects[BLOCK] = {}, music[BLOCK] = {};
  hop_synth_render(&mixer->effects, effects, count);
  if (is_up(&mixer->music_fader))
    hop_music_render(&mixer->music, music, count);
  for (int i = 0; i < count; i++) {
    float effects_gain = slide(&mixer->effects_fader, EFFECTS_FADE_SECONDS);
    float music_gain = slide(&mixer->music_fader, MUSIC_FADE_SECONDS);
    *out++ = limit(effects[i].left * effects_gain + music[i].left * music_gain);
    *out++ = limit(effects[i].right * effects_gain + music[i].right * music_gain);
  }
}

void hop_mixer_render(HopMixer *mixer, gint16 *out, int count) {
  for (int done = 0; done < count; done += BLOCK)
    render_block(mixer, out + (gsize)done * 2, MIN(BLOCK, count - done));
}
