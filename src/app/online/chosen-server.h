/* The server whose address the player has entered. Without one, the app uses no network. */
#pragma once

#include "online/client.h"

#include <gtk/gtk.h>

#define HOP_SERVER_SETTING "server"

/* nullptr if there is none. */
HopClient *hop_chosen_server(void);
bool hop_has_chosen_server(void);

/* Calls `changed` with `widget` whenever the choice changes, for as long as the widget lasts. */
void hop_follow_chosen_server(gpointer widget, GCallback changed);

/* Cancels the call, if any, that `pending` stands for. */
void hop_call_off(GCancellable **pending);
/* For a call that takes the place of that one. */
HopThen hop_call_anew(GCancellable **pending, GAsyncReadyCallback done, gpointer widget);
/* After which `done` must not touch its widget. */
bool hop_was_called_off(const GError *error);
