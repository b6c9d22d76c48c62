/* Each game's controls on each device, and every object. */
#pragma once

#include <adwaita.h>

#define HOP_TYPE_HELP_PAGE (hop_help_page_get_type())
G_DECLARE_FINAL_TYPE(HopHelpPage, hop_help_page, HOP, HELP_PAGE, AdwBin)
