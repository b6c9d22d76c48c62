#include "app/play/walker.h"

#include "solver/maze/route.h"
#include "solver/maze/stroll.h"

#define NO_WAY HOP_WAY_COUNT
constexpr int REPEAT_AFTER_US = 220000;
/* A press this near a wall's middle line, measured along an axis, is on the wall. */
constexpr HopMilli WALL_REACH = HOP_CELL / 5;
constexpr int STEPS_PER_PACE = 6;
constexpr int FASTEST_PACE = 5;

struct HopWalker {
  const HopWorld *world;
  GArray *history;         /* Of HopState: the first, and the one before each flip. */
  GByteArray *path, *hint; /* A HopWay for each step from where the player stands. */
  bool is_committed;       /* Whether `path` ends in a flip. */
  HopPlans aim;
  HopRemark remark;
  HopWay last_way;

  bool is_held; /* Whether any control is. */
  HopSite push; /* Which way the arrows that are held point. */
  gint64 pushed_us;
  bool is_dragging;
  HopSite dragged_to;
};

static void remember(HopWalker *walker, const HopState *state) {
  g_array_set_size(walker->history, walker->history->len + 1);
  hop_state_assign(&g_array_index(walker->history, HopState, walker->history->len - 1), state);
}

HopWalker *hop_walker_new(const HopWorld *world, const HopState *first) {
  HopWalker *walker = g_new(HopWalker, 1);
  *walker = (HopWalker){world, g_array_new(FALSE, TRUE, sizeof(HopState)), g_byte_array_new(),
                        g_byte_array_new()};
  g_array_set_clear_func(walker->history, (GDestroyNotify)hop_state_clear);
  remember(walker, first);
  return walker;
}

void hop_walker_free(HopWalker *walker) {
  g_array_unref(walker->history);
  g_byte_array_unref(walker->path);
  g_byte_array_unref(walker->hint);
  g_free(walker);
}

static void stop_aiming(HopWalker *walker) {
  walker->aim.is_aiming = false;
  walker->remark = HOP_REMARK_NONE;
}

static void stop(HopWalker *walker) {
  g_byte_array_set_size(walker->path, 0);
  walker->is_committed = false;
}

static void aim_at(HopWalker *walker, const HopState *state, HopSite from, HopWay way) {
  bool is_pinned = hop_board_passage(state->board, from, way) == HOP_PASSAGE_SHUT;
  bool has_flips = state->flips < walker->world->rules.flips;
  walker->aim = (HopPlans){has_flips && !is_pinned, from, way};
  walker->remark = is_pinned   ? HOP_REMARK_PINNED
                   : has_flips ? HOP_REMARK_AIMING
                               : HOP_REMARK_NO_FLIPS;
}

/* Heads for the stop that is nearest to `point`. */
static HopSite head_for(HopWalker *walker, const GArray *stroll, HopPoint point) {
  guint best = 0;
  HopMilli least = G_MAXINT64;
  for (guint place = 0; place < stroll->len; place++) {
    HopPoint at = hop_site_point(hop_stroll_site(stroll, place));
    HopMilli distance = (at.x - point.x) * (at.x - point.x) + (at.y - point.y) * (at.y - point.y);
    best = distance < least ? place : best;
    least = MIN(least, distance);
  }
  stop(walker);
  hop_stroll_path(stroll, best, walker->path);
  return hop_stroll_site(stroll, best);
}

static void confirm(HopWalker *walker, const HopState *state) {
  g_autoptr(GArray) stroll = hop_stroll_new(walker->world, state);
  HopSite reached = head_for(walker, stroll, hop_site_point(walker->aim.aim_from));
  walker->is_committed = hop_sites_equal(reached, walker->aim.aim_from);
  if (walker->is_committed)
    g_byte_array_append(walker->path, &(guint8){walker->aim.aim_way}, 1);
}

static bool is_in_cell(HopSite from, HopWay way, HopCell cell) {
  HopCell crossed = hop_step_cell(from, way);
  return crossed.column == cell.column && crossed.row == cell.row;
}

/* Aims at the wall in the cell of `point`, by the step through it that passes nearest. */
static bool aim_by_point(HopWalker *walker, const HopState *state, const GArray *stroll,
                         HopPoint point) {
  HopCell cell = hop_cell_at(point);
  HopMilli least = G_MAXINT64;
  for (guint place = 0; place < stroll->len; place++) {
    HopSite site = hop_stroll_site(stroll, place);
    for (HopWay way = 0; way < HOP_WAY_COUNT; way++) {
      if (!is_in_cell(site, way, cell) || hop_sites_equal(site, hop_site_at(walker->world->goal)) ||
          hop_board_passage(state->board, site, way) == HOP_PASSAGE_FREE)
        continue;
      HopPoint from = hop_site_point(site), to = hop_site_point(hop_site_step(site, way));
      HopMilli distance = ABS(from.x + to.x - 2 * point.x) + ABS(from.y + to.y - 2 * point.y);
      if (distance < least)
        aim_at(walker, state, site, way);
      least = MIN(least, distance);
    }
  }
  return least != G_MAXINT64;
}

static bool is_on_wall(const HopWalls *board, HopPoint point) {
  HopCell cell = hop_cell_at(point);
  HopPoint middle = hop_box_middle(hop_cell_box(cell));
  int slope = hop_walls_get(board, cell) == HOP_WALL_RISING ? 1 : -1;
  return ABS(point.y - middle.y - slope * (point.x - middle.x)) <= WALL_REACH;
}

static void click(HopWalker *walker, const HopState *state, HopPoint point) {
  const HopWalls *board = state->board;
  walker->dragged_to = hop_site_near(board, point);
  walker->is_dragging = false;
  HopCell cell = hop_cell_at(point);
  g_autoptr(GArray) stroll = hop_stroll_new(walker->world, state);
  bool was_aimed =
      walker->aim.is_aiming && is_in_cell(walker->aim.aim_from, walker->aim.aim_way, cell);
  bool is_in_corridor = hop_sites_equal(head_for(walker, stroll, point), walker->dragged_to);
  bool means_wall = hop_walls_contain(board, cell) && (!is_in_corridor || is_on_wall(board, point));
  if (means_wall && was_aimed) {
    confirm(walker, state);
    return;
  }
  stop_aiming(walker);
  if (means_wall && aim_by_point(walker, state, stroll, point))
    head_for(walker, stroll, hop_site_point(walker->aim.aim_from));
}

/* A hand that trembles in a click is not dragging. */
static void drag(HopWalker *walker, const HopState *state, const HopPress *press) {
  HopMilli moved = ABS(press->at.x - press->began_at.x) + ABS(press->at.y - press->began_at.y);
  HopSite site = hop_site_near(state->board, press->at);
  walker->is_dragging |= moved > HOP_HALF_CELL;
  if (!walker->is_dragging || walker->is_committed || hop_sites_equal(site, walker->dragged_to))
    return;
  walker->dragged_to = site;
  stop_aiming(walker);
  g_autoptr(GArray) stroll = hop_stroll_new(walker->world, state);
  head_for(walker, stroll, press->at);
}

static HopSite push_of(HopControl control) {
  return (HopSite){(control == HOP_CONTROL_RIGHT) - (control == HOP_CONTROL_LEFT),
                   (control == HOP_CONTROL_DOWN) - (control == HOP_CONTROL_UP)};
}

/* Of the steps that take `passage`, the one most like `push`; then straight on; then not back. */
static HopWay choose_way(const HopWalker *walker, const HopWalls *board, HopSite from, HopSite push,
                         HopPassage passage) {
  HopWay best = NO_WAY;
  int most = 0;
  for (HopWay way = 0; way < HOP_WAY_COUNT; way++) {
    HopSite step = hop_site_step((HopSite){}, way);
    int likeness = step.across * push.across + step.down * push.down;
    int merit =
        4 * likeness + 2 + (way == walker->last_way) - (way == hop_way_back(walker->last_way));
    bool is_wanted = likeness > 0 || (push.across == 0 && push.down == 0);
    if (is_wanted && merit > most && hop_board_passage(board, from, way) == passage) {
      best = way;
      most = merit;
    }
  }
  return best;
}

/* Where the player will stand once the steps that are due have been taken. */
static HopSite end_of_path(const HopWalker *walker, const HopState *state) {
  HopSite site = hop_state_site(state);
  for (guint place = 0; place < walker->path->len; place++)
    site = hop_site_step(site, walker->path->data[place]);
  return site;
}

/* An arrow chooses another wall if one beside the player is lit, and otherwise walks. */
static void press_arrow(HopWalker *walker, const HopState *state, HopSite push) {
  HopSite from = end_of_path(walker, state);
  HopWay wall = choose_way(walker, state->board, from, push, HOP_PASSAGE_FLIP);
  HopWay way = choose_way(walker, state->board, from, push, HOP_PASSAGE_FREE);
  bool is_choosing = walker->aim.is_aiming && hop_sites_equal(walker->aim.aim_from, from);
  if (wall != NO_WAY && (way == NO_WAY || (is_choosing && wall != walker->aim.aim_way))) {
    aim_at(walker, state, from, wall);
    walker->pushed_us = G_MININT64;
  } else if (way != NO_WAY) {
    g_byte_array_append(walker->path, &(guint8){way}, 1);
  }
}

static void press_action(HopWalker *walker, const HopState *state) {
  HopSite from = end_of_path(walker, state);
  HopWay wall = choose_way(walker, state->board, from, (HopSite){}, HOP_PASSAGE_FLIP);
  if (walker->aim.is_aiming)
    confirm(walker, state);
  else if (wall != NO_WAY)
    aim_at(walker, state, from, wall);
  else
    walker->remark = HOP_REMARK_NO_WALL;
}

static void undo(HopWalker *walker, HopState *state) {
  GArray *history = walker->history;
  hop_state_assign(state, &g_array_index(history, HopState, history->len - 1));
  g_array_set_size(history, MAX(history->len - 1, 1));
  g_byte_array_set_size(walker->hint, 0);
  stop_aiming(walker);
  stop(walker);
}

/* Shows the best route as far as its next flip. */
static void give_hint(HopWalker *walker, const HopState *state) {
  stop(walker);
  stop_aiming(walker);
  g_byte_array_set_size(walker->hint, 0);
  g_auto(HopMazeRoute) route = hop_maze_route(walker->world, state);
  if (route.ways == nullptr || route.cost > walker->world->rules.flips - state->flips) {
    walker->remark = walker->history->len > 1 ? HOP_REMARK_HINT_UNDO : HOP_REMARK_HINT_HOPELESS;
    return;
  }
  HopSite site = hop_state_site(state);
  guint length = 0;
  while (length < route.ways->len &&
         hop_board_passage(state->board, site, route.ways->data[length]) == HOP_PASSAGE_FREE)
    site = hop_site_step(site, route.ways->data[length++]);
  g_byte_array_append(walker->hint, route.ways->data, length);
  if (length < route.ways->len)
    aim_at(walker, state, site, route.ways->data[length]);
  walker->remark = length < route.ways->len ? HOP_REMARK_HINT_TURN : HOP_REMARK_HINT_WALK;
}

static void obey(HopWalker *walker, HopState *state, const HopPress *press) {
  HopControl control = press->control;
  walker->pushed_us = 0;
  if (control == HOP_CONTROL_POINT)
    click(walker, state, press->at);
  else if (control == HOP_CONTROL_ACTION)
    press_action(walker, state);
  else if (control == HOP_CONTROL_UNDO || control == HOP_CONTROL_UP_LEFT)
    undo(walker, state);
  else if (control == HOP_CONTROL_HINT || control == HOP_CONTROL_UP_RIGHT)
    give_hint(walker, state);
  else
    press_arrow(walker, state, push_of(control));
}

void hop_walker_listen(HopWalker *walker, HopHands *hands, HopState *state, gint64 elapsed_us) {
  walker->pushed_us += elapsed_us;
  /* Presses wait for a flip that is on its way, since it changes what they mean. */
  for (HopPress press; !walker->is_committed && hop_hands_take(hands, HOP_WALKER_CONTROLS, &press);)
    obey(walker, state, &press);
  walker->push = (HopSite){};
  walker->is_held = hands->held_count > 0 || hands->latched_count > 0;
  for (guint place = 0; place < hands->held_count; place++) {
    const HopPress *press = &hands->held[place];
    walker->push.across += push_of(press->control).across;
    walker->push.down += push_of(press->control).down;
    if (press->control == HOP_CONTROL_POINT)
      drag(walker, state, press);
  }
}

static HopWay take_way(HopWalker *walker, const HopState *state) {
  if (walker->path->len > 0) {
    HopWay way = walker->path->data[0];
    g_byte_array_remove_index(walker->path, 0);
    return way;
  }
  bool is_pushed = walker->push.across != 0 || walker->push.down != 0;
  if (!is_pushed || walker->pushed_us < REPEAT_AFTER_US)
    return NO_WAY;
  return choose_way(walker, state->board, hop_state_site(state), walker->push, HOP_PASSAGE_FREE);
}

bool hop_walker_step(HopWalker *walker, const HopState *state, HopInput *input) {
  HopWay way = take_way(walker, state);
  if (way == NO_WAY)
    return false;
  HopSite site = hop_state_site(state);
  bool is_flip = hop_board_passage(state->board, site, way) == HOP_PASSAGE_FLIP;
  bool is_hinted = walker->hint->len > 0 && walker->hint->data[0] == way;
  bool nears_aim = hop_sites_equal(hop_site_step(site, way), walker->aim.aim_from) ||
                   (walker->path->len > 0 && !hop_sites_equal(site, walker->aim.aim_from));
  if (is_flip) {
    remember(walker, state);
    walker->is_committed = false;
  }
  if (is_flip || (!is_hinted && !nears_aim))
    stop_aiming(walker);
  g_byte_array_remove_range(walker->hint, 0, is_hinted ? 1 : walker->hint->len);
  *input = hop_way_input(walker->last_way = way);
  return true;
}

int hop_walker_pace(const HopWalker *walker) {
  return (int)MIN(1 + walker->path->len / STEPS_PER_PACE, FASTEST_PACE);
}

bool hop_walker_is_busy(const HopWalker *walker) {
  return walker->is_held || walker->path->len > 0;
}

HopPlans hop_walker_plans(const HopWalker *walker) {
  HopPlans plans = walker->aim;
  plans.hint = walker->hint->data;
  plans.hint_length = walker->hint->len;
  return plans;
}

HopRemark hop_walker_remark(const HopWalker *walker) {
  return walker->remark;
}
