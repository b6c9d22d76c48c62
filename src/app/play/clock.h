/* Turns frames, which come at any rate, into ticks of one length. */
#pragma once

#include "engine/units.h"

/* A longer frame counts as this long, so that a stall holds the game back and kills nobody. */
constexpr int HOP_LONGEST_FRAME_US = 50000;

typedef struct {
  gint64 tick_us;
  gint64 carried_us; /* What has passed of the tick to come. */
  gint64 last_frame_us;
  bool running;
} HopClock;

HopClock hop_clock_new(HopMilli tick_ms);

/* The time that counts between the last frame and one at `now_us`: none, after a stop. */
gint64 hop_clock_frame(HopClock *clock, gint64 now_us);
void hop_clock_stop(HopClock *clock);

/* How many ticks fall due as `elapsed_us` of game time pass. */
gint64 hop_clock_spend(HopClock *clock, gint64 elapsed_us);

/* How far the picture is from the last tick but one to the last: from 0 to 1. */
double hop_clock_blend(const HopClock *clock);
