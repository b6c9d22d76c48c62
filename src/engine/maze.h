/* Maze: lead a thread through diagonal walls, of which a few may be turned.
 *
 * A level's `start` and `goal` are sites on its grid. A pin's box is its cell, and a coin's is
 * centred on a site. The player has no size: a state's x and y are a site. */
#pragma once

#include "engine/site.h"
#include "engine/state.h"

/* A board is walls with these marks. A coin is marked in the cell that names its site. */
constexpr int HOP_TILE_PIN = 4;
#define HOP_TILE_COIN(side) (8 << (side))
/* The thread has crossed the corner between `side` and the next, clockwise. */
#define HOP_TILE_THREAD(side) (128 << (side))
constexpr int HOP_TILE_TURNED = 2048; /* The wall is not as the level has it. */

typedef enum { HOP_PASSAGE_FREE, HOP_PASSAGE_FLIP, HOP_PASSAGE_SHUT } HopPassage;

/* What a step takes, however many flips are left. */
HopPassage hop_board_passage(const HopWalls *board, HopSite from, HopWay way);

/* A level of these walls, from the top-left corner to the bottom-right one. */
HopLevel *hop_maze_new(const HopWalls *walls);

HopObject hop_maze_pin(HopCell cell);
HopObject hop_maze_coin(HopSite site);

static inline HopCell hop_pin_cell(const HopObject *pin) {
  return hop_cell_at(hop_box_middle(pin->box));
}

static inline HopSite hop_coin_site(const HopObject *coin) {
  return hop_site_at(hop_box_middle(coin->box));
}

/* A pin's cell, or the one that names a coin's site, as in the level's file. */
HopCell hop_maze_cell_of(const HopWalls *walls, const HopObject *object);

/* Whether a pin or a coin is on the grid. One that is not has no effect. */
bool hop_maze_holds(const HopWalls *walls, const HopObject *object);

static inline HopSite hop_state_site(const HopState *state) {
  return hop_site_at((HopPoint){state->x, state->y});
}

static inline HopInput hop_way_input(HopWay way) {
  return HOP_INPUT_NE + way;
}
