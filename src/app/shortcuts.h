/* The window that lists the keys. */
#pragma once

#include <gtk/gtk.h>

void hop_shortcuts_present(GtkWindow *parent, bool for_editing);
