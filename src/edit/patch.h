/* Carries an edit to another thread's copy of the level, at the cost of the edit alone. */
#pragma once

#include "edit/delta.h"

typedef struct HopPatch HopPatch;

HopPatch *hop_patch_new(const HopLevel *level, const HopTouched *touched);
/* Brings `copy` up to date, and frees the patch. */
void hop_patch_spend(HopPatch *patch, HopLevel *copy);
