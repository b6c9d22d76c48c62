/* A level to set up, and then to play a tick at a time. */
#pragma once

#include "engine/replay.h"

typedef struct {
  HopLevel *level;
  HopWorld *world; /* Made by the first input or tick. */
  HopState state;
} Run;

/* An empty level under the default preset, with a far finish. Places are in pixels. */
Run run_new(const HopGame *game, int start_x, int start_y);
void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

HopObject *run_add(Run *run, HopKind kind, int x, int y);
HopObject *run_add_sized(Run *run, HopKind kind, int x, int y, int width, int height);

HopEvents run_press(Run *run, HopInput input);
/* All that happened in so many ticks. */
HopEvents run_ticks(Run *run, int ticks);
/* Plays until one of `events`, which must come before the run ends; returns all of that tick. */
HopEvents run_until(Run *run, HopEvents events);
gint64 run_score(const Run *run);
