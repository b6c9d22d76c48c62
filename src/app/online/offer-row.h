/* One of the server's levels or packs: to download, or to play once the library has it. */
#pragma once

#include "app/online/downloads.h"

#include <adwaita.h>

#define HOP_TYPE_OFFER_ROW (hop_offer_row_get_type())
G_DECLARE_FINAL_TYPE(HopOfferRow, hop_offer_row, HOP, OFFER_ROW, GtkBox)

/* `offer` must last for as long as the row has a parent. */
GtkWidget *hop_offer_row_new(HopDownloads *downloads, const HopOffer *offer);
