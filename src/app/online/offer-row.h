/* One of the server's levels or packs: to download, or to play once the library has it. */
#pragma once

#include "library/library.h"
#include "online/protocol.h"

#include <adwaita.h>

#define HOP_TYPE_OFFER_ROW (hop_offer_row_get_type())
G_DECLARE_FINAL_TYPE(HopOfferRow, hop_offer_row, HOP, OFFER_ROW, GtkBox)

/* `offer` must last for as long as the row has a parent. */
GtkWidget *hop_offer_row_new(HopLibrary *library, const HopOffer *offer);
