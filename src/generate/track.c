#include "generate/track.h"

static const HopDealer *const dealers[HOP_GAME_COUNT] = {
    [HOP_GAME_FLAP] = &hop_flap_dealer,
    [HOP_GAME_JUMP] = &hop_jump_dealer,
};

HopTrack hop_track_begin(const HopGame *game, const HopPreset *preset, guint64 seed) {
  HopTrack track = {.dealer = dealers[game->id], .level = hop_level_new(game), .random = seed};
  hop_level_set_preset(track.level, preset);
  track.level->start = preset->start;
  track.state = g_malloc0(track.dealer->state_size);
  track.dealer->begin(&track);
  return track;
}

void hop_track_clear(HopTrack *track) {
  g_clear_pointer(&track->level, hop_level_free);
  g_clear_pointer(&track->state, g_free);
}

void hop_track_deal(HopTrack *track, int heat) {
  track->heat = heat;
  track->dealer->deal(track);
}

gint64 hop_track_roll(HopTrack *track, gint64 low, gint64 high) {
  return hop_roll(&track->random, low, high);
}

bool hop_track_chance(HopTrack *track, int percent) {
  return hop_track_roll(track, 0, 99) < percent;
}

gint64 hop_track_scale(const HopTrack *track, gint64 cold, gint64 hot) {
  return cold + (hot - cold) * track->heat / HOP_FULL_HEAT;
}

guint hop_track_pick_motif(HopTrack *track, guint allowed) {
  guint others = allowed & ~HOP_BIT(track->last_motif);
  if ((allowed & ~track->motifs_used) == 0)
    track->motifs_used &= ~(others != 0 ? others : allowed);
  guint fresh = allowed & ~track->motifs_used;
  do
    track->last_motif = hop_track_roll(track, 0, g_bit_nth_msf(fresh, -1));
  while (!(fresh & HOP_BIT(track->last_motif)));
  track->motifs_used |= HOP_BIT(track->last_motif);
  return track->last_motif;
}

HopObject hop_track_object(const HopTrack *track, HopKind kind, gint64 x, gint64 y) {
  HopObject object = hop_object_make(track->level->game, kind, 0, HOP_PX(y));
  object.box.x = HOP_PX(x - hop_whole_pixels(object.box.width) / 2);
  return object;
}

void hop_track_add_obstacle(HopTrack *track, HopObject object) {
  g_array_append_val(track->level->objects, object);
  track->dealt++;
}

void hop_track_add_extra(HopTrack *track, HopObject object) {
  guint64 extras = track->level->objects->len - track->dealt;
  guint64 room = HOP_MAX_OBJECTS - track->length;
  if (track->length == 0 || (extras + 1) * track->length <= room * track->dealt)
    g_array_append_val(track->level->objects, object);
}
