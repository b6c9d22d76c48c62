/* A pack: a banner with the player's progress, over a card for each level. */
#pragma once

#include "app/arcade/catalog.h"

#include <adwaita.h>

#define HOP_TYPE_PACK_VIEW (hop_pack_view_get_type())
G_DECLARE_FINAL_TYPE(HopPackView, hop_pack_view, HOP, PACK_VIEW, AdwBin)

HopPackView *hop_pack_view_new(HopCatalog *catalog, HopEntry *pack);
