/* Today's levels and the endless modes. */
#pragma once

#include "app/arcade/catalog.h"

#include <adwaita.h>

#define HOP_TYPE_ENDLESS_VIEW (hop_endless_view_get_type())
G_DECLARE_FINAL_TYPE(HopEndlessView, hop_endless_view, HOP, ENDLESS_VIEW, AdwBin)

HopEndlessView *hop_endless_view_new(HopCatalog *catalog);
