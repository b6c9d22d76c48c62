/* Small pictures. Each of these sets what a drawing area shows, and its accessible name. */
#pragma once

#include "records/result.h"

#include <gtk/gtk.h>

/* Five squares wide. It is hidden for 0 stars. */
void hop_show_stars(GtkDrawingArea *area, int stars);
/* Square. It is hidden for HOP_MEDAL_NONE. */
void hop_show_medal(GtkDrawingArea *area, HopMedal medal);
/* Square. HOP_NO_KIND gives the player. */
void hop_show_object(GtkDrawingArea *area, const HopGame *game, HopKind kind);
