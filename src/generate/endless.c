#include "generate/endless.h"

#include "generate/track.h"

#include <glib/gi18n.h>

constexpr int VIEWS_AHEAD = 4;
constexpr int OPENING_HEAT = 120;
/* More than any one deal adds. */
constexpr int SPARE_OBJECTS = 64;

struct HopEndless {
  HopTrack track;
  HopWorld *world;
};

/* Rises for ever, ever more slowly. */
static int heat_of(const HopTrack *track) {
  gint64 dealt = track->dealt;
  return OPENING_HEAT +
         (int)((HOP_FULL_HEAT - OPENING_HEAT) * dealt / (dealt + track->dealer->warm_length));
}

static void deal_past(HopEndless *endless, HopPoint player) {
  HopWorld *world = endless->world;
  const HopLevel *level = endless->track.level;
  HopAxis forward = world->game->forward;
  HopMilli horizon =
      hop_point_along(player, forward) + VIEWS_AHEAD * hop_rules_view_size(&world->rules, forward);
  while (world->finish < horizon && level->objects->len + SPARE_OBJECTS <= HOP_MAX_OBJECTS) {
    hop_track_deal(&endless->track, heat_of(&endless->track));
    while ((guint)world->body_count < level->objects->len)
      hop_world_append(world, hop_level_object(level, world->body_count));
    world->finish = level->finish;
  }
}

/* An array that grows is now and then copied, which late in a run would cost a frame. Room that is
 * not yet used costs nothing. */
static void reserve_room(HopEndless *endless) {
  HopLevel *level = endless->track.level;
  g_array_unref(level->objects);
  level->objects = hop_objects_new(HOP_MAX_OBJECTS);
  g_array_set_size(g_array_set_size(endless->world->shelves[0], HOP_MAX_OBJECTS), 0);
}

HopEndless *hop_endless_new(const HopGame *game, const HopPreset *preset, guint64 seed) {
  HopEndless *endless = g_new(HopEndless, 1);
  endless->track = hop_track_begin(game, preset, seed);
  endless->world = hop_world_new(endless->track.level);
  endless->world->finish = 0; /* It marks how far the deal has got. */
  reserve_room(endless);
  deal_past(endless, endless->world->start);
  return endless;
}

void hop_endless_free(HopEndless *endless) {
  hop_track_clear(&endless->track);
  hop_world_free(endless->world);
  g_free(endless);
}

const HopWorld *hop_endless_world(const HopEndless *endless) {
  return endless->world;
}

void hop_endless_deal(HopEndless *endless, const HopState *state) {
  deal_past(endless, (HopPoint){state->x, state->y});
}

HopLevel *hop_endless_to_level(const HopEndless *endless) {
  HopLevel *level = hop_level_copy(endless->track.level);
  g_free(level->text[HOP_TEXT_TITLE]);
  /* Translators: a game's name, then that of its rules. */
  level->text[HOP_TEXT_TITLE] =
      g_strdup_printf(_("Endless %s (%s)"), _(level->game->label), _(level->preset->label));
  return level;
}
