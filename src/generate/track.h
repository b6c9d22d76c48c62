/* A level that grows an obstacle at a time, and what each game supplies to grow it. */
#pragma once

#include "engine/level.h"
#include "solver/dice.h"
#include "solver/rating.h"

constexpr int HOP_FULL_HEAT = 1000;

typedef struct HopTrack HopTrack;

typedef struct {
  gsize state_size;
  void (*begin)(HopTrack *track);
  /* Adds one obstacle that can be passed from the last, with what goes with it, and moves the
   * level's finish past them. Nothing is put over a view before the old finish. */
  void (*deal)(HopTrack *track);
  guint usual_length;
  guint warm_length;                  /* Obstacles until an endless run is halfway to full heat. */
  int star_heat[HOP_MAX_STARS];       /* Found by rating many levels. */
  HopMilli star_speed[HOP_MAX_STARS]; /* Where heat alone falls short; 0 keeps the preset's. */
  const char *themes[3];
} HopDealer;

extern const HopDealer hop_flap_dealer, hop_jump_dealer;

struct HopTrack {
  const HopDealer *dealer;
  void *state; /* The dealer's, zeroed at first. */
  HopLevel *level;
  guint length; /* In obstacles; 0 for endless. */
  guint dealt;
  int heat; /* How hard to make the next obstacle, from 0 to HOP_FULL_HEAT. */
  guint64 random;
  guint motifs_used, last_motif;
};

HopTrack hop_track_begin(const HopGame *game, const HopPreset *preset, guint64 seed);
void hop_track_clear(HopTrack *track);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HopTrack, hop_track_clear)

void hop_track_deal(HopTrack *track, int heat);

/* The rest is for dealers, who count in whole pixels. Take care to roll once to a statement: the
 * order within one is the compiler's choice. */

/* From `low` to `high`, both included. */
gint64 hop_track_roll(HopTrack *track, gint64 low, gint64 high);
bool hop_track_chance(HopTrack *track, int percent);

/* Between `cold` and `hot`, by the heat. */
gint64 hop_track_scale(const HopTrack *track, gint64 cold, gint64 hot);

/* One of the motifs whose HOP_BIT is in `allowed`. Each has its turn before any has another. */
guint hop_track_pick_motif(HopTrack *track, guint allowed);

/* A still object of the default size, with its middle at `x`. */
HopObject hop_track_object(const HopTrack *track, HopKind kind, gint64 x, gint64 y);

void hop_track_add_obstacle(HopTrack *track, HopObject object);
/* For what the way through does not depend on. A very long level has room for only some. */
void hop_track_add_extra(HopTrack *track, HopObject object);

static inline gint64 hop_whole_pixels(HopMilli length) {
  return length / HOP_PX(1);
}
