/* What each key does in play, on any keyboard layout. */
#pragma once

#include "app/play/hands.h"

HopControl hop_key_control(guint keyval, guint keycode);
