/* Rectangles of a maze's cells, with the pins and coins in them. The document keeps the selected
 * one as a box. */
#pragma once

#include "edit/document.h"
#include "engine/maze.h"

typedef struct {
  int column, row, columns, rows;
} HopBlock;

HopBlock hop_block_between(HopCell a, HopCell b);
HopBlock hop_block_whole(const HopWalls *walls);
HopBox hop_block_box(HopBlock block);
/* The nearest cell that the grid has. */
HopCell hop_cell_near(const HopWalls *walls, HopPoint point);

/* No columns if none is selected. */
HopBlock hop_block_selected(HopDocument *document);
void hop_block_select(HopDocument *document, HopBlock block);

/* A maze of the block's size. */
HopLevel *hop_block_copy(const HopLevel *level, HopBlock block);

/* Copies `block` of `from` to `at`; with no `from` it opens that many cells. */
void hop_block_copy_cells(HopWalls **to, HopCell at, const HopWalls *from, HopBlock block);
/* Where a clip's corner goes for it to lie about `middle`, within the grid if it fits. */
HopCell hop_block_corner_for(const HopWalls *walls, const HopLevel *clip, HopPoint middle);

/* The rest act within a step that is open. */

/* Takes the walls. A start or a finish that they lack comes to their border. */
void hop_maze_put_walls(HopDocument *document, HopWalls *walls);

/* Opens the cells of `cleared`, and then lays `clip`, if it is not nullptr, with its corner at
 * `at`, growing the grid as far as is needed and allowed. What was laid is selected. */
void hop_block_replace(HopDocument *document, HopBlock cleared, const HopLevel *clip, HopCell at);
