/* The editor with no level open: new, open and recent. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *hop_welcome_new(void);
