/* A run whose obstacles are dealt just ahead of the player, and grow harder:
 *
 *   HopState state = hop_state_begin(hop_endless_world(endless));
 *   ... for each tick: hop_endless_deal(endless, &state); hop_step(world, &state);
 *
 * What is dealt follows from the seed alone. The finish comes only when a level could hold no more
 * objects, after days of play. */
#pragma once

#include "engine/state.h"

typedef struct HopEndless HopEndless;

/* `preset` is one of the game's. A game that takes turns has hop_generate_series() instead. */
HopEndless *hop_endless_new(const HopGame *game, const HopPreset *preset, guint64 seed);
void hop_endless_free(HopEndless *endless);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopEndless, hop_endless_free)

/* The same world for the whole run. Dealing adds to it, so no other thread may read it. */
const HopWorld *hop_endless_world(const HopEndless *endless);

/* Deals what the next few views need: usually nothing, and never more than a few objects a tick. */
void hop_endless_deal(HopEndless *endless, const HopState *state);

/* All that has been dealt, as an ordinary level with a title, and a finish just past its
 * last obstacle. The run's inputs play on it exactly as they did. */
HopLevel *hop_endless_to_level(const HopEndless *endless);
