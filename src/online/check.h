/* Runs a stranger's replay, within limits. The server does this to every submission, and a client
 * to every ghost. Errors are HOP_REFUSAL. */
#pragma once

#include "online/protocol.h"
#include "online/venue.h"

constexpr int HOP_MAX_RUN_TICKS = 2000000;
/* Of processor time. A tick costs more where objects are crowded, so ticks alone are no bound. */
constexpr int HOP_MAX_CHECK_MS = 2000;

/* The replay in a file of any bytes. */
HopReplay *hop_check_read(GBytes *bytes, GError **error);

/* Refuses a replay of another level and, unless `table` is endless, one that stops short of a win
 * or a death. */
bool hop_check_run(const HopVenue *venue, const char *table, const HopReplay *replay,
                   HopResult *result, GError **error);

/* Plays an endless run as it is dealt from `seed`, and returns all that was dealt. */
HopVenue *hop_check_endless(const HopGame *game, const HopPreset *preset, guint64 seed,
                            const HopReplay *replay, HopResult *result, GError **error);
