#include "app/online/chosen-server.h"

#include "app/devices.h"
#include "app/widgets.h"

HopClient *hop_chosen_server(void) {
  g_autofree char *address = g_settings_get_string(hop_settings(), HOP_SERVER_SETTING);
  return *address != '\0' ? hop_client_new(address, nullptr, nullptr) : nullptr;
}

bool hop_has_chosen_server(void) {
  g_autoptr(HopClient) server = hop_chosen_server();
  return server != nullptr;
}

void hop_follow_chosen_server(gpointer widget, GCallback changed) {
  hop_follow(hop_settings(), "changed::" HOP_SERVER_SETTING, changed, widget);
}

void hop_call_off(GCancellable **pending) {
  g_cancellable_cancel(*pending);
  g_clear_object(pending);
}

HopThen hop_call_anew(GCancellable **pending, GAsyncReadyCallback done, gpointer widget) {
  hop_call_off(pending);
  *pending = g_cancellable_new();
  return (HopThen){*pending, done, widget};
}

bool hop_was_called_off(const GError *error) {
  return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
