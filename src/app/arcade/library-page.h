/* The page that the app opens on: a tab for each built-in pack, for endless play, and for the
 * player's own levels.
 *
 * Actions: library.turn (the number of tabs to move by), library.search and library.menu. */
#pragma once

#include "app/arcade/catalog.h"

#include <adwaita.h>

#define HOP_TYPE_LIBRARY_PAGE (hop_library_page_get_type())
G_DECLARE_FINAL_TYPE(HopLibraryPage, hop_library_page, HOP, LIBRARY_PAGE, AdwBin)

HopLibraryPage *hop_library_page_new(HopCatalog *catalog);
