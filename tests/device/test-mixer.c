#include "device/effects.h"
#include "device/mixer.h"

#include <math.h>

constexpr int LOOP = HOP_MUSIC_STEP * HOP_MUSIC_STEPS;
constexpr int EVENT_COUNT = 13;
static_assert(HOP_BIT(EVENT_COUNT - 1) == HOP_EVENT_WON);

typedef struct {
  int peak;
  int leap; /* The largest second difference, which a click makes as large as itself. */
  double rms;
} Measure;

static HopMixer *mixer_new(float effects, float music) {
  HopMixer *mixer = g_new0(HopMixer, 1);
  mixer->effects_fader = (HopFader){effects, effects};
  mixer->music_fader = (HopFader){music, 0};
  return mixer;
}

static gint16 *render(HopMixer *mixer, int count) {
  gint16 *samples = g_new(gint16, (gsize)count * 2);
  hop_mixer_render(mixer, samples, count);
  return samples;
}

static Measure measure(HopMixer *mixer, int count) {
  g_autofree gint16 *samples = render(mixer, count);
  Measure result = {};
  for (int i = 0; i < count * 2; i++) {
    result.peak = MAX(result.peak, ABS(samples[i]));
    if (i >= 4)
      result.leap = MAX(result.leap, ABS(samples[i] - 2 * samples[i - 2] + samples[i - 4]));
    result.rms += (double)samples[i] * samples[i];
  }
  result.rms = sqrt(result.rms / count / 2);
  return result;
}

/* The amplitude of one pitch in the left channel. */
static double strength(const gint16 *samples, int count, int pitch) {
  double turn = 2 * G_PI * 440 * exp2((pitch - 69) / 12.0) / HOP_SAMPLE_RATE, x = 0, y = 0;
  for (gsize i = 0; i < (gsize)count; i++) {
    x += samples[2 * i] * cos(turn * (double)i);
    y += samples[2 * i] * sin(turn * (double)i);
  }
  return 2 * hypot(x, y) / count;
}

static void test_every_effect(void) {
  g_autoptr(GHashTable) heard =
      g_hash_table_new_full(g_double_hash, g_double_equal, g_free, nullptr);
  for (int effect = 0; effect < EVENT_COUNT + HOP_CUE_COUNT; effect++) {
    g_autofree HopMixer *mixer = mixer_new(1, 0);
    if (effect < EVENT_COUNT)
      hop_effects_play_events(&mixer->effects, HOP_BIT(effect));
    else
      hop_effects_play_cue(&mixer->effects, effect - EVENT_COUNT);
    g_assert_cmpint(measure(mixer, 4).peak, <, 100);
    Measure sound = measure(mixer, HOP_SAMPLE_RATE * 5 / 2);
    g_test_message("effect %d: peak %d, leap %d", effect, sound.peak, sound.leap);
    g_assert_cmpint(sound.peak, >, 2000);
    g_assert_cmpint(sound.peak, <, 20000);
    g_assert_cmpint(sound.leap, <, sound.peak / 4);
    g_assert_true(hop_mixer_is_silent(mixer));
    g_assert_true(g_hash_table_add(heard, g_memdup2(&sound.rms, sizeof sound.rms)));
  }
}

static void test_pile_up_does_not_clip(void) {
  g_autofree HopMixer *mixer = mixer_new(1, 1);
  int peak = 0;
  for (int round = 0; round < 100; round++) {
    hop_effects_play_events(&mixer->effects, G_MAXUINT);
    int latest = measure(mixer, 1700).peak;
    peak = MAX(peak, latest);
  }
  g_assert_cmpint(peak, >, 20000);
  g_assert_cmpint(peak, <, 32200);
}

static void test_effect_twice_at_once_is_once(void) {
  g_autofree HopMixer *once = mixer_new(1, 0), *twice = mixer_new(1, 0);
  hop_effects_play_events(&once->effects, HOP_EVENT_COIN);
  hop_effects_play_events(&twice->effects, HOP_EVENT_COIN);
  hop_effects_play_events(&twice->effects, HOP_EVENT_COIN);
  g_assert_cmpint(measure(once, 9000).peak, ==, measure(twice, 9000).peak);
}

static void test_music_loops_cleanly(void) {
  g_autofree HopMixer *mixer = mixer_new(0, 1);
  Measure loop = measure(mixer, LOOP + HOP_MUSIC_STEP * 8);
  g_test_message("peak %d, leap %d, rms %.0f", loop.peak, loop.leap, loop.rms);
  g_assert_cmpint(loop.peak, <, 14000);
  g_assert_cmpint(loop.leap, <, 1000);
  g_assert_cmpfloat(loop.rms, >, 1000);
  g_assert_cmpint(mixer->music.step, ==, 8);
}

static void test_music_is_in_tune(void) {
  g_autofree HopMixer *mixer = mixer_new(0, 1);
  mixer->music_fader.now = 1;
  g_autofree gint16 *opening = render(mixer, HOP_MUSIC_STEP);
  int pitches[] = {48, 76}; /* C in the bass, E in the melody. */
  for (gsize i = 0; i < G_N_ELEMENTS(pitches); i++) {
    double meant = strength(opening, HOP_MUSIC_STEP, pitches[i]);
    g_assert_cmpfloat(meant, >, 4 * strength(opening, HOP_MUSIC_STEP, pitches[i] - 1));
    g_assert_cmpfloat(meant, >, 4 * strength(opening, HOP_MUSIC_STEP, pitches[i] + 1));
  }
}

static void test_volume_and_fade(void) {
  g_autofree HopMixer *full = mixer_new(0, 1), *half = mixer_new(0, 0.5F);
  measure(full, HOP_SAMPLE_RATE);
  measure(half, HOP_SAMPLE_RATE);
  g_assert_cmpfloat_with_epsilon(measure(full, 9000).rms / measure(half, 9000).rms, 4, 0.05);

  full->music_fader.wanted = 0;
  g_assert_cmpint(measure(full, 2000).peak, >, 500);
  measure(full, HOP_SAMPLE_RATE / 2);
  g_assert_true(hop_mixer_is_silent(full));
  int step = full->music.step;
  g_assert_cmpint(measure(full, HOP_SAMPLE_RATE).peak, ==, 0);
  g_assert_cmpint(full->music.step, ==, step);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/mixer/every-effect", test_every_effect);
  g_test_add_func("/mixer/pile-up-does-not-clip", test_pile_up_does_not_clip);
  g_test_add_func("/mixer/effect-twice-at-once-is-once", test_effect_twice_at_once_is_once);
  g_test_add_func("/mixer/music-loops-cleanly", test_music_loops_cleanly);
  g_test_add_func("/mixer/music-is-in-tune", test_music_is_in_tune);
  g_test_add_func("/mixer/volume-and-fade", test_volume_and_fade);
  return g_test_run();
}
