/* Runs a route in the real engine. It remembers the last win, so that after an edit only the part
 * of the run that may differ is played again. */
#pragma once

#include "engine/replay.h"
#include "solver/change.h"

#include <gio/gio.h>

typedef struct HopReferee HopReferee;

HopReferee *hop_referee_new(void);
void hop_referee_free(HopReferee *referee);

/* To be told of every change of level. */
void hop_referee_note_change(HopReferee *referee, const HopChange *change);

/* The tick at which the replay wins; 0 if it does not, or is too costly to run. The referee may
 * keep the replay's inputs, which must not change afterwards. */
gint64 hop_referee_judge(HopReferee *referee, const HopWorld *world, const HopReplay *replay,
                         GCancellable *cancellable);

/* Sets `state` to that of the last win at `tick`, or as near before it as is remembered. */
void hop_referee_recall(const HopReferee *referee, const HopWorld *world, gint64 tick,
                        HopState *state);

static inline HopMilli hop_forward_position(const HopWorld *world, const HopState *state) {
  return hop_point_along((HopPoint){state->x, state->y}, world->game->forward);
}
