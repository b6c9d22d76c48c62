#include "app/play/scheme.h"

const HopScheme *const hop_schemes[HOP_GAME_COUNT] = {&hop_flap_scheme, &hop_jump_scheme,
                                                      &hop_maze_scheme};
