/* Says how many runs could not be sent to the chosen server, and sends them again. It is hidden
 * while there are none. */
#pragma once

#include <gtk/gtk.h>

#define HOP_TYPE_OUTBOX_BAR (hop_outbox_bar_get_type())
G_DECLARE_FINAL_TYPE(HopOutboxBar, hop_outbox_bar, HOP, OUTBOX_BAR, GtkBox)

void hop_outbox_bar_refresh(HopOutboxBar *self);
