/* The player's own levels and packs, with search. */
#pragma once

#include "app/arcade/catalog.h"

#include <adwaita.h>

#define HOP_TYPE_OWN_VIEW (hop_own_view_get_type())
G_DECLARE_FINAL_TYPE(HopOwnView, hop_own_view, HOP, OWN_VIEW, AdwBin)

HopOwnView *hop_own_view_new(HopCatalog *catalog);
void hop_own_view_search(HopOwnView *self);
