#include "solver/maze/corridors.h"

#include "solver/maze/graph.h"

HopCorridors *hop_corridors_new(const HopWorld *world) {
  g_auto(HopMazeGraph) graph = hop_maze_graph(world->board, HOP_PAY_FLIPS);
  g_autofree guint32 *costs =
      hop_maze_costs(&graph, hop_maze_node(&graph, world->start), HOP_NO_NODE, world->rules.flips);
  HopCorridors *corridors = g_atomic_rc_box_alloc(sizeof *corridors);
  *corridors = (HopCorridors){world->board->columns, world->board->rows, hop_maze_label(&graph)};
  for (guint node = 0; node < graph.count; node++)
    corridors->sites[node] = 2 * corridors->sites[node] + (costs[node] != HOP_UNREACHED);
  return corridors;
}

static void clear(gpointer corridors) {
  g_free(((HopCorridors *)corridors)->sites);
}

void hop_corridors_unref(HopCorridors *corridors) {
  g_atomic_rc_box_release_full(corridors, clear);
}
