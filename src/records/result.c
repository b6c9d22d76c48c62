#include "records/result.h"

#define ENDLESS_PREFIX "endless/"

static const gint64 endless_medal_scores[HOP_GAME_COUNT][HOP_MEDAL_COUNT] = {
    [HOP_GAME_FLAP] = {0, 10, 30, 60},
    [HOP_GAME_JUMP] = {0, 5000, 15000, 30000},
};

char *hop_table_endless(const HopGame *game, const HopPreset *preset) {
  return g_strconcat(ENDLESS_PREFIX, game->key, "/", preset->key, nullptr);
}

char *hop_table_daily(const HopGame *game, const GDate *day) {
  return g_strdup_printf("daily/%s/%04d-%02d-%02d", game->key, g_date_get_year(day),
                         g_date_get_month(day), g_date_get_day(day));
}

char *hop_table_series(const HopGame *game, guint number) {
  return g_strdup_printf("series/%s/%u", game->key, number);
}

bool hop_table_is_endless(const char *table) {
  return table != nullptr && g_str_has_prefix(table, ENDLESS_PREFIX);
}

gint64 hop_medal_endless_score(const HopGame *game, HopMedal medal) {
  return endless_medal_scores[game->id][medal];
}

guint hop_level_count_coins(const HopLevel *level) {
  guint coins = 0;
  for (guint index = 0; index < level->objects->len; index++)
    coins += hop_kinds[hop_level_object(level, index)->kind].touch == HOP_TOUCH_COIN;
  return coins;
}

static HopMedal endless_medal(const HopGame *game, gint64 score) {
  HopMedal medal = HOP_MEDAL_GOLD;
  while (medal > HOP_MEDAL_NONE && score < hop_medal_endless_score(game, medal))
    medal--;
  return medal;
}

static HopMedal level_medal(const HopLevel *level, const HopResult *result) {
  if (!result->won)
    return HOP_MEDAL_NONE;
  gint64 coins = hop_level_count_coins(level);
  if (result->coins == coins)
    return HOP_MEDAL_GOLD;
  return 2 * result->coins >= coins ? HOP_MEDAL_SILVER : HOP_MEDAL_BRONZE;
}

HopResult hop_result_at(const HopLevel *level, const HopWorld *world, const HopState *end,
                        bool endless) {
  HopResult result = {hop_score(world, end), end->outcome == HOP_WON, level->game->effort(end),
                      end->tick, end->coins};
  result.medal = endless ? endless_medal(level->game, result.score) : level_medal(level, &result);
  return result;
}

HopResult hop_result_of_run(const HopLevel *level, const HopReplay *replay, bool endless) {
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) end = hop_replay_run(world, replay);
  return hop_result_at(level, world, &end, endless);
}
