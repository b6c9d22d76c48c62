/* A contest's best runs: the player's own and, once a server is chosen, the server's, with a button
 * to submit a run. */
#pragma once

#include "app/arcade/catalog.h"

#include <gtk/gtk.h>

#define HOP_TYPE_STANDINGS (hop_standings_get_type())
G_DECLARE_FINAL_TYPE(HopStandings, hop_standings, HOP, STANDINGS, GtkBox)

/* `fresh` is the id of one of the player's records to pick out, or 0. */
void hop_standings_show(HopStandings *self, HopCatalog *catalog, HopContest *contest, gint64 fresh);

/* These say which run of the contest on show can be submitted. `seed` dealt an endless one. */
void hop_standings_offer_run(HopStandings *self, const HopLevel *level, const HopReplay *replay,
                             guint64 seed);
void hop_standings_offer_best(HopStandings *self);
