/* A contest's picture, at whatever size it is given. It is fetched in the background once it is
 * on screen, and a blank of the widget's CSS background shows till then. */
#pragma once

#include "app/arcade/catalog.h"

#include <gtk/gtk.h>

#define HOP_TYPE_THUMBNAIL (hop_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(HopThumbnail, hop_thumbnail, HOP, THUMBNAIL, GtkWidget)

/* A pack shows its first level. */
void hop_thumbnail_show(HopThumbnail *self, HopCatalog *catalog, HopContest *contest);
