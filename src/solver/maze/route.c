/* A search in rounds: each floods, breadth first, all that one more flip opens.
 *
 * The graph does not know that a wall stays turned. That matters only to a route that turns a wall
 * and then takes the step that the wall used to allow. Taking the free step first and the flip
 * second goes round the cell's other corner to the same site, and is as long; since a paid arrival
 * wins a tie, that is the route which is found. */
#include "solver/maze/route.h"

/* How a node was reached: 0 for not yet. */
#define CAME(way) (1 + (way))
#define ORIGIN CAME(HOP_WAY_COUNT)

typedef struct {
  guint32 node : 30, way : 2;
  guint32 steps;
} Arrival;

typedef struct {
  guint32 node, steps;
} Visit;

typedef struct {
  const HopMazeGraph *graph;
  guint8 *came;
  Visit *visits;     /* Of this round, by steps. */
  Arrival *arrivals; /* Paid steps into this round, by steps; then one that is never due. */
  gsize arrival_room;
} Search;

static inline Visit *enter(guint8 *came, Visit *end, guint node, HopWay way, guint32 steps) {
  guint is_new = came[node] == 0;
  came[node] |= CAME(way) & -is_new;
  *end = (Visit){node, steps};
  return end + is_new;
}

/* Returns the end of the round's visits. */
static Visit *flood(const Search *search, Visit *end) {
  const HopMazeGraph graph = *search->graph;
  guint8 *came = search->came;
  const Arrival *arrival = search->arrivals;
  for (const Visit *at = search->visits; at < end || arrival->steps != HOP_UNREACHED;) {
    guint32 steps = at < end ? at->steps + 1 : arrival->steps;
    const Visit *wave_end = end;
    for (; arrival->steps == steps; arrival++)
      end = enter(came, end, arrival->node, arrival->way, steps);
    for (; at < wave_end; at++) {
      guint node = at->node, links = graph.links[node];
#pragma GCC unroll 4
      for (HopWay way = 0; way < HOP_WAY_COUNT; way++)
        end = enter(came, end, hop_maze_neighbour(&graph, node, links, way), way, steps);
    }
  }
  return end;
}

/* False if no wall leads on from the round's visits. */
static bool pay(Search *search, gsize visit_count) {
  const HopMazeGraph graph = *search->graph;
  const guint8 *came = search->came;
  if (search->arrival_room <= HOP_WAY_COUNT * visit_count) {
    search->arrival_room = HOP_WAY_COUNT * visit_count + 1;
    g_free(search->arrivals);
    search->arrivals = g_new(Arrival, search->arrival_room);
  }
  Arrival *end = search->arrivals;
  for (gsize place = 0; place < visit_count; place++) {
    Visit visit = search->visits[place];
    guint links = graph.links[visit.node] / HOP_LINK_PAID(0);
#pragma GCC unroll 4
    for (HopWay way = 0; way < HOP_WAY_COUNT; way++) {
      guint next = hop_maze_neighbour(&graph, visit.node, links, way);
      *end = (Arrival){next, way, visit.steps + 1};
      end += came[next] == 0;
    }
  }
  end->steps = HOP_UNREACHED;
  return end > search->arrivals;
}

static GByteArray *trace_back(const Search *search, guint to) {
  const int *stride = search->graph->stride;
  guint length = 0;
  for (guint node = to; search->came[node] != ORIGIN; node -= stride[search->came[node] - CAME(0)])
    length++;
  GByteArray *ways = g_byte_array_set_size(g_byte_array_new(), length);
  for (guint node = to; length-- > 0; node -= stride[ways->data[length]])
    ways->data[length] = search->came[node] - CAME(0);
  return ways;
}

HopMazeRoute hop_maze_search(const HopMazeGraph *graph, guint from, guint to, HopWork *work) {
  g_autofree guint8 *came = g_malloc0(graph->count);
  g_autofree Visit *visits = g_new(Visit, graph->count + 1);
  Search search = {graph, came, visits};
  pay(&search, 0);
  came[from] = ORIGIN;
  visits[0] = (Visit){from, 0};

  HopMazeRoute route = {};
  for (Visit *end = flood(&search, visits + 1); hop_work_spend(work, end - visits); route.cost++) {
    if (came[to] != 0)
      route.ways = trace_back(&search, to);
    if (came[to] != 0 || !pay(&search, end - visits))
      break;
    end = flood(&search, visits);
  }
  g_free(search.arrivals);
  return route;
}

HopMazeRoute hop_maze_route(const HopWorld *world, const HopState *state) {
  g_auto(HopMazeGraph) graph = hop_maze_graph(state->board, HOP_PAY_FLIPS);
  HopWork work = hop_work(G_MAXINT64, nullptr);
  return hop_maze_search(&graph, hop_maze_node(&graph, (HopPoint){state->x, state->y}),
                         hop_maze_node(&graph, world->goal), &work);
}

void hop_maze_route_clear(HopMazeRoute *route) {
  g_clear_pointer(&route->ways, g_byte_array_unref);
}
