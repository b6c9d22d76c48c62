/* The JSON of the server's answers: written by it, and read by a client. */
#pragma once

#include "online/protocol.h"

/* `offers` is an array of HopOffer, and `records` one of HopRecord. */
GBytes *hop_write_offers(const GPtrArray *offers);
GBytes *hop_write_table(const GPtrArray *records);
GBytes *hop_write_record(const HopRecord *record);
GBytes *hop_write_refusal(const char *message);

/* These take any bytes, and return nullptr for all that is not such an answer. Keys that they do
 * not know are passed over, and texts are cut to their limits. */
GPtrArray *hop_read_offers(GBytes *answer);
GPtrArray *hop_read_table(GBytes *answer);
HopRecord *hop_read_record(GBytes *answer);
char *hop_read_refusal(GBytes *answer);
