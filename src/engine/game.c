#include "engine/game.h"

const HopGame *const hop_games[HOP_GAME_COUNT] = {&hop_flap, &hop_jump, &hop_maze};

const char *const hop_input_keys[HOP_INPUT_COUNT] = {
    "flap", "left", "right", "stop", "shoot", "shoot-left", "shoot-right", "ne", "se", "sw", "nw",
};
