/* Limits how often each client may ask. A minute's allowance can be spent at once, and comes back
 * evenly. */
#pragma once

#include <gio/gio.h>

typedef struct HopThrottle HopThrottle;

/* 0 is no limit. */
HopThrottle *hop_throttle_new(guint per_minute);
void hop_throttle_free(HopThrottle *throttle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopThrottle, hop_throttle_free)

/* Counts a request and returns 0, or else returns the seconds to wait. */
guint hop_throttle_admit(HopThrottle *throttle, const char *client, gint64 now_us);

/* What counts as one client: an IPv4 address, or the /64 network of an IPv6 one. `forwarded` is
 * nullptr, or a trusted X-Forwarded-For header, whose last address then stands for `peer`. */
char *hop_throttle_key(GInetAddress *peer, const char *forwarded);
