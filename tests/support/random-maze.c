#include "support/random-maze.h"

#include "format/maze-text.h"

static HopSite random_site(GRand *random, const HopWalls *walls) {
  gint32 count = (gint32)hop_site_count(walls->columns, walls->rows);
  return hop_site_numbered(walls->columns, g_rand_int_range(random, 0, count));
}

HopLevel *random_maze(GRand *random, int columns, int rows, guint count) {
  g_autoptr(HopWalls) walls = hop_walls_new(columns, rows);
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      int draw = g_rand_int_range(random, 0, 21);
      hop_walls_set(&walls, (HopCell){column, row}, draw == 0 ? HOP_WALL_NONE : 1 + draw % 2);
    }
  }
  HopLevel *level = hop_maze_new(walls);
  level->start = hop_site_point(random_site(random, walls));
  level->goal = hop_site_point(random_site(random, walls));
  hop_level_set_rule(level, HOP_RULE_FLIPS, g_rand_int_range(random, 0, 4));
  for (guint index = 0; index < count; index++) {
    HopSide side;
    HopSite site = random_site(random, walls);
    HopObject object =
        index % 4 == 3 ? hop_maze_coin(site) : hop_maze_pin(hop_site_name(walls, site, &side));
    g_array_append_val(level->objects, object);
  }
  return level;
}

HopLevel *maze_from_text(const char *text, gint64 flips) {
  g_autoptr(HopWalls) walls = hop_walls_from_text(text, -1, nullptr);
  g_assert_nonnull(walls);
  HopLevel *level = hop_maze_new(walls);
  hop_level_set_rule(level, HOP_RULE_FLIPS, flips);
  return level;
}
