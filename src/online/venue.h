/* A level that is ready to be played on. Any number of threads may read one. */
#pragma once

#include "engine/world.h"

typedef struct {
  HopLevel *level;
  HopWorld *world;
  char *fingerprint;
  GBytes *document; /* Private. */
} HopVenue;

/* Takes `level`. */
HopVenue *hop_venue_new(HopLevel *level);
HopVenue *hop_venue_ref(HopVenue *venue);
void hop_venue_unref(HopVenue *venue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopVenue, hop_venue_unref)

/* The level as a file. It is written once, however many are reading it. */
GBytes *hop_venue_write(HopVenue *venue);
