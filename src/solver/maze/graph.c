#include "solver/maze/graph.h"

#include <string.h>

constexpr int KINDS_OF_TILE = 2 * HOP_TILE_PIN;

/* The link of a step across a tile. */
static guint8 link_across(HopTile tile, HopWay way, HopToll toll) {
  if ((tile & HOP_TILE_WALL) != hop_wall_turned(hop_way_wall(way)))
    return HOP_LINK_FREE(way);
  if (toll == HOP_PAY_PINS)
    return tile & HOP_TILE_PIN ? HOP_LINK_PAID(way) : HOP_LINK_FREE(way);
  return tile & HOP_TILE_PIN ? 0 : HOP_LINK_PAID(way);
}

HopMazeGraph hop_maze_graph(const HopWalls *board, HopToll toll) {
  static const HopWay inward[][2] = {
      [HOP_SIDE_LEFT] = {HOP_NE, HOP_SE},
      [HOP_SIDE_TOP] = {HOP_SE, HOP_SW},
      [HOP_SIDE_RIGHT] = {HOP_SW, HOP_NW},
      [HOP_SIDE_BOTTOM] = {HOP_NW, HOP_NE},
  };
  int columns = board->columns;
  HopMazeGraph graph = {columns,
                        hop_site_count(columns, board->rows),
                        {-columns, columns + 1, columns, -columns - 1}};
  graph.links = g_malloc0(graph.count);
  for (HopSide side = 0; side < G_N_ELEMENTS(inward); side++) {
    guint8 links_of[KINDS_OF_TILE];
    for (HopTile tile = 0; tile < KINDS_OF_TILE; tile++)
      links_of[tile] =
          link_across(tile, inward[side][0], toll) | link_across(tile, inward[side][1], toll);
    for (int row = 0; row < board->rows; row++) {
      const HopTile *tiles = board->row[row]->tiles;
      guint8 *links = graph.links + hop_site_number(columns, hop_site_of((HopCell){0, row}, side));
      for (int column = 0; column < columns; column++)
        links[column] |= links_of[tiles[column] % KINDS_OF_TILE];
    }
  }
  return graph;
}

void hop_maze_graph_clear(HopMazeGraph *graph) {
  g_clear_pointer(&graph->links, g_free);
}

typedef struct {
  guint32 cost, node;
} Source;

/* The nodes that have a cost, cheapest first, and after them one that is never due. */
static Source *list_sources(const guint32 *costs, guint count) {
  guint32 dearest = 0;
  for (guint node = 0; node < count; node++)
    dearest = MAX(dearest, costs[node] + 1);
  g_autofree guint *places = g_new0(guint, dearest + 1);
  for (guint node = 0; node < count; node++) {
    if (costs[node] != HOP_UNREACHED)
      places[costs[node] + 1]++;
  }
  for (guint32 cost = 0; cost < dearest; cost++)
    places[cost + 1] += places[cost];
  Source *sources = g_new(Source, places[dearest] + 1);
  sources[places[dearest]] = (Source){HOP_UNREACHED};
  for (guint node = 0; node < count; node++) {
    if (costs[node] != HOP_UNREACHED)
      sources[places[costs[node]]++] = (Source){costs[node], node};
  }
  return sources;
}

/* Lowers to `cost` the neighbours by the ways in `links`, and appends those lowered. */
static inline guint32 *lower(const HopMazeGraph *graph, guint32 *costs, guint node, guint links,
                             guint32 cost, guint32 *end) {
#pragma GCC unroll 4
  for (HopWay way = 0; way < HOP_WAY_COUNT; way++) {
    guint next = hop_maze_neighbour(graph, node, links, way);
    guint32 old = costs[next];
    *end = next;
    end += cost < old;
    costs[next] = MIN(cost, old);
  }
  return end;
}

void hop_maze_spread(const HopMazeGraph *shared, guint32 *costs, guint stop, guint32 limit) {
  /* A copy, which no store to `costs` can change, stays in registers. */
  const HopMazeGraph copy = *shared, *graph = &copy;
  g_autofree Source *sources = list_sources(costs, graph->count);
  g_autofree guint32 *wave = g_new0(guint32, graph->count + 1);
  g_autofree guint32 *paid = g_new0(guint32, graph->count + 1);
  const Source *source = sources;
  guint32 *end = wave;
  for (guint32 cost = 0; end > wave || source->cost != HOP_UNREACHED; cost++) {
    for (; source->cost == cost; source++) {
      *end = source->node;
      end += costs[source->node] == cost;
    }
    for (const guint32 *at = wave; at < end; at++)
      end = lower(graph, costs, *at, *at != stop ? graph->links[*at] : 0, cost, end);
    guint32 *paid_end = paid;
    for (const guint32 *at = wave; at < end && cost < limit; at++) {
      guint links = *at != stop ? graph->links[*at] / HOP_LINK_PAID(0) : 0;
      paid_end = lower(graph, costs, *at, links, cost + 1, paid_end);
    }
    memcpy(wave, paid, (paid_end - paid) * sizeof *wave);
    end = wave + (paid_end - paid);
  }
}

guint32 *hop_maze_costs(const HopMazeGraph *graph, guint from, guint stop, guint32 limit) {
  guint32 *costs = memset(g_new(guint32, graph->count), 0xff, graph->count * sizeof *costs);
  costs[from] = 0;
  hop_maze_spread(graph, costs, stop, limit);
  return costs;
}

static guint32 find_root(guint32 *parents, guint32 node) {
  while (parents[node] != node)
    node = parents[node] = parents[parents[node]];
  return node;
}

/* A corridor's number is that of its first node, so an edit elsewhere leaves it alone. */
guint32 *hop_maze_label(const HopMazeGraph *graph) {
  guint32 *parents = g_new(guint32, graph->count);
  for (guint node = 0; node < graph->count; node++) {
    guint links = graph->links[node];
    parents[node] = node;
    guint32 left = parents[hop_maze_neighbour(graph, node, links, HOP_NW)];
    guint32 right = parents[hop_maze_neighbour(graph, node, links, HOP_NE)];
    left = find_root(parents, left);
    right = find_root(parents, right);
    parents[node] = parents[MAX(left, right)] = MIN(left, right);
  }
  for (guint node = 0; node < graph->count; node++)
    parents[node] = parents[parents[node]];
  return parents;
}
