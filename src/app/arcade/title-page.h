/* The title animation. It works page.back when it ends, and on any press.  */
#pragma once

#include <gtk/gtk.h>

#define HOP_TYPE_TITLE_PAGE (hop_title_page_get_type())
G_DECLARE_FINAL_TYPE(HopTitlePage, hop_title_page, HOP, TITLE_PAGE, GtkWidget)
