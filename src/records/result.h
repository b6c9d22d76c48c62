/* What a run achieved, and the tables that runs compete in. */
#pragma once

#include "engine/replay.h"

typedef enum {
  HOP_MEDAL_NONE,
  HOP_MEDAL_BRONZE,
  HOP_MEDAL_SILVER,
  HOP_MEDAL_GOLD,
  HOP_MEDAL_COUNT,
} HopMedal;

/* A table is named by a string. A level's table is its fingerprint; these name the others. */
char *hop_table_endless(const HopGame *game, const HopPreset *preset);
char *hop_table_daily(const HopGame *game, const GDate *day);
char *hop_table_series(const HopGame *game, guint number);
bool hop_table_is_endless(const char *table);

typedef struct {
  gint64 score;
  bool won;
  gint64 effort; /* Breaks ties: see HopGame. */
  gint64 ticks, coins;
  /* A level gives bronze for a win, silver with half of its coins, and gold with all of them. An
   * endless run earns its medal by score. */
  HopMedal medal;
} HopResult;

/* Of a run that ended in the state `end`. */
HopResult hop_result_at(const HopLevel *level, const HopWorld *world, const HopState *end,
                        bool endless);
/* Runs the replay. */
HopResult hop_result_of_run(const HopLevel *level, const HopReplay *replay, bool endless);

/* The score at which an endless run earns `medal`. */
gint64 hop_medal_endless_score(const HopGame *game, HopMedal medal);

guint hop_level_count_coins(const HopLevel *level);
