/* Plays through SDL, whose disk driver writes to a file what a device would get. */
#include "device/sound.h"

#include <glib/gstdio.h>

constexpr GTimeSpan A_WHILE = 300 * G_TIME_SPAN_MILLISECOND;

static char *capture_to_file(void) {
  g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
  char *path = g_build_filename(g_get_user_cache_dir(), "sound.raw", nullptr);
  g_setenv("SDL_AUDIODRIVER", "disk", TRUE);
  g_setenv("SDL_DISKAUDIOFILE", path, TRUE);
  return path;
}

static goffset size_of(const char *path) {
  GStatBuf status;
  return g_stat(path, &status) == 0 ? status.st_size : -1;
}

static void wait_to_hear(const char *path) {
  for (;; g_usleep(A_WHILE / 10)) {
    g_autofree gint16 *samples = nullptr;
    gsize size = 0;
    g_file_get_contents(path, (char **)&samples, &size, nullptr);
    for (gsize i = 0; i < size / sizeof *samples; i++) {
      if (ABS(samples[i]) > 2000)
        return;
    }
  }
}

static void test_effect_is_heard_and_device_closes(void) {
  g_autofree char *path = capture_to_file();
  g_autoptr(HopSound) sound = hop_sound_new();
  hop_sound_play_events(sound, HOP_EVENT_COIN);
  wait_to_hear(path);

  goffset size;
  do {
    size = size_of(path);
    g_usleep(A_WHILE);
  } while (size_of(path) != size);

  /* Only a device that was closed makes the file anew. */
  g_remove(path);
  hop_sound_play_cue(sound, HOP_CUE_SELECT);
  wait_to_hear(path);
  g_assert_cmpint(size_of(path), >, 0);
}

static void test_silence_opens_nothing(void) {
  g_autofree char *path = capture_to_file();
  g_autoptr(HopSound) sound = hop_sound_new();
  hop_sound_set_muted(sound, true);
  hop_sound_set_music(sound, true);
  hop_sound_play_events(sound, HOP_EVENT_WON);
  hop_sound_set_volume(sound, 0, 0);
  hop_sound_set_muted(sound, false);
  hop_sound_play_cue(sound, HOP_CUE_TITLE);
  g_usleep(A_WHILE);
  g_assert_cmpint(size_of(path), ==, -1);

  hop_sound_set_volume(sound, 0, 1);
  wait_to_hear(path);
}

static void test_no_device_is_quiet(gconstpointer driver) {
  if (g_test_subprocess()) {
    g_autofree char *nowhere = g_build_filename(g_get_user_runtime_dir(), "nowhere", nullptr);
    g_setenv("SDL_AUDIODRIVER", driver, TRUE);
    g_setenv("PULSE_SERVER", nowhere, TRUE);
    g_setenv("PIPEWIRE_REMOTE", nowhere, TRUE);
    g_setenv("AUDIODEV", "no-such-device", TRUE);
    g_autoptr(HopSound) sound = hop_sound_new();
    hop_sound_set_music(sound, true);
    hop_sound_play_events(sound, HOP_EVENT_FLAP);
    g_usleep(A_WHILE);
    return;
  }
  g_test_trap_subprocess(nullptr, 0, 0);
  g_test_trap_assert_passed();
  g_test_trap_assert_stderr("");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add_func("/sound/effect-is-heard-and-device-closes",
                  test_effect_is_heard_and_device_closes);
  g_test_add_func("/sound/silence-opens-nothing", test_silence_opens_nothing);
  g_test_add_data_func("/sound/no-device-is-quiet/alsa", "alsa", test_no_device_is_quiet);
  g_test_add_data_func("/sound/no-device-is-quiet/pulseaudio", "pulseaudio",
                       test_no_device_is_quiet);
  g_test_add_data_func("/sound/no-device-is-quiet/pipewire", "pipewire", test_no_device_is_quiet);
  return g_test_run();
}
