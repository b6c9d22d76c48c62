#include "app/preferences.h"

#include "app/devices.h"
#include "app/widgets.h"
#include "records/records.h"

static void bind(GtkBuilder *builder, const char *key, const char *property) {
  g_settings_bind(hop_settings(), key, gtk_builder_get_object(builder, key), property,
                  G_SETTINGS_BIND_DEFAULT);
}

static void play_sample(void) {
  hop_sound_play_events(hop_speaker(), HOP_EVENT_COIN);
}

static void start_music(void) {
  hop_sound_set_music(hop_speaker(), true);
}

static void stop_music(void) {
  hop_sound_set_music(hop_speaker(), false);
}

void hop_preferences_present(GtkWidget *from) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(HOP_RESOURCE("preferences.ui"));
  gtk_entry_set_max_length(GTK_ENTRY(gtk_builder_get_object(builder, "nickname")),
                           HOP_NICKNAME_LENGTH);
  bind(builder, "volume", "value");
  bind(builder, "music", "value");
  bind(builder, "muted", "active");
  bind(builder, "nickname", "text");

  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  g_signal_connect(gtk_builder_get_object(builder, "volume"), "value-changed", play_sample,
                   nullptr);
  g_signal_connect(gtk_builder_get_object(builder, "music"), "value-changed", start_music, nullptr);
  g_signal_connect(window, "unmap", stop_music, nullptr);
  gtk_window_set_transient_for(window, GTK_WINDOW(gtk_widget_get_root(from)));
  gtk_window_present(window);
}
