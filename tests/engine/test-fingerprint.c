#include "engine/level.h"

/* Worked out apart from the engine, from the bytes that docs/level-format.md lists. */
#define PINNED "466607b5eb95122cb9fbb65cdb434f62857ad18edeb3b46314016b7266d4908e"

constexpr int MOVING = 2;
constexpr int SPRING = 3;

/* The first example in docs/level-format.md. */
static HopLevel *example(void) {
  HopLevel *level = hop_level_new(&hop_flap);
  hop_level_set_rule(level, HOP_RULE_GRAVITY, 300);
  level->finish = HOP_PX(1400);
  hop_level_add(level, HOP_KIND_PIPE, HOP_PX(400), HOP_PX(150));
  hop_level_add(level, HOP_KIND_VANISHING, HOP_PX(560), HOP_PX(90));
  hop_level_add(level, HOP_KIND_PLATFORM, HOP_PX(700), HOP_PX(60))->move =
      (HopMove){0, HOP_PX(80), 240, 0};
  hop_level_add(level, HOP_KIND_SPRING, HOP_PX(900), HOP_PX(20));
  hop_level_add(level, HOP_KIND_COIN, HOP_PX(960), HOP_PX(260));
  return level;
}

static bool is_pinned(const HopLevel *level) {
  g_autofree char *fingerprint = hop_level_fingerprint(level);
  return g_str_equal(fingerprint, PINNED);
}

static void test_only_play_counts(void) {
  g_autoptr(HopLevel) level = example();
  g_assert_true(is_pinned(level));
  level->text[HOP_TEXT_THEME] = g_strdup("night");
  level->unknown = g_strdup("\"x-a\": 1");
  hop_level_set_rule(level, HOP_RULE_SPEED, 2200);
  hop_level_object(level, SPRING)->power = HOP_PX(9);
  hop_level_object(level, SPRING)->move.period = 50;
  hop_level_object(level, MOVING)->move.phase = -240;
  g_assert_true(is_pinned(level));
}

static void assert_counts(const HopLevel *level, const HopField *field, void *owner) {
  gint64 value = hop_field_get(field, owner);
  hop_field_set(field, owner, value + 1);
  g_assert_false(is_pinned(level));
  hop_field_set(field, owner, value);
}

static void test_all_of_play_counts(void) {
  g_autoptr(HopLevel) level = example();
  for (int rule = 0; rule <= HOP_RULE_CEILING; rule++)
    assert_counts(level, &hop_rule_fields[rule], &level->rules);
  for (int field = 0; field < HOP_LEVEL_FIELD_COUNT; field++)
    assert_counts(level, &hop_level_fields[field], level);
  for (int field = 0; field < HOP_OBJECT_FIELD_COUNT; field++)
    assert_counts(level, &hop_object_fields[field],
                  hop_level_object(level, field == HOP_OBJECT_POWER ? SPRING : MOVING));
  g_assert_true(is_pinned(level));
  hop_level_object(level, MOVING)->kind = HOP_KIND_VANISHING;
  g_assert_false(is_pinned(level));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/fingerprint/only-play-counts", test_only_play_counts);
  g_test_add_func("/fingerprint/all-of-play-counts", test_all_of_play_counts);
  return g_test_run();
}
