/* The editor's menus, made of its commands. */
#pragma once

#include <gio/gio.h>

GMenuModel *hop_main_menu_new(void);
GMenuModel *hop_view_menu_new(void);
GMenuModel *hop_context_menu_new(void);
