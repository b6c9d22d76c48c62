#include "app/devices.h"

static GSettings *settings;
static HopSound *speaker;

static void release(void) {
  g_clear_object(&settings);
  g_clear_pointer(&speaker, hop_sound_free);
}

GSettings *hop_settings(void) {
  if (settings == nullptr) {
    settings = g_settings_new(HOP_APP_ID);
    g_object_weak_ref(G_OBJECT(g_application_get_default()), (GWeakNotify)(GCallback)release,
                      nullptr);
  }
  return settings;
}

static void follow_settings(void) {
  hop_sound_set_volume(speaker, g_settings_get_double(settings, "volume"),
                       g_settings_get_double(settings, "music"));
  hop_sound_set_muted(speaker, g_settings_get_boolean(settings, "muted"));
}

HopSound *hop_speaker(void) {
  if (speaker == nullptr) {
    speaker = hop_sound_new();
    g_signal_connect(hop_settings(), "changed", G_CALLBACK(follow_settings), nullptr);
    follow_settings();
  }
  return speaker;
}
