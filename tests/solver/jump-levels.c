#include "solver/jump-levels.h"
#include "support/physics.h"

static HopMilli pixels(GRand *random, int least, int most) {
  return HOP_PX(g_rand_int_range(random, least, most + 1));
}

static bool one_in(GRand *random, int count) {
  return g_rand_int_range(random, 0, count) == 0;
}

static void set_coarse_rules(GRand *random, HopLevel *level) {
  static const struct {
    int width, speed;
  } rings[] = {{48, 4}, {44, 2}, {54, 3}, {39, 6}, {42, 4}, {40, 2}, {64, 4}, {45, 6}};
  guint ring = g_rand_int_range(random, 0, G_N_ELEMENTS(rings));
  hop_level_set_rule(level, HOP_RULE_TICK_MS, one_in(random, 2) ? 500000 : 1000000);
  hop_level_set_rule(level, HOP_RULE_WIDTH, HOP_PX(rings[ring].width));
  hop_level_set_rule(level, HOP_RULE_SPEED, HOP_PX(rings[ring].speed));
  hop_level_set_rule(level, HOP_RULE_HEIGHT, 2 * pixels(random, 16, 36));
  hop_level_set_rule(level, HOP_RULE_PLAYER_WIDTH, pixels(random, 6, 8));
  hop_level_set_rule(level, HOP_RULE_PLAYER_HEIGHT, pixels(random, 13, 16));
  hop_level_set_rule(level, HOP_RULE_GRAVITY, pixels(random, 2, 3));
  hop_level_set_rule(level, HOP_RULE_RISE_GRAVITY, HOP_PX(2));
  hop_level_set_rule(level, HOP_RULE_MAX_FALL, pixels(random, 6, 12));
  hop_level_set_rule(level, HOP_RULE_BOUNCE, pixels(random, 10, 11));
  hop_level_set_rule(level, HOP_RULE_SPRING, HOP_PX(13));
}

static void add_small_object(GRand *random, HopLevel *level, HopKind kind, HopMilli top) {
  int width = (int)(level->rules.width / HOP_PX(1));
  HopObject *object = hop_level_add(level, kind, pixels(random, -4, width), 0);
  object->box.width = kind == HOP_KIND_PIPE ? pixels(random, 8, 24)
                      : hop_kind_is_hazard(kind)
                          ? pixels(random, 2, width * 3 / 4)
                          : pixels(random, 1, one_in(random, 8) ? width : 10);
  object->box.height = pixels(random, 1, 8);
  object->box.y = top - object->box.height;
  if (hop_kinds[kind].touch == HOP_TOUCH_FLIGHT)
    object->power = HOP_FLIGHT_END_SPEED + (HopMilli)g_rand_int_range(random, -1, 15) * 10;
  else if (hop_kinds[kind].has_power && one_in(random, 2))
    object->power = pixels(random, 6, 13);
  if (one_in(random, 4)) {
    static const int periods[] = {4, 6, 12, 12};
    object->move.period = periods[g_rand_int_range(random, 0, G_N_ELEMENTS(periods))];
    object->move.phase = g_rand_int_range(random, 0, 24);
    object->move.dx = one_in(random, 3) ? 0 : pixels(random, -12, 12);
    object->move.dy = one_in(random, 2) ? 0 : pixels(random, -12, 12);
  }
}

HopLevel *jump_small_level(guint32 seed) {
  static const HopKind footholds[] = {HOP_KIND_PLATFORM,  HOP_KIND_PLATFORM,  HOP_KIND_PLATFORM,
                                      HOP_KIND_VANISHING, HOP_KIND_VANISHING, HOP_KIND_SPRING,
                                      HOP_KIND_MONSTER};
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  HopLevel *level = hop_level_new(&hop_jump);
  set_coarse_rules(random, level);
  level->start = (HopPoint){pixels(random, 0, 32), one_in(random, 4) ? pixels(random, 0, 30) : 0};
  HopMilli top = 0;
  for (int count = g_rand_int_range(random, 2, 6); count > 0; count--) {
    top += pixels(random, 10, 23);
    add_small_object(random, level, footholds[g_rand_int_range(random, 0, G_N_ELEMENTS(footholds))],
                     top);
  }
  level->finish = top + pixels(random, 10, 24);
  for (int count = g_rand_int_range(random, 1, 5); count > 0; count--) {
    add_small_object(random, level, g_rand_int_range(random, 0, PHYSICS_KIND_COUNT),
                     pixels(random, 12, (int)(level->finish / HOP_PX(1)) + 12));
  }
  return level;
}

HopLevel *jump_empty_level(int finish) {
  HopLevel *level = hop_level_new(&hop_jump);
  level->finish = HOP_PX(finish);
  return level;
}

HopObject *jump_add(HopLevel *level, HopKind kind, int x, int top, int width) {
  HopObject *object = hop_level_add(level, kind, HOP_PX(x), HOP_PX(top));
  object->box.y -= object->box.height;
  object->box.width = HOP_PX(width);
  return object;
}

HopLevel *jump_ladder_level(guint32 seed, guint count, int width, int gap) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  HopLevel *level = jump_empty_level(gap * ((int)count + 1));
  for (int index = 0; index < (int)count; index++) {
    int middle = (index % 2 ? 80 : 240) + g_rand_int_range(random, -30, 31);
    jump_add(level, HOP_KIND_PLATFORM, middle - width / 2, gap * (index + 1), width);
  }
  return level;
}

static void set_moving(GRand *random, HopObject *object) {
  object->move.period = g_rand_int_range(random, 120, 420);
  object->move.phase = g_rand_int_range(random, 0, 420);
  if (one_in(random, 4))
    object->move.dy = pixels(random, -30, 30);
  else
    object->move.dx = pixels(random, -140, 140);
}

HopLevel *jump_platforms_level(guint32 seed, guint count) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  HopLevel *level = hop_level_new(&hop_jump);
  HopMilli y = 0;
  for (guint index = 0; index < count; index++) {
    int roll = g_rand_int_range(random, 0, 20);
    HopKind kind = roll < 4   ? HOP_KIND_VANISHING
                   : roll < 6 ? HOP_KIND_BREAKING
                   : roll < 7 ? HOP_KIND_SPRING
                              : HOP_KIND_PLATFORM;
    bool is_step = kind != HOP_KIND_BREAKING && kind != HOP_KIND_SPRING;
    y += is_step ? pixels(random, 50, 120) : 0;
    HopObject *object =
        hop_level_add(level, kind, pixels(random, 0, 255), y + (is_step ? 0 : HOP_PX(30)));
    if (one_in(random, 3))
      set_moving(random, object);
  }
  level->finish = y + HOP_PX(100);
  return level;
}

HopLevel *jump_mixed_level(guint32 seed, guint count) {
  static const HopKind extras[] = {HOP_KIND_COIN,    HOP_KIND_COIN,    HOP_KIND_COIN,
                                   HOP_KIND_MONSTER, HOP_KIND_MONSTER, HOP_KIND_HOLE,
                                   HOP_KIND_PIPE,    HOP_KIND_SHIELD,  HOP_KIND_PROPELLER};
  g_autoptr(GRand) random = g_rand_new_with_seed(~seed);
  guint extra_count = count / 4;
  HopLevel *level = jump_platforms_level(seed, count - extra_count);
  for (guint index = 0; index < extra_count; index++) {
    HopKind kind = extras[g_rand_int_range(random, 0, G_N_ELEMENTS(extras))];
    HopMilli y = level->finish * (index + 1) / (extra_count + 1) + pixels(random, -40, 40);
    HopObject *object = hop_level_add(level, kind, pixels(random, 0, 255), y);
    if (kind == HOP_KIND_PROPELLER)
      object->power = HOP_PX(4);
    else if (kind == HOP_KIND_PIPE)
      object->box.width = HOP_PX(170);
    else if (kind == HOP_KIND_MONSTER && one_in(random, 2))
      set_moving(random, object);
  }
  return level;
}

void jump_level_stretch(HopLevel *level, HopMilli height, HopMilli by) {
  for (guint index = 0; index < level->objects->len; index++) {
    HopBox *box = &hop_level_object(level, index)->box;
    box->y += box->y >= height ? by : 0;
  }
  level->finish += by;
}
