#include "engine/maze.h"

#include <glib/gi18n.h>

constexpr int POINTS_FOR_WIN = 1000;
constexpr int POINTS_EACH = 100;
constexpr int USUAL_COLUMNS = 16;
constexpr int USUAL_ROWS = 10;

HopObject hop_maze_pin(HopCell cell) {
  return (HopObject){HOP_KIND_PIN, hop_cell_box(cell)};
}

HopObject hop_maze_coin(HopSite site) {
  HopPoint middle = hop_site_point(site), size = hop_kinds[HOP_KIND_COIN].size[HOP_GAME_MAZE];
  return hop_object_make(&hop_maze, HOP_KIND_COIN, middle.x - size.x / 2, middle.y - size.y / 2);
}

HopCell hop_maze_cell_of(const HopWalls *walls, const HopObject *object) {
  HopSide side;
  return object->kind == HOP_KIND_PIN ? hop_pin_cell(object)
                                      : hop_site_name(walls, hop_coin_site(object), &side);
}

bool hop_maze_holds(const HopWalls *walls, const HopObject *object) {
  return object->kind == HOP_KIND_PIN ? hop_walls_contain(walls, hop_pin_cell(object))
                                      : hop_walls_have_site(walls, hop_coin_site(object));
}

HopPassage hop_board_passage(const HopWalls *board, HopSite from, HopWay way) {
  HopCell cell = hop_step_cell(from, way);
  if (!hop_walls_contain(board, cell))
    return HOP_PASSAGE_SHUT;
  if (hop_walls_get(board, cell) != hop_wall_turned(hop_way_wall(way)))
    return HOP_PASSAGE_FREE;
  return hop_walls_tile(board, cell) & HOP_TILE_PIN ? HOP_PASSAGE_SHUT : HOP_PASSAGE_FLIP;
}

/* The side for HOP_TILE_THREAD of the corner that a step crosses. */
static HopSide step_corner(HopSite from, HopWay way) {
  static const HopSide from_left_or_right[] = {HOP_SIDE_LEFT, HOP_SIDE_BOTTOM, HOP_SIDE_RIGHT,
                                               HOP_SIDE_TOP};
  g_assert(way < HOP_WAY_COUNT);
  return from_left_or_right[from.across % 2 == 0 ? way : hop_way_back(way)];
}

static void put_walls(HopLevel *level, HopWalls *walls) {
  g_clear_pointer(&level->walls, hop_walls_unref);
  level->walls = walls;
  level->goal =
      hop_site_point(hop_site_of((HopCell){walls->columns - 1, walls->rows - 1}, HOP_SIDE_RIGHT));
}

static void furnish(HopLevel *level) {
  put_walls(level, hop_walls_new(USUAL_COLUMNS, USUAL_ROWS));
}

HopLevel *hop_maze_new(const HopWalls *walls) {
  HopLevel *level = hop_level_new(&hop_maze);
  put_walls(level, hop_walls_ref(walls));
  return level;
}

static gpointer key_of(const HopWalls *board, HopSite site) {
  return GUINT_TO_POINTER(hop_site_number(board->columns, site));
}

static guint coins_at(const HopWorld *world, HopSite site) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(world->coins, key_of(world->board, site)));
}

static void arrange(HopWorld *world, const HopLevel *level) {
  world->board = hop_walls_ref(level->walls);
  world->coins = g_hash_table_new(nullptr, nullptr);
  for (guint index = 0; index < level->objects->len; index++) {
    const HopObject *object = hop_level_object(level, index);
    if (!hop_maze_holds(level->walls, object))
      continue;
    HopCell cell = hop_pin_cell(object);
    HopTile mark = HOP_TILE_PIN;
    if (object->kind == HOP_KIND_COIN) {
      HopSite site = hop_coin_site(object);
      HopSide side;
      cell = hop_site_name(level->walls, site, &side);
      mark = HOP_TILE_COIN(side);
      g_hash_table_insert(world->coins, key_of(world->board, site),
                          GUINT_TO_POINTER(coins_at(world, site) + 1));
    }
    hop_walls_edit_row(&world->board, cell.row)[cell.column] |= mark;
  }
}

static HopEvents take_coins(const HopWorld *world, HopState *state) {
  HopSide side;
  HopCell cell = hop_site_name(state->board, hop_state_site(state), &side);
  HopTile tile = hop_walls_tile(state->board, cell);
  if (!(tile & HOP_TILE_COIN(side)))
    return 0;
  hop_walls_set(&state->board, cell, tile & ~HOP_TILE_COIN(side));
  state->coins += coins_at(world, hop_state_site(state));
  return HOP_EVENT_COIN;
}

static void begin(const HopWorld *world, HopState *state) {
  state->board = hop_walls_ref(world->board);
  take_coins(world, state);
}

static bool is_at_goal(const HopWorld *world, const HopState *state) {
  return state->x == world->goal.x && state->y == world->goal.y;
}

static HopEvents apply(const HopWorld *world, HopState *state, HopInput input) {
  if (input < HOP_INPUT_NE || is_at_goal(world, state))
    return 0;
  HopWay way = input - HOP_INPUT_NE;
  HopSite from = hop_state_site(state);
  HopPassage passage = hop_board_passage(state->board, from, way);
  if (passage == HOP_PASSAGE_SHUT ||
      (passage == HOP_PASSAGE_FLIP && state->flips == world->rules.flips))
    return 0;

  HopEvents events = HOP_EVENT_STEP;
  HopCell cell = hop_step_cell(from, way);
  HopTile tile = hop_walls_tile(state->board, cell) | HOP_TILE_THREAD(step_corner(from, way));
  if (passage == HOP_PASSAGE_FLIP) {
    tile ^= HOP_TILE_WALL | HOP_TILE_TURNED;
    state->flips++;
    events |= HOP_EVENT_TURN;
  }
  hop_walls_set(&state->board, cell, tile);

  HopPoint to = hop_site_point(hop_site_step(from, way));
  state->facing = to.x > state->x ? 1 : -1;
  state->x = to.x;
  state->y = to.y;
  state->steps++;
  events |= take_coins(world, state);
  if (events != HOP_EVENT_STEP)
    state->feat = (HopFeat){(gint32)state->tick, events, from, way};
  return events;
}

static HopEvents step(const HopWorld *world, HopState *state) {
  state->tick++;
  if (!is_at_goal(world, state))
    return 0;
  state->outcome = HOP_WON;
  return HOP_EVENT_WON;
}

static gint64 score(const HopWorld *world, const HopState *state) {
  if (state->outcome != HOP_WON)
    return 0;
  return POINTS_FOR_WIN + POINTS_EACH * (world->rules.flips - state->flips + state->coins);
}

static gint64 effort(const HopState *state) {
  return state->steps;
}

static HopPoint trace(const HopState *state) {
  HopSite site = hop_state_site(state);
  return (HopPoint){HOP_PX(site.across), HOP_PX(site.down)};
}

/* Only `flips` is a rule of the game. The rest is how fast a step is shown, and how much. */
static const HopPreset preset = {
    "classic",
    N_("Classic"),
    {.tick_ms = 85000, .width = USUAL_COLUMNS * HOP_CELL, .height = USUAL_ROWS * HOP_CELL},
    {0, -HOP_HALF_CELL},
};

const HopGame hop_maze = {
    .id = HOP_GAME_MAZE,
    .key = "maze",
    .label = N_("Maze"),
    .forward = HOP_AXIS_X,
    .takes_turns = true,
    .rules = HOP_BIT(HOP_RULE_FLIPS),
    .inputs = HOP_BIT(HOP_INPUT_NE) | HOP_BIT(HOP_INPUT_SE) | HOP_BIT(HOP_INPUT_SW) |
              HOP_BIT(HOP_INPUT_NW),
    .presets = &preset,
    .preset_count = 1,
    .furnish = furnish,
    .arrange = arrange,
    .begin = begin,
    .apply = apply,
    .step = step,
    .score = score,
    .effort = effort,
    .trace = trace,
};
