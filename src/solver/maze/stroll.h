/* Where a player can walk without a flip: their corridor, short of the finish. */
#pragma once

#include "engine/maze.h"

/* In a larger corridor a stroll holds only the nearest sites. */
constexpr int HOP_LONGEST_STROLL = 20000;

typedef struct {
  HopSite site;
  guint from; /* The place of the stop before. */
  HopWay way; /* From there. */
} HopStop;

/* An array of HopStop, nearest first; the first is where the player stands. */
GArray *hop_stroll_new(const HopWorld *world, const HopState *state);
/* Sets `ways` to a HopWay for each step to the stop at `place`. */
void hop_stroll_path(const GArray *stroll, guint place, GByteArray *ways);

static inline HopSite hop_stroll_site(const GArray *stroll, guint place) {
  return g_array_index(stroll, HopStop, place).site;
}
