/* The bar under a replay: pause, position and speed. Its button works `play.toggle`.
 *
 * Signals:
 *   seek (gint64 tick)
 *   speed-changed */
#pragma once

#include "app/play/run.h"

#include <adwaita.h>

#define HOP_TYPE_TRANSPORT (hop_transport_get_type())
G_DECLARE_FINAL_TYPE(HopTransport, hop_transport, HOP, TRANSPORT, AdwBin)

/* Shows where a showing stands. */
void hop_transport_update(HopTransport *self, const HopRun *run);
double hop_transport_speed(HopTransport *self);
/* Moves on to the next speed, and from the last to the first. */
void hop_transport_change_speed(HopTransport *self);
