/* The canvas of a run: it drives the run from the frame clock, paints it, and feeds it the
 * pointer and fingers. It asks for no frames while nothing moves.
 *
 * Signals:
 *   advanced (HopEvents)  after each frame's ticks
 *   pressed (HopControl)  a finger or a button has gone down */
#pragma once

#include "app/play/run.h"

#include <gtk/gtk.h>

#define HOP_TYPE_STAGE (hop_stage_get_type())
G_DECLARE_FINAL_TYPE(HopStage, hop_stage, HOP, STAGE, GtkWidget)

/* Borrows `run`, which may be nullptr. */
void hop_stage_show(HopStage *self, HopRun *run, HopThemeId theme);
/* To be called after anything is done to the run. */
void hop_stage_wake(HopStage *self);

HopHands *hop_stage_hands(HopStage *self);
