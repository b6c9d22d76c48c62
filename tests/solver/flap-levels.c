#include "solver/flap-levels.h"
#include "support/physics.h"

constexpr int FIRST_PIPE_X = 400;
constexpr int PIPE_SPACING = 200;

static int between(GRand *random, int low, int high) {
  return g_rand_int_range(random, low, high + 1);
}

static HopMilli pixels(GRand *random, int low, int high) {
  return HOP_PX(between(random, low, high));
}

HopLevel *flap_empty_level(int finish) {
  HopLevel *level = hop_level_new(&hop_flap);
  level->finish = HOP_PX(finish);
  return level;
}

HopObject *flap_add_pipe(HopLevel *level, int x, int y, int height) {
  HopObject *pipe = hop_level_add(level, HOP_KIND_PIPE, HOP_PX(x), HOP_PX(y));
  pipe->box.height = HOP_PX(height);
  return pipe;
}

HopLevel *flap_pipes_level(guint32 seed, guint count, int gap) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  HopLevel *level = hop_level_new(&hop_flap);
  int middle = 210, x = FIRST_PIPE_X;
  for (guint index = 0; index < count; index++, x += PIPE_SPACING) {
    middle = between(random, MAX(middle - 80, 110), MIN(middle + 80, 310));
    flap_add_pipe(level, x, middle - gap / 2, gap);
  }
  level->finish = HOP_PX(x);
  return level;
}

static HopKind random_kind(GRand *random) {
  HopKind kind;
  do
    kind = between(random, 0, PHYSICS_KIND_COUNT - 1);
  while (!hop_game_has_kind(&hop_flap, kind));
  return kind;
}

HopLevel *flap_mixed_level(guint32 seed, guint count, int gap) {
  g_autoptr(GRand) random = g_rand_new_with_seed(~seed);
  HopLevel *level = flap_pipes_level(seed, count, gap);
  for (guint index = 0; index < count; index++) {
    HopBox pipe = hop_level_object(level, index)->box;
    HopKind kind = random_kind(random);
    HopObject *object = hop_level_object(level, index);
    if (kind != HOP_KIND_PIPE) {
      /* A hazard keeps to the side of the field, so that most levels stay beatable. */
      HopMilli y = hop_kind_is_hazard(kind) ? (pipe.y > HOP_PX(150) ? HOP_PX(20) : HOP_PX(340))
                                            : pixels(random, 20, 380);
      object = hop_level_add(level, kind, pipe.x + pixels(random, 80, 110), y);
    }
    if (between(random, 0, 2) == 0)
      object->move = (HopMove){.dy = pixels(random, -30, 30), .period = between(random, 90, 240)};
  }
  return level;
}

static void set_coarse_rules(GRand *random, HopLevel *level) {
  hop_level_set_rule(level, HOP_RULE_TICK_MS, pixels(random, 200, 1000));
  hop_level_set_rule(level, HOP_RULE_WIDTH, HOP_PX(100));
  hop_level_set_rule(level, HOP_RULE_HEIGHT, pixels(random, 70, 130));
  hop_level_set_rule(level, HOP_RULE_PLAYER_WIDTH, pixels(random, 8, 14));
  hop_level_set_rule(level, HOP_RULE_PLAYER_HEIGHT, pixels(random, 12, 14));
  hop_level_set_rule(level, HOP_RULE_SPEED, pixels(random, 3, 8));
  hop_level_set_rule(level, HOP_RULE_GRAVITY, pixels(random, 2, 5) / 2);
  if (between(random, 0, 2) == 0)
    hop_level_set_rule(level, HOP_RULE_RISE_GRAVITY, pixels(random, 1, 3));
  hop_level_set_rule(level, HOP_RULE_MAX_FALL, pixels(random, 3, 12));
  hop_level_set_rule(level, HOP_RULE_FLAP, pixels(random, 4, 9));
  hop_level_set_rule(level, HOP_RULE_BOUNCE, pixels(random, 2, 10));
  hop_level_set_rule(level, HOP_RULE_SPRING, pixels(random, 6, 12));
  hop_level_set_rule(level, HOP_RULE_CEILING, between(random, 0, HOP_CEILING_OPEN));
}

static void add_small_object(GRand *random, HopLevel *level, HopKind kind) {
  int height = (int)(level->rules.height / 1000), length = (int)(level->finish / 1000);
  HopObject *object = hop_level_add(level, kind, 0, 0);
  object->box.x = pixels(random, 25, length);
  object->box.y = pixels(random, -5, height - 25);
  object->box.width = pixels(random, 4, between(random, 0, 3) == 0 ? 110 : 40);
  object->box.height = kind == HOP_KIND_PIPE ? pixels(random, 24, 60) : pixels(random, 3, 30);
  if (between(random, 0, 3) == 0) {
    object->move.dx = pixels(random, -20, 20);
    object->move.dy = pixels(random, -24, 24);
    object->move.period = 8 << between(random, 0, 2);
    object->move.phase = between(random, -30, 30);
  }
  if (hop_kinds[kind].has_power && g_rand_boolean(random))
    object->power = pixels(random, 1, 12);
}

HopLevel *flap_small_level(guint32 seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  HopLevel *level = hop_level_new(&hop_flap);
  set_coarse_rules(random, level);
  level->start = (HopPoint){0, pixels(random, 15, 60)};
  level->finish = pixels(random, 120, 340);
  for (int count = between(random, 1, 3); count > 0; count--)
    add_small_object(random, level, HOP_KIND_PIPE);
  for (int count = between(random, 2, 10); count > 0; count--)
    add_small_object(random, level, random_kind(random));
  return level;
}
