/* The levels last edited. */
#pragma once

#include <gio/gio.h>

void hop_recent_add(const char *path);
/* The paths of those that still exist, the newest first. */
GStrv hop_recent_list(void);
