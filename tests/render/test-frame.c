/* Frames of play. */
#include "render/pixels.h"
#include "support/physics.h"
#include "support/random-level.h"

/* At this size one pixel of the picture is one of a classic flap level. */
constexpr int WIDTH = 900;
constexpr int HEIGHT = 470;

static Image *image_of_frame(HopFrame frame) {
  g_autoptr(HopPainter) painter = hop_painter_new();
  Image *image = image_new(WIDTH, HEIGHT);
  hop_paint_frame(painter, image, &frame, WIDTH, HEIGHT);
  return image;
}

static HopFrame frame_at(const HopWorld *world, const HopState *state) {
  return (HopFrame){world, HOP_THEME_DAY, {state, state, 1}, .reduce_motion = true};
}

static Patch frame_difference(HopFrame a, HopFrame b) {
  g_autoptr(Image) first = image_of_frame(a), second = image_of_frame(b);
  return image_difference(first, second);
}

static HopLevel *long_level(const HopGame *game) {
  HopLevel *level = hop_level_new(game);
  level->finish = HOP_MAX_COORDINATE;
  return level;
}

static void step_until(const HopWorld *world, HopState *state, HopEvents events) {
  while (!(hop_step(world, state) & events))
    g_assert_cmpint(state->outcome, ==, HOP_PLAYING);
}

static void test_field_keeps_its_shape(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 1000; round++) {
    HopRules rules = {.width = HOP_PX(g_rand_int_range(random, 100, 900)),
                      .height = HOP_PX(g_rand_int_range(random, 100, 900))};
    int width = g_rand_int_range(random, 200, 2000), height = g_rand_int_range(random, 200, 2000);
    cairo_rectangle_int_t field = hop_frame_field(&rules, width, height);
    g_assert_true(field.x >= 0 && field.x + field.width <= width);
    g_assert_true(field.y > 0 && field.y + field.height < height);
    g_assert_true(field.width >= width - 9 || field.height > 0.88 * height);
    g_assert_cmpfloat_with_epsilon(field.width, (double)field.height * rules.width / rules.height,
                                   1);
  }
}

/* Whatever a painter drew before, with any rules, to the end of the run and after it. */
static void test_follows_from_the_frame_alone(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(HopPainter) used = hop_painter_new();
  for (int round = 0; round < 60; round++) {
    g_autoptr(HopLevel) level = random_level(random, hop_games[round % PHYSICS_GAME_COUNT], 60);
    if (round % 5 == 0) {
      HopRule rule = g_rand_int_range(random, 0, HOP_RULE_SPEED);
      hop_level_set_rule(level, rule,
                         round % 10 == 0 ? hop_rule_fields[rule].min : hop_rule_fields[rule].max);
    }
    g_autoptr(HopWorld) world = hop_world_new(level);
    g_autoptr(HopReplay) replay = random_replay(random, level, g_rand_int_range(random, 1, 300));
    g_auto(HopState) after = hop_replay_run(world, replay);
    replay->ticks = after.tick - 1;
    g_auto(HopState) before = hop_replay_run(world, replay);
    HopFrame frame = {world,
                      round / 2 % HOP_THEME_COUNT,
                      {&before, &after, g_rand_double(random)},
                      {&before, &before, 1},
                      g_rand_double_range(random, 0, 1000)};
    g_autoptr(Image) fresh = image_of_frame(frame), again = image_new(WIDTH, HEIGHT);
    hop_paint_frame(used, again, &frame, WIDTH, HEIGHT);
    g_assert_true(image_is_opaque(fresh));
    g_assert_cmpint(image_difference(fresh, again).count, ==, 0);
  }
}

static void test_shows_only_the_view(void) {
  for (int game = 0; game < PHYSICS_GAME_COUNT; game++) {
    g_autoptr(HopLevel) level = long_level(hop_games[game]);
    g_autoptr(HopWorld) empty = hop_world_new(level);
    hop_level_add(level, HOP_KIND_HOLE, 0, 0)->box =
        (HopBox){HOP_PX(-5000), HOP_PX(-5000), HOP_PX(30000), HOP_PX(30000)};
    g_autoptr(HopWorld) covered = hop_world_new(level);
    g_auto(HopState) state = hop_state_begin(empty);
    HopFrame frames[] = {frame_at(empty, &state), frame_at(covered, &state)};
    Patch seen = frame_difference(frames[0], frames[1]);
    cairo_rectangle_int_t field = hop_frame_field(&level->rules, WIDTH, HEIGHT);
    g_assert_cmpint(seen.left, ==, field.x);
    g_assert_cmpint(seen.right, ==, field.x + field.width);
    g_assert_cmpint(seen.top, >=, field.y);
    g_assert_cmpint(seen.bottom, ==, field.y + field.height);
  }
}

/* Where the player is drawn, by contrast with one who is too far down to be seen. */
static Patch find_player(const HopWorld *world, const HopState *state) {
  HopState gone = *state;
  gone.y = HOP_PX(-5000);
  return frame_difference(frame_at(world, state), frame_at(world, &gone));
}

static void test_bird_keeps_its_place(void) {
  g_autoptr(HopLevel) level = long_level(&hop_flap);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) state = hop_state_begin(world);
  cairo_rectangle_int_t field = hop_frame_field(&level->rules, WIDTH, HEIGHT);
  Patch near = find_player(world, &state);
  g_assert_cmpfloat_with_epsilon(near.right - near.left, 34, 2.5);
  g_assert_cmpfloat_with_epsilon(near.bottom, field.y + field.height - 200, 1.5);
  state.x = HOP_PX(99999999);
  g_assert_cmpint(find_player(world, &state).left, ==, near.left);
}

static void test_hare_crosses_the_seam(void) {
  g_autoptr(HopLevel) level = long_level(&hop_jump);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) before = hop_state_begin(world);
  HopState after = before;
  before.x = HOP_PX(319);
  after.x = HOP_PX(1);
  HopState between = after;
  between.x = 0;
  HopFrame crossing = frame_at(world, &after);
  crossing.player = (HopMoment){&before, &after, 0.5};
  g_assert_cmpint(frame_difference(crossing, frame_at(world, &between)).count, ==, 0);

  between.x = HOP_PX(305);
  Patch hare = find_player(world, &between);
  g_assert_cmpint(hare.right - hare.left, ==, hop_frame_field(&level->rules, WIDTH, HEIGHT).width);
}

static void test_player_shows_its_state(void) {
  g_autoptr(HopLevel) level = long_level(&hop_jump);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) plain = hop_state_begin(world);
  plain.y = HOP_PX(100);
  plain.tick = 50;
  HopState states[] = {plain, plain, plain, plain, plain, plain, plain};
  states[1].facing = -1;
  states[2].flight = HOP_KIND_PROPELLER;
  states[3].flight = HOP_KIND_JETPACK;
  states[4].shield_until = 500;
  states[5].launched_at = 50;
  hop_apply(world, &states[6], HOP_INPUT_SHOOT);
  for (guint a = 0; a < G_N_ELEMENTS(states); a++) {
    for (guint b = 0; b < a; b++)
      g_assert_cmpint(
          frame_difference(frame_at(world, &states[a]), frame_at(world, &states[b])).count, >, 150);
  }
}

/* Of the frames in the half second from `left_ms` before the shield ends, those that show it well.
 */
static int count_shielded_frames(const HopWorld *world, gint64 left_ms) {
  g_auto(HopState) bare = hop_state_begin(world);
  int count = 0;
  for (int step = 0; step < 10; step++) {
    HopState shielded = bare;
    shielded.shield_until = hop_rules_ticks(&world->rules, left_ms - 50L * step);
    count += frame_difference(frame_at(world, &bare), frame_at(world, &shielded)).count > 100;
  }
  return count;
}

static void test_shield_blinks_before_it_ends(void) {
  g_autoptr(HopLevel) level = long_level(&hop_flap);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_assert_cmpint(count_shielded_frames(world, 4000), ==, 10);
  g_assert_cmpfloat_with_epsilon(count_shielded_frames(world, 900), 5, 3);
}

static void test_used_objects_go(void) {
  for (HopKind kind = HOP_KIND_PLATFORM; kind < PHYSICS_KIND_COUNT; kind++) {
    if (kind == HOP_KIND_HOLE || !hop_game_has_kind(&hop_flap, kind))
      continue;
    g_autoptr(HopLevel) level = long_level(&hop_flap);
    g_autoptr(HopWorld) empty = hop_world_new(level);
    hop_level_add(level, kind, HOP_PX(100),
                  HOP_PX(200) - hop_kinds[kind].size[HOP_GAME_FLAP].y - HOP_PX(10));
    g_autoptr(HopWorld) world = hop_world_new(level);
    g_auto(HopState) state = hop_state_begin(world);
    step_until(world, &state, ~0U);
    bool stays = state.used_count == 0;
    state.tick += 100;
    g_assert_cmpint(stays, ==, kind == HOP_KIND_PLATFORM || kind == HOP_KIND_SPRING);
    g_assert_cmpint(frame_difference(frame_at(world, &state), frame_at(empty, &state)).count > 0,
                    ==, stays);
  }
}

static void test_rubble_falls_at_four(void) {
  g_autoptr(HopLevel) level = long_level(&hop_flap);
  g_autoptr(HopWorld) empty = hop_world_new(level);
  hop_level_add(level, HOP_KIND_BREAKING, HOP_PX(80), HOP_PX(180));
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) state = hop_state_begin(world);
  step_until(world, &state, HOP_EVENT_BREAK);
  state.y = HOP_PX(380);
  double middles[2];
  for (int step = 0; step < 2; step++, state.tick += 30) {
    Patch rubble = frame_difference(frame_at(world, &state), frame_at(empty, &state));
    middles[step] = (rubble.top + rubble.bottom) / 2.0;
  }
  g_assert_cmpfloat_with_epsilon(middles[1] - middles[0], 4 * 30, 2);
}

static void test_reduce_motion(void) {
  g_autoptr(HopLevel) level = long_level(&hop_flap);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) state = hop_state_begin(world);
  step_until(world, &state, HOP_EVENT_DIED);
  HopState farther = state;
  farther.x += HOP_PX(1000);
  cairo_rectangle_int_t scenery = {0, 20, WIDTH, 300}, ground = {400, 430, 400, 40};
  for (int reduces = 0; reduces < 2; reduces++) {
    HopFrame frame = frame_at(world, &state);
    frame.reduce_motion = reduces;
    g_autoptr(Image) hit = image_of_frame(frame);
    frame.idle_ms = 22;
    g_autoptr(Image) shaken = image_of_frame(frame);
    frame.player.before = frame.player.after = &farther;
    g_autoptr(Image) moved = image_of_frame(frame);

    g_assert_cmpint(image_difference_in(hit, shaken, ground).count == 0, ==, reduces);
    g_assert_cmpint(image_difference_in(shaken, moved, scenery).count == 0, ==, reduces);
    g_assert_cmpint(image_difference_in(shaken, moved, ground).count, >, 0);
  }
  state.outcome = HOP_WON;
  state.y = HOP_PX(200);
  HopFrame calm = frame_at(world, &state);
  calm.idle_ms = 300;
  HopFrame earlier = calm;
  earlier.idle_ms = 290;
  Patch change = frame_difference(calm, earlier);
  g_assert_cmpint(change.right - change.left, <, 50);
  calm.reduce_motion = earlier.reduce_motion = false;
  change = frame_difference(calm, earlier);
  g_assert_cmpint(change.right - change.left, >, 150);
}

static void test_hole_swallows_and_the_picture_rests(void) {
  g_autoptr(HopLevel) level = long_level(&hop_flap);
  hop_level_add(level, HOP_KIND_HOLE, HOP_PX(110), HOP_PX(170));
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) state = hop_state_begin(world);
  step_until(world, &state, HOP_EVENT_DIED);
  HopState elsewhere = state;
  elsewhere.y += HOP_PX(10);
  HopFrame end = frame_at(world, &state), other = frame_at(world, &elsewhere);
  g_assert_cmpint(frame_difference(end, other).count, >, 100);
  end.idle_ms = other.idle_ms = HOP_ENDING_MS;
  g_assert_cmpint(frame_difference(end, other).count, ==, 0);
  other = end;
  other.idle_ms += 333;
  g_assert_cmpint(frame_difference(end, other).count, ==, 0);
}

static void test_ceilings_differ(void) {
  g_autoptr(HopLevel) level = long_level(&hop_flap);
  for (HopCeiling ceiling = 0; ceiling <= HOP_CEILING_OPEN; ceiling++) {
    hop_level_set_rule(level, HOP_RULE_CEILING, ceiling);
    g_autoptr(HopWorld) first = hop_world_new(level);
    hop_level_set_rule(level, HOP_RULE_CEILING, (ceiling + 1) % (HOP_CEILING_OPEN + 1));
    g_autoptr(HopWorld) second = hop_world_new(level);
    g_auto(HopState) state = hop_state_begin(first);
    Patch patch = frame_difference(frame_at(first, &state), frame_at(second, &state));
    g_assert_cmpint(patch.count, >, 3000);
    g_assert_cmpint(patch.bottom, ==, hop_frame_field(&level->rules, WIDTH, HEIGHT).y);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/frame/field-keeps-its-shape", test_field_keeps_its_shape);
  g_test_add_func("/frame/follows-from-the-frame-alone", test_follows_from_the_frame_alone);
  g_test_add_func("/frame/shows-only-the-view", test_shows_only_the_view);
  g_test_add_func("/frame/bird-keeps-its-place", test_bird_keeps_its_place);
  g_test_add_func("/frame/hare-crosses-the-seam", test_hare_crosses_the_seam);
  g_test_add_func("/frame/player-shows-its-state", test_player_shows_its_state);
  g_test_add_func("/frame/shield-blinks-before-it-ends", test_shield_blinks_before_it_ends);
  g_test_add_func("/frame/used-objects-go", test_used_objects_go);
  g_test_add_func("/frame/rubble-falls-at-four", test_rubble_falls_at_four);
  g_test_add_func("/frame/reduce-motion", test_reduce_motion);
  g_test_add_func("/frame/hole-swallows", test_hole_swallows_and_the_picture_rests);
  g_test_add_func("/frame/ceilings-differ", test_ceilings_differ);
  return g_test_run();
}
