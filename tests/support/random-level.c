#include "support/random-level.h"
#include "support/physics.h"
#include "support/random-maze.h"

constexpr int OBJECTS_PER_VIEW = 8;

static HopMilli random_below(GRand *random, HopMilli limit) {
  HopMilli pixels = g_rand_int_range(random, 0, (gint32)(limit / HOP_PX(1)));
  return HOP_PX(pixels) + (g_rand_int_range(random, 0, 4) ? 0 : g_rand_int_range(random, 0, 1000));
}

static void add_random_object(GRand *random, HopLevel *level) {
  const HopRules *rules = &level->rules;
  HopKind kind;
  do
    kind = g_rand_int_range(random, 0, PHYSICS_KIND_COUNT);
  while (!hop_game_has_kind(level->game, kind));

  bool upward = level->game->forward == HOP_AXIS_Y;
  HopMilli x = random_below(random, upward ? rules->width : level->finish);
  HopMilli y = random_below(random, upward ? level->finish : rules->height);
  HopObject *object = hop_level_add(level, kind, x, y);
  if (g_rand_int_range(random, 0, 3) == 0) {
    object->box.width += random_below(random, HOP_PX(120));
    object->box.height += random_below(random, HOP_PX(40));
  }
  if (g_rand_int_range(random, 0, 4) == 0) {
    object->move.dx = random_below(random, HOP_PX(160)) - HOP_PX(80);
    object->move.dy = random_below(random, HOP_PX(160)) - HOP_PX(80);
    object->move.period = g_rand_int_range(random, 40, 300);
    object->move.phase = g_rand_int_range(random, 0, 300);
  }
  if (hop_kinds[kind].has_power && g_rand_boolean(random))
    object->power = HOP_PX(2) + random_below(random, HOP_PX(6));
}

HopLevel *random_level(GRand *random, const HopGame *game, guint count) {
  if (game == &hop_maze)
    return random_maze(random, 1 + (int)count % 17, 1 + (int)count % 11, count);
  HopLevel *level = hop_level_new(game);
  hop_level_set_preset(level,
                       &game->presets[g_rand_int_range(random, 0, (gint32)game->preset_count)]);
  level->start = level->preset->start;
  level->finish =
      hop_rules_view_size(&level->rules, game->forward) * (count / OBJECTS_PER_VIEW + 1);
  for (guint index = 0; index < count; index++)
    add_random_object(random, level);
  return level;
}

HopReplay *random_replay(GRand *random, const HopLevel *level, gint64 ticks) {
  HopReplay *replay = hop_replay_new(nullptr);
  replay->ticks = ticks;
  gint32 longest_wait = (gint32)hop_rules_ticks(&level->rules, 900);
  for (gint64 tick = 0; tick < ticks; tick += g_rand_int_range(random, 1, longest_wait + 1)) {
    HopInput input;
    do
      input = g_rand_int_range(random, 0,
                               level->walls != nullptr ? HOP_INPUT_COUNT : PHYSICS_INPUT_COUNT);
    while (!(level->game->inputs & HOP_BIT(input)));
    hop_replay_add(replay, tick, input);
  }
  return replay;
}
