/* Levels as rows with pictures, one of which is selected.
 *
 * Signals:
 *   activated ()          Enter, or a double click.
 *   dragged (guint to)    The selected row was dropped on another. */
#pragma once

#include "app/arcade/catalog.h"

#include <adwaita.h>

#define HOP_TYPE_LEVEL_LIST (hop_level_list_get_type())
G_DECLARE_FINAL_TYPE(HopLevelList, hop_level_list, HOP, LEVEL_LIST, AdwBin)

/* Call it once, with a list of HopContest. The rows of an ordered list have numbers, and can be
 * dragged. */
void hop_level_list_show(HopLevelList *self, HopCatalog *catalog, GListModel *contests,
                         const char *name, bool is_ordered);

GtkSingleSelection *hop_level_list_selection(HopLevelList *self);
/* Also scrolls to the row, and gives it the focus if `focuses`. */
void hop_level_list_select(HopLevelList *self, guint position, bool focuses);
