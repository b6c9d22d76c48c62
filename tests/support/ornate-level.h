/* Seeded levels that have everything a file can hold, for tests that nothing is lost. */
#pragma once

#include "engine/level.h"

char *odd_text(GRand *random);
HopUnknown *maybe_unknown(GRand *random);
HopLevel *ornate_level(GRand *random, const HopGame *game);

void assert_saved_alike(const HopLevel *a, const HopLevel *b);
