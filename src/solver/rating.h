/* How hard a level is for seeded, simulated players with human timing error. */
#pragma once

#include "engine/units.h"

constexpr int HOP_MAX_STARS = 5;

typedef struct {
  int stars;         /* From 1 to HOP_MAX_STARS. */
  double clear_rate; /* The share of tries that win. */
  double window_ms;  /* How late any press may be and still win; negative in a game without one. */
  GArray *deaths;    /* Of HopPoint: the middle of the player, for each simulated death. */
  /* Of double, for equal stretches of `course`: the share of those who enter one who die in it.
   * On a very long level, only a sample of each stretch is played. */
  GArray *curve;
  HopSpan course;
} HopRating;

void hop_rating_free(HopRating *rating);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopRating, hop_rating_free)
