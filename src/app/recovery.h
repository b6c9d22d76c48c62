/* Offers each draft that a crash left behind, one after another. */
#pragma once

#include "app/window.h"

void hop_offer_recovery(HopWindow *window);
