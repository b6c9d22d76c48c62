/* What the play page shows after a run that counts: the score, what it achieved, and the table.
 * A run that earned a place is on disk already, and here it can be given a nickname. */
#pragma once

#include "app/arcade/summary.h"

#include <gtk/gtk.h>

#define HOP_TYPE_RESULTS (hop_results_get_type())
G_DECLARE_FINAL_TYPE(HopResults, hop_results, HOP, RESULTS, GtkBox)

HopResults *hop_results_new(HopCatalog *catalog);
void hop_results_show(HopResults *self, HopContest *contest, const HopSummary *summary);
/* The run on show, for the player to submit to a server. `seed` dealt an endless one. */
void hop_results_offer_run(HopResults *self, const HopLevel *level, const HopReplay *replay,
                           guint64 seed);
