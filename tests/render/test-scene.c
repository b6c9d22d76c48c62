/* A level at rest, the painter's cache, and the emblems. */
#include "render/cache.h"
#include "render/pixels.h"
#include "support/physics.h"
#include "support/random-level.h"

static const HopView usual = {-20, -40, 1, 500, 500};

static void test_theme_follows_the_level(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  g_assert_cmpint(hop_level_theme(level), ==, HOP_THEME_DAY);
  hop_level_set_preset(level, &hop_flap.presets[2]);
  g_assert_cmpint(hop_level_theme(level), ==, HOP_THEME_MONO);
  level->text[HOP_TEXT_THEME] = g_strdup("Night");
  g_assert_cmpint(hop_level_theme(level), ==, HOP_THEME_NIGHT);
  level->text[HOP_TEXT_THEME][0] = 'L';
  g_assert_cmpint(hop_level_theme(level), ==, HOP_THEME_MONO);
}

static void test_mono_has_no_colour(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_jump);
  set_theme(level, HOP_THEME_MONO);
  for (HopKind kind = 0; kind < PHYSICS_KIND_COUNT; kind++)
    hop_level_add(level, kind, HOP_PX(70 * (kind % 4)), HOP_PX(70 + 32 * kind));
  g_autoptr(Image) image = image_of_level(&(HopScene){level, usual, -1, .is_picture = true});
  for (int place = 0; place < usual.width * usual.height; place++) {
    guint32 pixel = image_pixel(image, place % usual.width, place / usual.width);
    g_assert_cmphex(pixel & 0xffffff, ==, (guint64)(pixel & 0xff) * 0x010101);
  }
}

static void test_fills_any_view(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(HopPainter) painter = hop_painter_new();
  for (int round = 0; round < 400; round++) {
    g_autoptr(HopLevel) level = random_level(random, hop_games[round % PHYSICS_GAME_COUNT], 30);
    set_theme(level, round / 2 % HOP_THEME_COUNT);
    double zoom = 16 * pow(10, g_rand_double_range(random, round % 3 == 0 ? -7 : -2, 0));
    double away = pow(10, g_rand_double_range(random, 0, round % 5 == 0 ? 9 : 3));
    if (round % 7 == 0)
      level->finish = HOP_MAX_COORDINATE;
    HopView view = {g_rand_double_range(random, -0.2, 1) * away - 100 / zoom,
                    g_rand_double_range(random, -0.2, 1) * away - 80 / zoom, zoom, 211, 157};
    g_autoptr(Image) image = image_new(view.width, view.height);
    hop_paint_level(painter, image, &(HopScene){level, view, round, .is_picture = round % 11 < 4});
    g_assert_true(image_is_opaque(image));
  }
}

static void test_hides_kinds(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_jump);
  g_autoptr(Image) empty = image_of_level(&(HopScene){level, usual, -1});
  for (HopKind kind = 0; kind < PHYSICS_KIND_COUNT; kind++) {
    g_array_set_size(level->objects, 0);
    hop_level_add(level, kind, HOP_PX(100), HOP_PX(200));
    g_autoptr(Image) hidden = image_of_level(&(HopScene){level, usual, -1, HOP_BIT(kind)});
    g_autoptr(Image) shown = image_of_level(&(HopScene){level, usual, -1, ~HOP_BIT(kind)});
    g_assert_cmpint(image_difference(empty, hidden).count, ==, 0);
    g_assert_cmpint(image_difference(empty, shown).count, >, 100);
  }
}

static void test_moves_with_the_tick(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  g_autoptr(Image) empty = image_of_level(&(HopScene){level, usual, -1});
  /* Under the ground, where it must still be seen. */
  hop_level_add(level, HOP_KIND_COIN, HOP_PX(100), HOP_PX(-38))->move =
      (HopMove){HOP_PX(200), 0, 100, 25};
  static const int lefts[][2] = {{-1, 120}, {0, 220}, {25, 320}};
  for (guint step = 0; step < G_N_ELEMENTS(lefts); step++) {
    g_autoptr(Image) image = image_of_level(&(HopScene){level, usual, lefts[step][0]});
    g_assert_cmpfloat_with_epsilon(image_difference(empty, image).left, lefts[step][1], 1.5);
  }
}

/* What shows of two objects at one place. The second may be HOP_NO_KIND. */
static guint32 top_pixel(HopKind first, HopKind second) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  for (int place = 0; place < 1 + (second != HOP_NO_KIND); place++)
    hop_level_add(level, place == 0 ? first : second, 0, 0)->box =
        (HopBox){HOP_PX(200), HOP_PX(200), HOP_PX(48), HOP_PX(48)};
  g_autoptr(Image) image = image_of_level(&(HopScene){level, usual, -1});
  return image_pixel(image, 234, 228);
}

static void test_order(void) {
  guint32 coin = top_pixel(HOP_KIND_COIN, HOP_NO_KIND),
          shield = top_pixel(HOP_KIND_SHIELD, HOP_NO_KIND);
  g_assert_cmphex(coin, !=, shield);
  g_assert_cmphex(top_pixel(HOP_KIND_COIN, HOP_KIND_SHIELD), ==, shield);
  g_assert_cmphex(top_pixel(HOP_KIND_SHIELD, HOP_KIND_COIN), ==, coin);
  g_assert_cmphex(top_pixel(HOP_KIND_COIN, HOP_KIND_HOLE), ==, coin);
}

static void test_specks_stay_visible(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  HopView view = {0, -1e6, 1e-5, 1000, 100};
  for (int theme = 0; theme < HOP_THEME_COUNT; theme++) {
    set_theme(level, theme);
    g_array_set_size(level->objects, 0);
    g_autoptr(Image) empty = image_of_level(&(HopScene){level, view, -1});
    /* First few enough to be drawn singly, then enough to be binned. */
    for (int count = 1; count <= 900; count++) {
      hop_level_add(level, 1 + count % (PHYSICS_KIND_COUNT - 1), 0, 0)->box =
          (HopBox){HOP_PX(count * 100000 + 500), HOP_PX(3050000), 1, 1};
      if (count == 50 || count == 900) {
        g_autoptr(Image) image = image_of_level(&(HopScene){level, view, -1});
        g_assert_cmpint(image_difference(empty, image).count, ==, count);
      }
    }
  }
}

static void test_heap_keeps_its_outline(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  g_autoptr(Image) empty = image_of_level(&(HopScene){level, usual, -1});
  for (int count = 0; count < 20000; count++)
    hop_level_add(level, HOP_KIND_HOLE, HOP_PX(200 + count % 100), HOP_PX(200 + count / 200));
  g_autoptr(Image) image = image_of_level(&(HopScene){level, usual, -1});
  Patch heap = image_difference(empty, image);
  g_assert_cmpint(heap.left, ==, 220);
  g_assert_cmpfloat_with_epsilon(heap.right, 220 + 99 + 65, 16);
  g_assert_cmpfloat_with_epsilon(heap.bottom - heap.top, 99 + 60, 16);
}

static void test_cache_matches_vectors(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  for (int round = 0; round < 8; round++) {
    g_autoptr(HopLevel) level = random_level(random, hop_games[round % PHYSICS_GAME_COUNT], 20);
    set_theme(level, round / 2);
    HopScene scene = {level, {-10, -40, 1.5, 600, 600}, 7, .is_picture = true};
    g_autoptr(Image) cached = image_of_level(&scene);
    g_autoptr(Image) vectors = image_new(600, 600);
    g_autoptr(HopPainter) painter = hop_painter_new();
    hop_painter_set_scale(painter, 0);
    hop_paint_level(painter, vectors, &scene);
    g_assert_cmpint(image_difference(cached, vectors).count, <, 600);
  }
}

static void test_double_scale_is_sharp(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  g_autoptr(HopLevel) level = random_level(random, &hop_jump, 20);
  g_autoptr(Image) large = image_of_level(&(HopScene){level, {-20, -40, 2, 1000, 1000}, -1});
  g_autoptr(Image) doubled = image_new(1000, 1000);
  g_autoptr(HopPainter) painter = hop_painter_new();
  hop_painter_set_scale(painter, 2);
  cairo_scale(doubled, 2, 2);
  hop_paint_level(painter, doubled, &(HopScene){level, usual, -1});
  g_assert_cmpint(image_difference(large, doubled).count, ==, 0);
}

/* Whether it came out rough. */
static bool paint_in_haste(HopPainter *painter, Image *image, HopScene scene) {
  bool is_rough = false;
  scene.is_rough = &is_rough;
  hop_paint_level(painter, image, &scene);
  return is_rough;
}

static void test_rough_picture_sharpens(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  for (int count = 0; count < 60; count++) {
    hop_level_add(level, count % PHYSICS_KIND_COUNT, 0, 0)->box =
        (HopBox){HOP_PX(7 * count), HOP_PX(53 * count % 360), HOP_PX(30 + count), HOP_PX(40)};
  }
  g_autoptr(HopPainter) painter = hop_painter_new();
  g_autoptr(Image) image = image_new(usual.width, usual.height);
  HopScene scene = {level, usual, -1};
  g_assert_false(paint_in_haste(painter, image, scene));

  static const double zooms[] = {1.2, 0.9};
  for (guint step = 0; step < G_N_ELEMENTS(zooms); step++) {
    scene.view.zoom = zooms[step];
    g_autoptr(Image) sharp = image_of_level(&scene);
    g_assert_true(paint_in_haste(painter, image, scene));
    g_assert_cmpint(image_difference(image, sharp).count, <, usual.width * usual.height / 20);
    for (guint frames = 0; paint_in_haste(painter, image, scene); frames++)
      g_assert_cmpuint(frames, <, level->objects->len);
    g_assert_cmpint(image_difference(image, sharp).count, ==, 0);
  }
}

static void test_plain_level_is_never_rough(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  for (int count = 0; count < 20; count++) {
    hop_level_add(level, HOP_KIND_PIPE, HOP_PX(100 * count), HOP_PX(100 + 9 * count));
    hop_level_add(level, HOP_KIND_COIN, HOP_PX(100 * count), HOP_PX(140 + 9 * count));
  }
  g_autoptr(HopPainter) painter = hop_painter_new();
  g_autoptr(Image) image = image_new(usual.width, usual.height);
  HopScene scene = {level, usual, -1};
  for (int step = -12; step <= 6; step++) {
    scene.view.zoom = pow(1.2, step);
    g_assert_false(paint_in_haste(painter, image, scene));
  }
}

static void test_cache_is_bounded(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  g_autoptr(HopPainter) painter = hop_painter_new();
  g_autoptr(Image) image = image_new(8, 8);
  HopScene scene = {level, {0, 0, 1, 8, 8}, -1, .is_picture = true};
  for (int size = 1500; size < 1520; size++) {
    HopObject object = {HOP_KIND_PLATFORM, {0, 0, HOP_PX(size), HOP_PX(size)}};
    hop_paint_object(painter, image, &scene, &object, 1);
    g_assert_cmpuint(hop_sprite_bytes(painter), <=, HOP_MAX_SPRITE_BYTES);
  }
  g_assert_cmpuint(hop_sprite_bytes(painter), >, HOP_MAX_SPRITE_BYTES / 2);
}

static void test_thumbnail_finds_the_objects(void) {
  for (int game = 0; game < PHYSICS_GAME_COUNT; game++) {
    g_autoptr(HopLevel) level = hop_level_new(hop_games[game]);
    level->finish = HOP_PX(5000);
    HopPoint at = hop_point_on(level->game->forward, HOP_PX(1400), HOP_PX(100));
    hop_level_add(level, HOP_KIND_MONSTER, at.x, at.y);
    hop_level_add(level, HOP_KIND_COIN, at.x + HOP_PX(70), at.y);
    g_autoptr(Image) first = image_new(280, 160), second = image_new(280, 160);
    g_autoptr(HopPainter) painter = hop_painter_new();
    hop_paint_thumbnail(painter, first, level, 280, 160);
    hop_level_object(level, 1)->kind = HOP_KIND_SHIELD;
    hop_paint_thumbnail(painter, second, level, 280, 160);
    g_assert_true(image_is_opaque(first));
    g_assert_cmpint(image_difference(first, second).count, >, 30);
  }
}

static void test_medals_differ(void) {
  Image *medals[HOP_METAL_GOLD + 1];
  for (HopMetal metal = 0; metal <= HOP_METAL_GOLD; metal++) {
    medals[metal] = image_new(80, 80);
    hop_paint_medal(medals[metal], metal, 64);
    g_assert_cmpfloat_with_epsilon(image_ink(medals[metal]).bottom, 63, 1.5);
    for (HopMetal other = 0; other < metal; other++)
      g_assert_cmpint(image_difference(medals[metal], medals[other]).count, >, 600);
  }
  for (HopMetal metal = 0; metal <= HOP_METAL_GOLD; metal++)
    cairo_destroy(medals[metal]);
}

static Image *image_of_title(double ms) {
  Image *image = image_new(440, 220);
  hop_paint_title(image, 440, 220, ms);
  return image;
}

static void test_title_comes_to_rest(void) {
  g_autoptr(Image) start = image_of_title(0), half = image_of_title(HOP_TITLE_MS / 2.0);
  g_autoptr(Image) end = image_of_title(HOP_TITLE_MS), later = image_of_title(HOP_TITLE_MS + 777);
  g_assert_cmpint(image_ink(start).count, ==, 0);
  g_assert_cmpint(image_difference(half, end).count, >, 1000);
  g_assert_cmpint(image_difference(end, later).count, ==, 0);
  g_assert_cmpint(image_ink(end).left, >, 0);
  g_assert_cmpint(image_ink(end).right, <, 440);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/scene/theme-follows-the-level", test_theme_follows_the_level);
  g_test_add_func("/scene/mono-has-no-colour", test_mono_has_no_colour);
  g_test_add_func("/scene/fills-any-view", test_fills_any_view);
  g_test_add_func("/scene/hides-kinds", test_hides_kinds);
  g_test_add_func("/scene/moves-with-the-tick", test_moves_with_the_tick);
  g_test_add_func("/scene/order", test_order);
  g_test_add_func("/scene/specks-stay-visible", test_specks_stay_visible);
  g_test_add_func("/scene/heap-keeps-its-outline", test_heap_keeps_its_outline);
  g_test_add_func("/scene/thumbnail-finds-the-objects", test_thumbnail_finds_the_objects);
  g_test_add_func("/cache/matches-vectors", test_cache_matches_vectors);
  g_test_add_func("/cache/double-scale-is-sharp", test_double_scale_is_sharp);
  g_test_add_func("/cache/rough-picture-sharpens", test_rough_picture_sharpens);
  g_test_add_func("/cache/plain-level-is-never-rough", test_plain_level_is_never_rough);
  g_test_add_func("/cache/is-bounded", test_cache_is_bounded);
  g_test_add_func("/emblems/medals-differ", test_medals_differ);
  g_test_add_func("/emblems/title-comes-to-rest", test_title_comes_to_rest);
  return g_test_run();
}
