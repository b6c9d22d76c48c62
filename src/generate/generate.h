/* Levels from a seed. They are built round a way through, so each can be beaten; and with whole
 * numbers only, so the same arguments give the same level on every machine. */
#pragma once

#include "engine/level.h"

/* The most obstacles: with their coins and hazards they stay within HOP_MAX_OBJECTS. */
constexpr int HOP_GENERATE_MAX_LENGTH = 100000;
constexpr int HOP_GENERATE_DEFAULT_STARS = 2;

/* A level of `length` obstacles (pipes in flap, platforms in jump, columns in a maze) that aims at
 * `stars`, from 1 to HOP_MAX_STARS. A `length` of 0 gives one that takes about half a minute. */
HopLevel *hop_generate(const HopGame *game, guint64 seed, guint length, int stars);

guint hop_generate_max_length(const HopGame *game);

/* A game that takes turns has no endless run, but an endless series of levels, which count from 1
 * and grow harder. */
HopLevel *hop_generate_series(const HopGame *game, guint number);

/* The level of the day, which is gentle on Monday and harder as the week goes on. */
HopLevel *hop_generate_daily(const HopGame *game, const GDate *day);
