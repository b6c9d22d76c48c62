#include "solver/maze/maze.h"

static gpointer create(HopPuzzle *puzzle) {
  HopMazeSolver *maze = g_new0(HopMazeSolver, 1);
  maze->puzzle = puzzle;
  return maze;
}

static void forget_level(HopMazeSolver *maze) {
  hop_maze_graph_clear(&maze->graph);
  hop_maze_route_clear(&maze->route);
  g_clear_pointer(&maze->best, hop_replay_free);
}

static void destroy(gpointer self) {
  forget_level(self);
  g_free(self);
}

/* A search visits each site once at most. */
static gint64 default_budget(const HopLevel *level) {
  return hop_site_count(level->walls->columns, level->walls->rows);
}

static HopVerdict solve(gpointer self, const HopChange *change, GArray *route, gint64 *ticks) {
  HopMazeSolver *maze = self;
  HopPuzzle *puzzle = maze->puzzle;
  forget_level(maze);
  maze->graph = hop_maze_graph(puzzle->world->board, HOP_PAY_FLIPS);
  maze->start = hop_maze_node(&maze->graph, puzzle->world->start);
  maze->goal = hop_maze_node(&maze->graph, puzzle->world->goal);
  maze->route = hop_maze_search(&maze->graph, maze->start, maze->goal, &puzzle->work);
  const GByteArray *ways = maze->route.ways;
  if (ways == nullptr)
    return hop_work_is_over(&puzzle->work) ? HOP_UNDECIDED : HOP_IMPOSSIBLE;

  maze->best = hop_replay_new(route);
  for (guint tick = 0; tick < ways->len; tick++)
    hop_replay_add(maze->best, tick, hop_way_input(ways->data[tick]));
  *ticks = maze->best->ticks = MAX(ways->len, 1);
  puzzle->par = maze->route.cost;
  puzzle->best_route = maze->best;
  return puzzle->par <= puzzle->world->rules.flips ? HOP_BEATABLE : HOP_IMPOSSIBLE;
}

/* The nearest state of the best route. */
static bool state_near(gpointer self, HopPoint point, HopState *state) {
  const HopMazeSolver *maze = self;
  const HopWorld *world = maze->puzzle->world;
  if (maze->puzzle->replay == nullptr)
    return false;
  g_auto(HopState) walker = hop_state_begin(world);
  HopPlayback playback = hop_playback(world, maze->puzzle->replay, 0);
  HopMilli least = G_MAXINT64;
  gint64 nearest = 0;
  for (; walker.outcome == HOP_PLAYING; hop_playback_step(&playback, &walker)) {
    HopMilli distance = ABS(walker.x - point.x) + ABS(walker.y - point.y);
    nearest = distance < least ? walker.tick : nearest;
    least = MIN(least, distance);
  }
  HopReplay part = *maze->puzzle->replay;
  part.ticks = nearest;
  hop_state_clear(state);
  *state = hop_replay_run(world, &part);
  return true;
}

const HopStrategy hop_maze_strategy = {
    .create = create,
    .destroy = destroy,
    .default_budget = default_budget,
    .solve = solve,
    .explain = hop_maze_explain,
    .repair = hop_maze_repair,
    .warn = hop_maze_warn,
    .rate = hop_maze_rate,
    .state_near = state_near,
};
