/* One contest in full: its picture and words, what can be done with it, and its records. */
#pragma once

#include "app/arcade/catalog.h"

#include <adwaita.h>

#define HOP_TYPE_LEVEL_PAGE (hop_level_page_get_type())
G_DECLARE_FINAL_TYPE(HopLevelPage, hop_level_page, HOP, LEVEL_PAGE, AdwBin)

HopLevelPage *hop_level_page_new(HopCatalog *catalog);
void hop_level_page_show(HopLevelPage *self, HopContest *contest);
