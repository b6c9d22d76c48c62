/* A board as a graph, whose nodes are the numbers of its sites and whose edges are steps. */
#pragma once

#include "engine/maze.h"

#define HOP_LINK_FREE(way) (1U << (way))
#define HOP_LINK_PAID(way) (16U << (way))

typedef struct {
  int columns;
  guint count;
  int stride[HOP_WAY_COUNT]; /* From a node to its neighbour. */
  guint8 *links;
} HopMazeGraph;

/* What a paid step spends: a flip, or, with flips free, the removal of a pin. */
typedef enum { HOP_PAY_FLIPS, HOP_PAY_PINS } HopToll;

HopMazeGraph hop_maze_graph(const HopWalls *board, HopToll toll);
void hop_maze_graph_clear(HopMazeGraph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HopMazeGraph, hop_maze_graph_clear)

static inline guint hop_maze_node(const HopMazeGraph *graph, HopPoint site) {
  return hop_site_number(graph->columns, hop_site_at(site));
}

/* Where a step leads if its HOP_LINK_FREE bit is in `links`, and otherwise the node itself. Which
 * it is cannot be predicted, so searches run much faster with no branch on it. */
static inline guint hop_maze_neighbour(const HopMazeGraph *graph, guint node, guint links,
                                       HopWay way) {
  return node + (graph->stride[way] & -(int)(links >> way & 1));
}

constexpr guint32 HOP_UNREACHED = G_MAXUINT32;
constexpr guint HOP_NO_NODE = G_MAXUINT;

/* For each node, the least that a walk from `from` pays; HOP_UNREACHED if that is over `limit`. A
 * walk ends at `stop`, which may be HOP_NO_NODE. */
guint32 *hop_maze_costs(const HopMazeGraph *graph, guint from, guint stop, guint32 limit);
/* The same from every node that has a cost already. None may be over `limit`. */
void hop_maze_spread(const HopMazeGraph *shared, guint32 *costs, guint stop, guint32 limit);

/* For each node, the number of its corridor: the nodes that free steps join. */
guint32 *hop_maze_label(const HopMazeGraph *graph);
