/* Random walls, with a finish chosen for its par and coins that cost no flip. */
#include "generate/maze.h"

#include "solver/dice.h"
#include "solver/maze/route.h"
#include "solver/solver.h"

constexpr int FEWEST_ROWS = 4;
constexpr int MOST_PINS = 150000;
/* A wider maze takes too long to rate again and again. */
constexpr int WIDEST_RATED = 200;
constexpr int MOST_DRAFTS = 20;
constexpr int MOST_SPARE_PER_FLIP = 5;
constexpr int FEWEST_COINS = 3;
constexpr int COLUMNS_PER_COIN = 8;
constexpr int LONGEST_DETOUR = 9;

static const struct {
  int columns;       /* Unless told. */
  int par_percent;   /* Of the columns. */
  int spare_percent; /* Of par, at the least. */
  int pin_percent;
} grades[HOP_MAX_STARS] = {
    {9, 30, 50, 0}, {13, 35, 10, 4}, {17, 38, 0, 7}, {22, 45, 0, 10}, {38, 60, 0, 20},
};

HopWalls *hop_walls_from_seed(int columns, int rows, guint64 seed) {
  HopWalls *walls = hop_walls_new(columns, rows);
  for (int row = 0; row < rows; row++) {
    HopTile *tiles = hop_walls_edit_row(&walls, row);
    for (int column = 0; column < columns; column++)
      tiles[column] = hop_roll(&seed, HOP_WALL_RISING, HOP_WALL_FALLING);
  }
  return walls;
}

static HopLevel *draft(guint64 *random, int columns, int pin_percent) {
  int rows = MAX(columns * 3 / 5, FEWEST_ROWS);
  g_autoptr(HopWalls) walls =
      hop_walls_from_seed(columns, rows, hop_roll(random, 0, G_MAXINT64 - 1));
  HopLevel *level = hop_maze_new(walls);
  level->start =
      hop_site_point(hop_site_of((HopCell){0, (int)hop_roll(random, 0, rows - 1)}, HOP_SIDE_LEFT));
  gint64 cells = (gint64)columns * rows, pins = MIN(cells * pin_percent / 100, MOST_PINS);
  for (gint64 cell = 0; pins > 0; cell++) {
    if (hop_roll(random, 1, cells - cell) > pins)
      continue;
    HopObject pin = hop_maze_pin((HopCell){(int)(cell % columns), (int)(cell / columns)});
    g_array_append_val(level->objects, pin);
    pins--;
  }
  return level;
}

/* Puts the finish on the right border, where par is nearest to that wanted, and returns the par. */
static gint64 place_goal(HopLevel *level, gint64 wanted) {
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopMazeGraph) graph = hop_maze_graph(world->board, HOP_PAY_FLIPS);
  g_autofree guint32 *costs =
      hop_maze_costs(&graph, hop_maze_node(&graph, level->start), HOP_NO_NODE, HOP_MAX_FLIPS);
  gint64 least = G_MAXINT64;
  for (int row = 0; row < level->walls->rows; row++) {
    HopPoint point = hop_site_point(hop_site_of((HopCell){graph.columns - 1, row}, HOP_SIDE_RIGHT));
    gint64 miss = ABS(costs[hop_maze_node(&graph, point)] - wanted);
    level->goal = miss < least ? point : level->goal;
    least = MIN(least, miss);
  }
  return costs[hop_maze_node(&graph, level->goal)];
}

/* Where a few free steps lead, if the finish is not in the way. */
static HopSite wander(guint64 *random, const HopWorld *world, const HopState *state) {
  HopSite site = hop_state_site(state);
  HopWay back = HOP_WAY_COUNT;
  for (int step = 0; step < LONGEST_DETOUR; step++) {
    HopWay first = hop_roll(random, 0, HOP_WAY_COUNT - 1);
    for (HopWay turn = 0; turn < HOP_WAY_COUNT; turn++) {
      HopWay way = (first + turn) % HOP_WAY_COUNT;
      if (way != back && hop_board_passage(state->board, site, way) == HOP_PASSAGE_FREE &&
          !hop_sites_equal(hop_site_step(site, way), hop_site_at(world->goal))) {
        site = hop_site_step(site, way);
        back = hop_way_back(way);
        break;
      }
    }
  }
  return site;
}

static void add_coins(guint64 *random, HopLevel *level, const GByteArray *route) {
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) state = hop_state_begin(world);
  g_autoptr(GHashTable) taken = g_hash_table_new(nullptr, nullptr);
  int columns = level->walls->columns;
  guint64 coins = MAX(columns / COLUMNS_PER_COIN, FEWEST_COINS), placed = 0;
  g_hash_table_add(taken, GUINT_TO_POINTER(hop_site_number(columns, hop_state_site(&state))));
  for (guint step = 0; step < route->len && placed < coins; step++) {
    if (2 * coins * step >= (2 * placed + 1) * route->len) {
      HopSite site = wander(random, world, &state);
      HopObject coin = hop_maze_coin(site);
      if (g_hash_table_add(taken, GUINT_TO_POINTER(hop_site_number(columns, site)))) {
        g_array_append_val(level->objects, coin);
        placed++;
      }
    }
    hop_apply(world, &state, hop_way_input(route->data[step]));
  }
}

static int rate(HopSolver *solver, HopLevel *level, gint64 flips) {
  hop_level_set_rule(level, HOP_RULE_FLIPS, flips);
  hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr);
  g_autoptr(HopRating) rating = hop_solver_rate(solver);
  return rating->stars;
}

/* Allows flips to spare until the maze is no harder than `stars`. Returns by how many it misses. */
static int allow_flips(HopLevel *level, gint64 par, int stars) {
  gint64 spare = (par * grades[stars - 1].spare_percent + 99) / 100;
  hop_level_set_rule(level, HOP_RULE_FLIPS, par + spare);
  if (level->walls->columns > WIDEST_RATED)
    return 0;
  g_autoptr(HopSolver) solver = hop_solver_new();
  int rated = rate(solver, level, par + spare);
  while (rated > stars && spare < MOST_SPARE_PER_FLIP * par) {
    spare += 1 + spare / 4;
    rated = rate(solver, level, par + spare);
  }
  return ABS(rated - stars);
}

static HopLevel *best_draft(guint64 *random, int columns, int stars) {
  g_autoptr(HopLevel) best = nullptr;
  int least = G_MAXINT;
  for (int count = 0; least > 0 && (count < MOST_DRAFTS || best == nullptr); count++) {
    /* Pins can shut the whole border off, but a draft without any cannot fail. */
    g_autoptr(HopLevel) level =
        draft(random, columns, count < MOST_DRAFTS ? grades[stars - 1].pin_percent : 0);
    gint64 par = place_goal(level, MAX(columns * grades[stars - 1].par_percent / 100, 1));
    int miss = par != HOP_UNREACHED ? allow_flips(level, par, stars) + (par == 0) : G_MAXINT;
    if (miss < least) {
      least = miss;
      g_clear_pointer(&best, hop_level_free);
      best = g_steal_pointer(&level);
    }
  }
  return g_steal_pointer(&best);
}

HopLevel *hop_maze_generate(const HopGame *game, guint64 seed, guint length, int stars) {
  static const char *const themes[] = {"day", "night", "paper"};
  HopLevel *level = best_draft(&seed, length != 0 ? (int)length : grades[stars - 1].columns, stars);
  level->text[HOP_TEXT_THEME] = g_strdup(themes[hop_roll(&seed, 0, G_N_ELEMENTS(themes) - 1)]);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) state = hop_state_begin(world);
  g_auto(HopMazeRoute) route = hop_maze_route(world, &state);
  add_coins(&seed, level, route.ways);
  return level;
}
