#include "online/dealer.h"

#include "generate/generate.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>

constexpr int MOST_KEPT = 512;

struct HopVenueDealer {
  GMutex lock;
  GHashTable *venues; /* By the name of their table. */
};

HopVenueDealer *hop_venue_dealer_new(void) {
  HopVenueDealer *dealer = g_new(HopVenueDealer, 1);
  g_mutex_init(&dealer->lock);
  dealer->venues =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)hop_venue_unref);
  return dealer;
}

void hop_venue_dealer_free(HopVenueDealer *dealer) {
  g_mutex_clear(&dealer->lock);
  g_hash_table_unref(dealer->venues);
  g_free(dealer);
}

static bool is_open(const GDate *day, GError **error) {
  g_autoptr(GDateTime) now = g_date_time_new_now_utc();
  GDate today = {};
  g_date_set_dmy(&today, g_date_time_get_day_of_month(now), g_date_time_get_month(now),
                 g_date_time_get_year(now));
  int age = g_date_days_between(day, &today);
  return (age >= -1 && age <= HOP_DAYS_OPEN) ||
         hop_refuse(error, SOUP_STATUS_FORBIDDEN, "%s",
                    age < 0 ? _("This day’s table is not open yet")
                            : _("This day’s table has closed"));
}

static HopVenue *find(HopVenueDealer *dealer, const char *table) {
  g_mutex_lock(&dealer->lock);
  HopVenue *venue = g_hash_table_lookup(dealer->venues, table);
  if (venue != nullptr)
    hop_venue_ref(venue);
  g_mutex_unlock(&dealer->lock);
  return venue;
}

static void keep(HopVenueDealer *dealer, const char *table, HopVenue *venue) {
  g_mutex_lock(&dealer->lock);
  if (g_hash_table_size(dealer->venues) == MOST_KEPT)
    g_hash_table_remove_all(dealer->venues);
  g_hash_table_insert(dealer->venues, g_strdup(table), hop_venue_ref(venue));
  g_mutex_unlock(&dealer->lock);
}

HopVenue *hop_venue_deal(HopVenueDealer *dealer, const HopRequest *request, GError **error) {
  bool is_daily = request->number == 0;
  if (is_daily && !is_open(&request->day, error))
    return nullptr;
  HopVenue *venue = find(dealer, request->name);
  if (venue == nullptr) {
    venue = hop_venue_new(is_daily ? hop_generate_daily(request->game, &request->day)
                                   : hop_generate_series(request->game, request->number));
    keep(dealer, request->name, venue);
  }
  return venue;
}
