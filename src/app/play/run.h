/* One try at a level, or one showing of a replay, in real time. It knows nothing of widgets: give
 * it the time of each frame, and paint what it returns. */
#pragma once

#include "app/play/clock.h"
#include "app/play/hands.h"
#include "app/play/tape.h"
#include "app/play/walker.h"
#include "generate/endless.h"
#include "render/painter.h"

typedef enum { HOP_RUN_READY, HOP_RUN_PLAYING, HOP_RUN_PAUSED, HOP_RUN_OVER } HopRunPhase;

typedef struct HopRun HopRun;

/* A try, ready at `from`, or at the start if that is nullptr. The world must outlast the run. */
HopRun *hop_run_new(const HopWorld *world, const HopState *from);
/* A try that has `endless` deal as it goes. */
HopRun *hop_run_new_endless(HopEndless *endless);
/* A showing of `replay`, already playing. */
HopRun *hop_run_new_watching(const HopWorld *world, const HopReplay *replay);
void hop_run_free(HopRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopRun, hop_run_free)

/* Sets a rival beside a try that is ready at the start. */
void hop_run_race(HopRun *run, const HopReplay *ghost);

HopRunPhase hop_run_phase(const HopRun *run);
const HopState *hop_run_state(const HopRun *run);
/* The inputs of a try so far. */
const HopReplay *hop_run_replay(const HopRun *run);
/* nullptr unless the run is a showing. */
const HopTape *hop_run_tape(const HopRun *run);
/* nullptr unless the run is a try at a game that takes turns. */
const HopWalker *hop_run_walker(const HopRun *run);
/* How long the run has been ready, or over, up to HOP_ENDING_MS. */
double hop_run_idle_ms(const HopRun *run);

/* Starts a run that is ready, on the press of `control` that `hands` has latched. */
void hop_run_start(HopRun *run, HopHands *hands, HopControl control);
void hop_run_pause(HopRun *run);
void hop_run_resume(HopRun *run, HopHands *hands);

/* For a showing. One that is sought back from its end is paused. */
void hop_run_seek(HopRun *run, gint64 tick);
void hop_run_set_speed(HopRun *run, double speed);

/* Plays the ticks that are due at a frame, and returns what happened in them. */
HopEvents hop_run_advance(HopRun *run, HopHands *hands, gint64 now_us);
/* Whether a later frame can look different without anything else being done. */
bool hop_run_is_moving(const HopRun *run);
/* What to paint, but for the theme and `reduce_motion`. */
HopFrame hop_run_frame(const HopRun *run);
