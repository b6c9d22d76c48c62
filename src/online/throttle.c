#include "online/throttle.h"

#include <netinet/in.h>
#include <string.h>

struct HopThrottle {
  gint64 cost_us;
  GHashTable *clear_at; /* For each client, when it has its whole allowance again. */
  gint64 next_sweep;
};

HopThrottle *hop_throttle_new(guint per_minute) {
  HopThrottle *throttle = g_new0(HopThrottle, 1);
  throttle->cost_us = per_minute > 0 ? G_TIME_SPAN_MINUTE / per_minute : 0;
  throttle->clear_at = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return throttle;
}

void hop_throttle_free(HopThrottle *throttle) {
  g_hash_table_unref(throttle->clear_at);
  g_free(throttle);
}

static gboolean has_passed(gpointer client, gpointer time, gpointer now) {
  return *(gint64 *)time <= *(gint64 *)now;
}

guint hop_throttle_admit(HopThrottle *throttle, const char *client, gint64 now_us) {
  if (now_us >= throttle->next_sweep) {
    g_hash_table_foreach_remove(throttle->clear_at, has_passed, &now_us);
    throttle->next_sweep = now_us + G_TIME_SPAN_MINUTE;
  }
  const gint64 *known = g_hash_table_lookup(throttle->clear_at, client);
  gint64 clear_at = MAX(known != nullptr ? *known : 0, now_us) + throttle->cost_us;
  gint64 wait_us = clear_at - now_us - G_TIME_SPAN_MINUTE;
  if (wait_us > 0)
    return (wait_us + G_TIME_SPAN_SECOND - 1) / G_TIME_SPAN_SECOND;
  g_hash_table_insert(throttle->clear_at, g_strdup(client), g_memdup2(&clear_at, sizeof clear_at));
  return 0;
}

static GInetAddress *last_address(const char *list) {
  const char *comma = strrchr(list, ',');
  g_autofree char *last = g_strstrip(g_strdup(comma != nullptr ? comma + 1 : list));
  return g_inet_address_new_from_string(last);
}

char *hop_throttle_key(GInetAddress *peer, const char *forwarded) {
  g_autoptr(GInetAddress) named = forwarded != nullptr ? last_address(forwarded) : nullptr;
  GInetAddress *address = named != nullptr ? named : peer;
  if (g_inet_address_get_family(address) == G_SOCKET_FAMILY_IPV4)
    return g_inet_address_to_string(address);

  struct in6_addr bytes;
  memcpy(&bytes, g_inet_address_to_bytes(address), sizeof bytes);
  bool is_ipv4 = IN6_IS_ADDR_V4MAPPED(&bytes);
  if (!is_ipv4)
    memset(bytes.s6_addr + 8, 0, 8);
  g_autoptr(GInetAddress) key =
      is_ipv4 ? g_inet_address_new_from_bytes(bytes.s6_addr + 12, G_SOCKET_FAMILY_IPV4)
              : g_inet_address_new_from_bytes(bytes.s6_addr, G_SOCKET_FAMILY_IPV6);
  return g_inet_address_to_string(key);
}
