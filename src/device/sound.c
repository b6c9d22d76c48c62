#include "device/sound.h"

#include "device/effects.h"
#include "device/hardware.h"
#include "device/mixer.h"

/* The device stays open this long after the last sound, so that the next is not late. */
constexpr GTimeSpan LINGER = 5 * G_TIME_SPAN_SECOND;
constexpr GTimeSpan RETRY_AFTER = 10 * G_TIME_SPAN_SECOND;

struct HopSound {
  GThread *keeper;

  GMutex lock; /* Guards the rest. */
  GCond changed;
  HopMixer mixer;
  double effects_volume, music_volume;
  bool muted, music_playing, ending;
  gint64 heard_at; /* When the mixer last had something to play. */
  gint64 retry_at; /* After a failure, the device is not tried before this. */
};

static void fill_buffer(void *data, guint8 *buffer, int size) {
  HopSound *sound = data;
  g_mutex_lock(&sound->lock);
  if (!hop_mixer_is_silent(&sound->mixer))
    sound->heard_at = g_get_monotonic_time();
  hop_mixer_render(&sound->mixer, (gint16 *)buffer, size / (int)(2 * sizeof(gint16)));
  g_mutex_unlock(&sound->lock);
}

static bool wants_device(const HopSound *sound) {
  return !hop_mixer_is_silent(&sound->mixer) && g_get_monotonic_time() >= sound->retry_at;
}

/* Called, and returns, with the lock held; opening and closing take long, so they do without. */
static void play_until_silence(HopSound *sound) {
  g_mutex_unlock(&sound->lock);
  const HopHardware *hardware = hop_hardware();
  guint device = hardware != nullptr ? hardware->open_speaker(fill_buffer, sound) : 0;
  g_mutex_lock(&sound->lock);
  if (device == 0) {
    sound->retry_at = g_get_monotonic_time() + RETRY_AFTER;
    hop_mixer_hush(&sound->mixer);
    return;
  }
  sound->heard_at = g_get_monotonic_time();
  while (!sound->ending && g_get_monotonic_time() < sound->heard_at + LINGER)
    g_cond_wait_until(&sound->changed, &sound->lock, sound->heard_at + LINGER);
  g_mutex_unlock(&sound->lock);
  hardware->close_speaker(device);
  g_mutex_lock(&sound->lock);
}

static gpointer keep_device(gpointer data) {
  HopSound *sound = data;
  g_mutex_lock(&sound->lock);
  while (!sound->ending) {
    if (wants_device(sound))
      play_until_silence(sound);
    else
      g_cond_wait(&sound->changed, &sound->lock);
  }
  g_mutex_unlock(&sound->lock);
  return nullptr;
}

/* Ends a change that began by taking the lock. */
static void commit(HopSound *sound) {
  HopMixer *mixer = &sound->mixer;
  mixer->effects_fader.wanted = sound->muted ? 0 : sound->effects_volume;
  mixer->music_fader.wanted = sound->muted || !sound->music_playing ? 0 : sound->music_volume;
  if (mixer->effects.voice_count == 0)
    mixer->effects_fader.now = mixer->effects_fader.wanted;
  g_cond_signal(&sound->changed);
  g_mutex_unlock(&sound->lock);
}

HopSound *hop_sound_new(void) {
  HopSound *sound = g_new0(HopSound, 1);
  g_mutex_init(&sound->lock);
  g_cond_init(&sound->changed);
  hop_sound_set_volume(sound, 1, 1);
  sound->keeper = g_thread_new("sound", keep_device, sound);
  return sound;
}

void hop_sound_free(HopSound *sound) {
  g_mutex_lock(&sound->lock);
  sound->ending = true;
  commit(sound);
  g_thread_join(sound->keeper);
  g_cond_clear(&sound->changed);
  g_mutex_clear(&sound->lock);
  g_free(sound);
}

/* An effect that cannot be heard now must not be heard later. */
static bool takes_effects(const HopSound *sound) {
  return sound->mixer.effects_fader.wanted > 0 && g_get_monotonic_time() >= sound->retry_at;
}

void hop_sound_play_events(HopSound *sound, HopEvents events) {
  if (events == 0)
    return;
  g_mutex_lock(&sound->lock);
  if (takes_effects(sound))
    hop_effects_play_events(&sound->mixer.effects, events);
  commit(sound);
}

void hop_sound_play_cue(HopSound *sound, HopCue cue) {
  g_mutex_lock(&sound->lock);
  if (takes_effects(sound))
    hop_effects_play_cue(&sound->mixer.effects, cue);
  commit(sound);
}

void hop_sound_set_music(HopSound *sound, bool playing) {
  g_mutex_lock(&sound->lock);
  sound->music_playing = playing;
  commit(sound);
}

void hop_sound_set_volume(HopSound *sound, double effects, double music) {
  g_mutex_lock(&sound->lock);
  sound->effects_volume = CLAMP(effects, 0, 1);
  sound->music_volume = CLAMP(music, 0, 1);
  commit(sound);
}

void hop_sound_set_muted(HopSound *sound, bool muted) {
  g_mutex_lock(&sound->lock);
  sound->muted = muted;
  commit(sound);
}
