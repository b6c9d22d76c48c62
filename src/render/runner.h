/* The player of a run, and a rival's ghost. */
#pragma once

#include "render/field.h"

HopRunner hop_runner(const HopWorld *world, const HopMoment *moment, double idle_ms);

/* `killer` is where the object that killed the player is; its kind is HOP_NO_KIND if none did. */
void hop_paint_runner(const HopCanvas *canvas, const HopFrame *frame, const HopRunner *runner,
                      const HopObject *killer);
void hop_paint_ghost(const HopCanvas *canvas, const HopFrame *frame, const HopRunner *runner);
