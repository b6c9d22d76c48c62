#pragma once

#include <gtk/gtk.h>

/* Tells of a map that has become a level, and lists its warnings, an array of HopDiagnostic. */
void hop_report_import(GtkWidget *page, const char *path, const GArray *warnings);
