/* The notes of each effect. */
#pragma once

#include "device/sound.h"
#include "device/synth.h"

void hop_effects_play_events(HopSynth *synth, HopEvents events);
void hop_effects_play_cue(HopSynth *synth, HopCue cue);
