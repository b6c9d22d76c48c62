/* A level's stars and verdict, worked out in the background once the widget is on screen.
 *
 * Properties:
 *   brief (gboolean)  Stars alone say that a level can be beaten */
#pragma once

#include "app/arcade/catalog.h"

#include <gtk/gtk.h>

#define HOP_TYPE_VERDICT_VIEW (hop_verdict_view_get_type())
G_DECLARE_FINAL_TYPE(HopVerdictView, hop_verdict_view, HOP, VERDICT_VIEW, GtkBox)

/* It is hidden for a contest that is not a level's entry. */
void hop_verdict_view_show(HopVerdictView *self, HopCatalog *catalog, HopContest *contest);
