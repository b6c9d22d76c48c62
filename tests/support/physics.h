/* For tests of flap and jump alone. What only a maze has comes after these in each list. */
#pragma once

#include "engine/kind.h"

#define PHYSICS_GAME_COUNT HOP_GAME_MAZE
#define PHYSICS_KIND_COUNT HOP_KIND_PIN
#define PHYSICS_INPUT_COUNT HOP_INPUT_NE
#define PHYSICS_RULE_COUNT HOP_RULE_FLIPS
