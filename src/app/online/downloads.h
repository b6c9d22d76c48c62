/* Brings the server's files into the library. A download outlasts the row that asked for it, and
 * ends early only when the player leaves the server.
 *
 * Signals:
 *   "scanned": as the library's
 *   "ended" (const char *id, HopEntry *): the entry is nullptr unless the library has gained it */
#pragma once

#include "library/library.h"
#include "online/protocol.h"

#include <gtk/gtk.h>

#define HOP_TYPE_DOWNLOADS (hop_downloads_get_type())
G_DECLARE_FINAL_TYPE(HopDownloads, hop_downloads, HOP, DOWNLOADS, GObject)

/* Outcomes are told through `tab`, which must call them off before it goes. */
HopDownloads *hop_downloads_new(HopLibrary *library, GtkWidget *tab);
void hop_downloads_call_off(HopDownloads *self);

/* The library's copy, or nullptr. */
HopEntry *hop_downloads_find(HopDownloads *self, const HopOffer *offer);
bool hop_downloads_is_under_way(HopDownloads *self, const HopOffer *offer);
void hop_downloads_begin(HopDownloads *self, const HopOffer *offer);
