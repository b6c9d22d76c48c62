/* Seeded numbers that are the same on every machine. */
#pragma once

#include <glib.h>

/* From `low` to `high`, both included.
 *
 * SplitMix64. GRand would do, but an environment variable changes its numbers. */
static inline gint64 hop_roll(guint64 *random, gint64 low, gint64 high) {
  guint64 bits = *random += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return low + (gint64)((bits ^ (bits >> 31)) % (guint64)(high - low + 1));
}
