/* A stack of pages, each with its own header bar, under one toast overlay. */
#pragma once

#include <adwaita.h>

#define HOP_TYPE_WINDOW (hop_window_get_type())
G_DECLARE_FINAL_TYPE(HopWindow, hop_window, HOP, WINDOW, AdwApplicationWindow)

HopWindow *hop_window_new(GtkApplication *application);

/* Opens a level, a pack or a replay to play. */
void hop_window_open(HopWindow *self, GFile *file);
