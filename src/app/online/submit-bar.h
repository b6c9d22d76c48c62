/* The button that submits one run under the player's nickname, and what became of it.
 *
 * Signals:
 *   accepted (gint64)  The id of the record that the run on offer has set, or 0 for no place. */
#pragma once

#include "engine/replay.h"

#include <gtk/gtk.h>

#define HOP_TYPE_SUBMIT_BAR (hop_submit_bar_get_type())
G_DECLARE_FINAL_TYPE(HopSubmitBar, hop_submit_bar, HOP, SUBMIT_BAR, GtkBox)

/* A run that is already on its way goes on, and its outcome becomes a toast. */
void hop_submit_bar_offer(HopSubmitBar *self, const char *label, const char *table,
                          const HopReplay *replay, guint64 seed);
void hop_submit_bar_withdraw(HopSubmitBar *self);
