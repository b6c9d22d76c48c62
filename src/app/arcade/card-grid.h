/* Cards in as many columns as fit. Of a long list it makes only the first few, and more as its
 * scrolled window nears their end. */
#pragma once

#include "app/arcade/catalog.h"

#include <gtk/gtk.h>

#define HOP_TYPE_CARD_GRID (hop_card_grid_get_type())
G_DECLARE_FINAL_TYPE(HopCardGrid, hop_card_grid, HOP, CARD_GRID, GtkWidget)

/* `contests` is a list of HopContest or of HopEntry, and is followed as it changes. */
void hop_card_grid_show(HopCardGrid *self, HopCatalog *catalog, GListModel *contests);
