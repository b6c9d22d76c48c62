/* Simulated players, who go from corridor to corridor. At each they weigh a few of its walls and
 * turn the one that seems to leave the fewest flips; the farther the finish, the worse they judge.
 * A try has no undo. They count in whole numbers, since generated levels depend on them. */
#include "solver/dice.h"
#include "solver/maze/maze.h"

constexpr int SEED = 1;
constexpr int MOST_TRIES = 400;
constexpr int FEWEST_TRIES = 32;
constexpr int FLIPS_OF_PLAY = 100000;
constexpr int WALLS_WEIGHED = 12;
/* The error of a guess at the flips that remain: these hundredths for each, up to a horizon. */
constexpr int ERROR_PER_FLIP = 40;
constexpr int HORIZON = 6;
constexpr int MOST_STRETCHES = 64;

/* Where each corridor's walls lead. */
typedef struct {
  guint32 *labels, *costs; /* By node; the cost is to the finish. */
  guint32 *first; /* By label: where its doors begin. They end where the next label's begin. */
  guint32 *doors; /* The node beyond each. */
} Map;

static void map_clear(Map *map) {
  g_free(map->labels);
  g_free(map->costs);
  g_free(map->first);
  g_free(map->doors);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Map, map_clear)

/* Counts each corridor's doors, or, once there is room for them, files them. */
static void visit_doors(const HopMazeGraph *graph, Map *map) {
  for (guint node = 0; node < graph->count; node++) {
    guint32 label = map->labels[node], links = graph->links[node] / HOP_LINK_PAID(0);
    for (HopWay way = 0; way < HOP_WAY_COUNT; way++) {
      guint beyond = hop_maze_neighbour(graph, node, links, way);
      if (map->doors == nullptr)
        map->first[label] += map->labels[beyond] != label;
      else if (map->labels[beyond] != label)
        map->doors[--map->first[label]] = beyond;
    }
  }
}

static Map draw_map(const HopMazeSolver *maze) {
  const HopMazeGraph *graph = &maze->graph;
  Map map = {hop_maze_label(graph), hop_maze_costs(graph, maze->goal, HOP_NO_NODE, HOP_MAX_FLIPS),
             g_new0(guint32, graph->count + 1)};
  visit_doors(graph, &map);
  for (guint label = 1; label <= graph->count; label++)
    map.first[label] += map.first[label - 1];
  map.doors = g_new(guint32, map.first[graph->count] + 1);
  visit_doors(graph, &map);
  return map;
}

/* In hundredths of a flip. Three even draws are close enough to a bell. */
static gint64 guess(const Map *map, guint node, guint64 *random) {
  gint64 draws = hop_roll(random, 0, 0xffffff);
  gint64 bell = (draws & 0xff) + (draws >> 8 & 0xff) + (draws >> 16) - 382;
  return 100 * (gint64)map->costs[node] +
         bell * ERROR_PER_FLIP * MIN(map->costs[node], HORIZON) / 128;
}

static guint choose_door(const Map *map, guint node, guint64 *random) {
  const guint32 *first = &map->first[map->labels[node]];
  guint count = first[1] - first[0], best = node;
  g_assert(count > 0); /* The finish can be reached from here. */
  gint64 least = G_MAXINT64;
  for (guint look = 0; look < WALLS_WEIGHED; look++) {
    guint door = map->doors[first[0] + hop_roll(random, 0, count - 1)];
    gint64 seems = guess(map, door, random);
    best = seems < least ? door : best;
    least = MIN(least, seems);
  }
  return best;
}

/* A player who overlooks the way on looks again before turning a wall that leads away. */
static guint choose_with_care(const Map *map, guint node, guint64 *random) {
  guint best = choose_door(map, node, random);
  for (int look = 0; look < HORIZON && map->costs[best] >= map->costs[node] &&
                     guess(map, best, random) > 100 * (gint64)map->costs[node] - 50;
       look++)
    best = choose_door(map, node, random);
  return best;
}

/* The node at which a try runs short of flips, or HOP_NO_NODE for a win. */
static guint play_try(const HopMazeSolver *maze, const Map *map, guint64 *random) {
  gint64 left = MIN(maze->puzzle->level->rules.flips, HORIZON * (maze->route.cost + 1));
  for (guint node = maze->start; map->costs[node] > 0;) {
    node = choose_with_care(map, node, random);
    if (map->costs[node] > --left)
      return node;
  }
  return HOP_NO_NODE;
}

static void plot_curve(HopRating *rating, guint stretches, guint tries) {
  g_return_if_fail(stretches > 0 && rating->course.high > 0);
  g_array_set_size(rating->curve, stretches);
  double *curve = &g_array_index(rating->curve, double, 0);
  for (guint place = 0; place < stretches; place++)
    curve[place] = 0;
  for (guint place = 0; place < rating->deaths->len; place++) {
    HopMilli x = g_array_index(rating->deaths, HopPoint, place).x;
    curve[MIN(x * stretches / rating->course.high, stretches - 1)] += 1.0 / tries;
  }
}

void hop_maze_rate(gpointer self, HopRating *rating) {
  const HopMazeSolver *maze = self;
  g_auto(Map) map = draw_map(maze);
  guint64 random = SEED;
  guint tries = CLAMP(FLIPS_OF_PLAY / (maze->route.cost + 1), FEWEST_TRIES, MOST_TRIES);
  for (guint try = 0; try < tries && hop_work_spend(&maze->puzzle->work, 0); try++) {
    guint node = play_try(maze, &map, &random);
    if (node != HOP_NO_NODE) {
      HopPoint at = hop_site_point(hop_site_numbered(maze->graph.columns, node));
      g_array_append_val(rating->deaths, at);
    }
  }
  rating->clear_rate = 1 - (double)rating->deaths->len / tries;
  rating->course = (HopSpan){0, maze->graph.columns * HOP_CELL};
  plot_curve(rating, MIN(maze->graph.columns, MOST_STRETCHES), tries);
}
