/* A contest in a grid: press it to play. Arrow keys pass from card to card, and Tab visits the
 * small buttons too. */
#pragma once

#include "app/arcade/catalog.h"

#include <gtk/gtk.h>

constexpr int HOP_CARD_LEAST_WIDTH = 196;

#define HOP_TYPE_CARD (hop_card_get_type())
G_DECLARE_FINAL_TYPE(HopCard, hop_card, HOP, CARD, GtkBox)

HopCard *hop_card_new(HopCatalog *catalog);
void hop_card_show(HopCard *self, HopContest *contest);
