#include "online/venue.h"

#include "format/write.h"

HopVenue *hop_venue_new(HopLevel *level) {
  HopVenue *venue = g_atomic_rc_box_new(HopVenue);
  *venue = (HopVenue){level, hop_world_new(level), hop_level_fingerprint(level)};
  return venue;
}

HopVenue *hop_venue_ref(HopVenue *venue) {
  return g_atomic_rc_box_acquire(venue);
}

static void venue_clear(gpointer data) {
  HopVenue *venue = data;
  hop_level_free(venue->level);
  hop_world_free(venue->world);
  g_free(venue->fingerprint);
  g_clear_pointer(&venue->document, g_bytes_unref);
}

void hop_venue_unref(HopVenue *venue) {
  g_atomic_rc_box_release_full(venue, venue_clear);
}

GBytes *hop_venue_write(HopVenue *venue) {
  if (g_once_init_enter(&venue->document))
    g_once_init_leave(&venue->document, hop_level_write(venue->level));
  return g_bytes_ref(venue->document);
}
