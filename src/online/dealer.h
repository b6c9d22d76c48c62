/* The generated levels that are the same for everyone: those of the days and of a series. Some are
 * slow to make, so the latest are kept. Any number of threads may share one. */
#pragma once

#include "online/request.h"
#include "online/venue.h"

/* A daily table takes runs from the day before its date, for the time zones, to this many after. */
constexpr int HOP_DAYS_OPEN = 7;

typedef struct HopVenueDealer HopVenueDealer;

HopVenueDealer *hop_venue_dealer_new(void);
void hop_venue_dealer_free(HopVenueDealer *dealer);

/* The level of the request's table, or nullptr with a HOP_REFUSAL if that is not open. */
HopVenue *hop_venue_deal(HopVenueDealer *dealer, const HopRequest *request, GError **error);
