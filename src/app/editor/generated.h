/* Asks what level to generate as a starting point. */
#pragma once

#include "engine/level.h"

#include <gtk/gtk.h>

/* Takes the level. */
typedef void (*HopLevelMade)(gpointer widget, HopLevel *level);

void hop_ask_to_generate(GtkWidget *widget, HopLevelMade made);
