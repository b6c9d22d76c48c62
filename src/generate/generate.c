#include "generate/generate.h"

#include "generate/maze.h"
#include "generate/track.h"

#include <glib/gi18n.h>

constexpr int OPENING_HEAT_PERCENT = 60;
constexpr int SERIES_LEVELS_PER_STAR = 4;
constexpr int SERIES_FIRST_LENGTH = 8;
constexpr int SERIES_LAST_LENGTH = 48;

/* A level warms up over its first obstacles. A short one has no time to, and to be as hard as a
 * long one it must be hotter. */
static int heat_of(const HopTrack *track, int stars) {
  int heat = track->dealer->star_heat[stars - 1], half = (int)track->dealer->usual_length / 2;
  int spare = MIN((int)track->length - half, half), dealt = (int)track->dealt;
  if (spare < 0)
    return heat + (HOP_FULL_HEAT - heat) * -spare / half * (stars - 1) / HOP_MAX_STARS;
  if (dealt >= spare)
    return heat;
  return heat * (OPENING_HEAT_PERCENT + (100 - OPENING_HEAT_PERCENT) * dealt / spare) / 100;
}

static void set_text(HopLevel *level, HopText which, char *text) {
  g_free(level->text[which]);
  level->text[which] = text;
}

static HopLevel *deal_level(const HopGame *game, guint64 seed, guint length, int stars) {
  g_auto(HopTrack) track = hop_track_begin(game, &game->presets[0], seed);
  const HopDealer *dealer = track.dealer;
  track.length = length != 0 ? length : dealer->usual_length;
  if (dealer->star_speed[stars - 1] != 0)
    hop_level_set_rule(track.level, HOP_RULE_SPEED, dealer->star_speed[stars - 1]);

  gint64 theme = hop_track_roll(&track, 0, G_N_ELEMENTS(dealer->themes) - 1);
  set_text(track.level, HOP_TEXT_THEME, g_strdup(dealer->themes[theme]));

  while (track.dealt < track.length)
    hop_track_deal(&track, heat_of(&track, stars));
  return g_steal_pointer(&track.level);
}

static const struct {
  HopLevel *(*make)(const HopGame *game, guint64 seed, guint length, int stars);
  guint max_length;
} makers[HOP_GAME_COUNT] = {
    [HOP_GAME_FLAP] = {deal_level, HOP_GENERATE_MAX_LENGTH},
    [HOP_GAME_JUMP] = {deal_level, HOP_GENERATE_MAX_LENGTH},
    [HOP_GAME_MAZE] = {hop_maze_generate, HOP_MAX_CELLS},
};

guint hop_generate_max_length(const HopGame *game) {
  return makers[game->id].max_length;
}

HopLevel *hop_generate(const HopGame *game, guint64 seed, guint length, int stars) {
  g_return_val_if_fail(length <= hop_generate_max_length(game), nullptr);
  g_return_val_if_fail(stars >= 1 && stars <= HOP_MAX_STARS, nullptr);
  HopLevel *level = makers[game->id].make(game, seed, length, stars);
  /* Not translated, since the file must not depend on the language. */
  set_text(level, HOP_TEXT_TITLE, g_strdup_printf("%s %" G_GUINT64_FORMAT, game->label, seed));
  return level;
}

HopLevel *hop_generate_series(const HopGame *game, guint number) {
  int stars = (int)MIN(1 + (number - 1) / SERIES_LEVELS_PER_STAR, HOP_MAX_STARS);
  guint length = MIN(SERIES_FIRST_LENGTH + number - 1, SERIES_LAST_LENGTH);
  HopLevel *level = hop_generate(game, number, length, stars);
  /* Translators: a game's name, then a level's place in its series. */
  set_text(level, HOP_TEXT_TITLE, g_strdup_printf(_("Endless %s %u"), _(game->label), number));
  return level;
}

HopLevel *hop_generate_daily(const HopGame *game, const GDate *day) {
  static const int stars_from_monday[] = {1, 2, 2, 3, 3, 4, 4};
  int year = g_date_get_year(day), month = g_date_get_month(day), date = g_date_get_day(day);
  HopLevel *level = hop_generate(game, (year * 100 + month) * 100 + date, 0,
                                 stars_from_monday[g_date_get_weekday(day) - G_DATE_MONDAY]);
  /* Translators: a game's name, then the year, month and day. */
  set_text(level, HOP_TEXT_TITLE,
           g_strdup_printf(_("Daily %s, %d-%02d-%02d"), _(game->label), year, month, date));
  return level;
}
