/* One exchange with a server that may be slow, absent or nonsensical. It blocks. */
#pragma once

#include <gio/gio.h>

/* GETs `path` below `address`, or POSTs `body` to it if that is not nullptr, and returns an answer
 * of at most `limit` bytes. A redirection is not followed: the player chose this server alone. */
GBytes *hop_fetch(const char *address, const char *path, GBytes *body, gsize limit,
                  GCancellable *cancellable, GError **error);

/* Whether the host is "localhost" or a loopback address. */
bool hop_is_this_computer(GUri *uri);

/* The error for an answer that makes no sense. Returns nullptr. */
gpointer hop_fetch_nonsense(GError **error);
