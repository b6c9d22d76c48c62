#pragma once

#include <adwaita.h>

/* Opens the preferences over the window that holds `from`. */
void hop_preferences_present(GtkWidget *from);
