/* The library's Online tab: where a server is chosen, and its levels are browsed. */
#pragma once

#include "library/library.h"

#include <adwaita.h>

#define HOP_TYPE_ONLINE_VIEW (hop_online_view_get_type())
G_DECLARE_FINAL_TYPE(HopOnlineView, hop_online_view, HOP, ONLINE_VIEW, GtkBox)

HopOnlineView *hop_online_view_new(HopLibrary *library);
