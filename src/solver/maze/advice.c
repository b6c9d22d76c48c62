/* Why a maze cannot be won, what would mend it, and which of its coins are of no use. */
#include "solver/maze/maze.h"

#include <glib/gi18n.h>

/* The cells, in order, at which a route pays. */
static GArray *paid_cells(const HopMazeGraph *graph, guint from, const HopMazeRoute *route) {
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(HopCell));
  for (guint place = 0; route->ways != nullptr && place < route->ways->len; place++) {
    HopWay way = route->ways->data[place];
    HopCell cell = hop_step_cell(hop_site_numbered(graph->columns, from), way);
    if (graph->links[from] & HOP_LINK_PAID(way))
      g_array_append_val(cells, cell);
    from += graph->stride[way];
  }
  return cells;
}

/* The fewest pinned cells that lie between the start and the finish; none if cancelled. */
static GArray *pins_in_the_way(const HopMazeSolver *maze) {
  g_auto(HopMazeGraph) graph = hop_maze_graph(maze->puzzle->world->board, HOP_PAY_PINS);
  g_auto(HopMazeRoute) route =
      hop_maze_search(&graph, maze->start, maze->goal, &maze->puzzle->work);
  return paid_cells(&graph, maze->start, &route);
}

static HopFinding error_at(HopCell cell, gint object, const char *pointer) {
  return (HopFinding){HOP_SEVERITY_ERROR, "unreachable", object, pointer,
                      hop_box_middle(hop_cell_box(cell))};
}

static void explain_pins(const HopMazeSolver *maze, GArray *findings) {
  const HopLevel *level = maze->puzzle->level;
  g_autoptr(GArray) cells = pins_in_the_way(maze);
  if (cells->len == 0)
    return;
  HopCell cell = g_array_index(cells, HopCell, 0);
  HopObject pin = hop_maze_pin(cell);
  gint index = 0;
  while (!hop_object_plays_like(hop_level_object(level, index), &pin))
    index++;
  hop_findings_add(
      findings, level, error_at(cell, index, nullptr),
      ngettext("pins shut the finish off: the way opens without %u of them, at column %d, row %d",
               "pins shut the finish off: the way opens without %u of them, the first at column "
               "%d, row %d",
               cells->len),
      cells->len, cell.column, cell.row);
}

void hop_maze_explain(gpointer self, GArray *findings) {
  const HopMazeSolver *maze = self;
  const HopLevel *level = maze->puzzle->level;
  if (maze->route.ways == nullptr) {
    explain_pins(maze, findings);
    return;
  }
  g_autoptr(GArray) cells = paid_cells(&maze->graph, maze->start, &maze->route);
  HopCell cell = g_array_index(cells, HopCell, level->rules.flips);
  hop_findings_add(findings, level, error_at(cell, HOP_NO_OBJECT, "/rules/flips"),
                   ngettext("the finish takes %u flip, and the level allows %d: the best route "
                            "stops at column %d, row %d",
                            "the finish takes %u flips, and the level allows %d: the best route "
                            "stops at column %d, row %d",
                            cells->len),
                   cells->len, (int)level->rules.flips, cell.column, cell.row);
}

/* Removes the pins that are in the way, and returns the par without them. */
static gint64 unpin(const HopMazeSolver *maze, GArray *repairs) {
  const HopLevel *level = maze->puzzle->level;
  g_autoptr(GArray) cells = pins_in_the_way(maze);
  g_auto(HopState) state = hop_state_begin(maze->puzzle->world);
  for (guint place = 0; place < cells->len; place++) {
    HopCell cell = g_array_index(cells, HopCell, place);
    hop_walls_set(&state.board, cell, hop_walls_get(state.board, cell));
  }
  for (guint index = level->objects->len; index-- > 0;) {
    const HopObject *object = hop_level_object(level, index);
    if (object->kind == HOP_KIND_PIN && hop_maze_holds(level->walls, object) &&
        !(hop_walls_tile(state.board, hop_pin_cell(object)) & HOP_TILE_PIN))
      g_array_append_vals(repairs, &(HopRepair){HOP_REPAIR_REMOVE, index, object->box}, 1);
  }
  g_auto(HopMazeRoute) route = hop_maze_route(maze->puzzle->world, &state);
  return route.cost;
}

GArray *hop_maze_repair(gpointer self, const HopFinding *place) {
  const HopMazeSolver *maze = self;
  GArray *repairs = g_array_new(FALSE, FALSE, sizeof(HopRepair));
  gint64 par = maze->route.ways != nullptr ? maze->route.cost : unpin(maze, repairs);
  if (par > maze->puzzle->level->rules.flips)
    g_array_append_vals(repairs, &(HopRepair){HOP_REPAIR_RULE, HOP_RULE_FLIPS, {.y = par}}, 1);
  return repairs;
}

/* For each node, no more than the flips of any win that passes it. The walls turned in such a win
 * join the start, the node and the finish: three paths from some fork. */
static guint32 *cost_of_detours(const HopMazeSolver *maze) {
  guint32 flips = maze->puzzle->level->rules.flips;
  guint32 *costs = hop_maze_costs(&maze->graph, maze->start, maze->goal, flips);
  g_autofree guint32 *onward = hop_maze_costs(&maze->graph, maze->goal, HOP_NO_NODE, flips);
  for (guint node = 0; node < maze->graph.count; node++) {
    guint64 through = (guint64)costs[node] + onward[node];
    costs[node] = through <= flips ? through : HOP_UNREACHED;
  }
  hop_maze_spread(&maze->graph, costs, maze->goal, flips);
  return costs;
}

void hop_maze_warn(gpointer self, GArray *findings) {
  const HopMazeSolver *maze = self;
  const HopLevel *level = maze->puzzle->level;
  if (g_hash_table_size(maze->puzzle->world->coins) == 0)
    return;
  g_autofree guint32 *costs = cost_of_detours(maze);
  for (gint index = 0; index < (gint)level->objects->len; index++) {
    const HopObject *object = hop_level_object(level, index);
    if (object->kind != HOP_KIND_COIN || !hop_maze_holds(level->walls, object) ||
        costs[hop_maze_node(&maze->graph, hop_box_middle(object->box))] != HOP_UNREACHED)
      continue;
    HopSide side;
    HopCell cell = hop_site_name(level->walls, hop_coin_site(object), &side);
    hop_findings_add(
        findings, level, (HopFinding){HOP_SEVERITY_WARNING, "bonus-out-of-reach", index},
        _("no winning run can take the coin at column %d, row %d"), cell.column, cell.row);
  }
}
