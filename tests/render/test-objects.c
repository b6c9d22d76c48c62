/* What is drawn of an object is what the engine plays. */
#include "render/objects.h"
#include "render/pixels.h"
#include "support/physics.h"

constexpr int SIZE = 400;
constexpr int FAR = 900000000;

static const HopView whole_pixels = {0, 0, 1, SIZE, SIZE};

static Image *image_of_object(const HopLevel *level, HopObject object, HopView view) {
  g_autoptr(HopPainter) painter = hop_painter_new();
  Image *image = image_new(view.width, view.height);
  hop_paint_object(painter, image, &(HopScene){level, view, -1}, &object, 1);
  return image;
}

static HopObject sized(HopKind kind, HopMilli x, HopMilli y, HopMilli width, HopMilli height) {
  return (HopObject){kind, {HOP_PX(x), HOP_PX(y), HOP_PX(width), HOP_PX(height)}};
}

static void assert_fills_box(const HopLevel *level, HopKind kind, int width, int height) {
  g_test_message("%s, %d by %d", hop_kinds[kind].label, width, height);
  g_autoptr(Image) image = image_of_object(level, sized(kind, 40, 60, width, height), whole_pixels);
  Patch ink = image_ink(image);
  double slack = 1.5 + 0.04 * MIN(width, height);
  g_assert_cmpfloat_with_epsilon(ink.left, 40, slack);
  g_assert_cmpfloat_with_epsilon(ink.right, 40 + width, slack);
  g_assert_cmpfloat_with_epsilon(ink.top, SIZE - 60 - height, slack);
  g_assert_cmpfloat_with_epsilon(ink.bottom, SIZE - 60, slack);
  /* What kills has next to no empty corner to die in. */
  g_assert_cmpfloat(ink.count, >, (hop_kind_is_hazard(kind) ? 0.82 : 0.45) * width * height);
}

static void test_fills_its_box(void) {
  static const int sizes[][2] = {{300, 16}, {20, 200}, {120, 120}, {9, 9}, {2, 2}, {200, 1}};
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  for (int theme = 0; theme < HOP_THEME_COUNT; theme++) {
    set_theme(level, theme);
    for (HopKind kind = HOP_KIND_PIPE + 1; kind < PHYSICS_KIND_COUNT; kind++) {
      HopPoint own = hop_kinds[kind].size[HOP_GAME_JUMP];
      assert_fills_box(level, kind, (int)(own.x / 1000), (int)(own.y / 1000));
      for (guint size = 0; size < G_N_ELEMENTS(sizes); size++)
        assert_fills_box(level, kind, sizes[size][0], sizes[size][1]);
    }
  }
}

/* A point that is deadly, or safe, with all round it is painted, or clear. */
static void test_pipes_are_where_they_harm(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 60; round++) {
    g_autoptr(HopLevel) level = hop_level_new(hop_games[round % PHYSICS_GAME_COUNT]);
    g_autoptr(HopWorld) world = hop_world_new(level);
    HopObject pipe = sized(HOP_KIND_PIPE, g_rand_int_range(random, -100, 420),
                           g_rand_int_range(random, -20, 300), g_rand_int_range(random, 3, 350),
                           g_rand_int_range(random, 3, 200));
    g_autoptr(Image) image = image_of_object(level, pipe, whole_pixels);
    for (int probe = 0; probe < 2000; probe++) {
      int x = g_rand_int_range(random, 0, 320), y = g_rand_int_range(random, 0, SIZE), deadly = 0;
      for (int near = 0; near < 81; near++) {
        HopBox dot = {HOP_PX(x - 4 + near % 9) + 500, HOP_PX(y - 4 + near / 9) + 500, 1, 1};
        deadly += hop_world_harms(world, HOP_KIND_PIPE, pipe.box, dot);
      }
      if (deadly == 0 || deadly == 81)
        g_assert_cmpint(image_pixel(image, x, SIZE - 1 - y) >> 24 > 0x80, ==, deadly != 0);
    }
  }
}

static void test_kinds_differ_without_colour(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  set_theme(level, HOP_THEME_MONO);
  for (HopKind a = HOP_KIND_PIPE + 1; a < PHYSICS_KIND_COUNT; a++) {
    HopPoint size = hop_kinds[a].size[HOP_GAME_JUMP];
    HopObject object = {a, {HOP_PX(50), HOP_PX(50), size.x, size.y}};
    g_autoptr(Image) first = image_of_object(level, object, whole_pixels);
    for (object.kind = a + 1; object.kind < PHYSICS_KIND_COUNT; object.kind++) {
      g_autoptr(Image) second = image_of_object(level, object, whole_pixels);
      g_assert_cmpint(image_difference(first, second).count, >, size.x * size.y / 3000000);
    }
  }
}

static void test_wraps_across_the_seam(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_jump);
  HopView field = {0, 0, 1, 320, 200};
  for (HopKind kind = 0; kind < PHYSICS_KIND_COUNT; kind++) {
    g_autoptr(Image) middle = image_of_object(level, sized(kind, 140, 50, 65, 40), field);
    g_autoptr(Image) turned = image_new(320, 200);
    for (int lap = -1; lap <= 1; lap += 2) {
      cairo_set_source_surface(turned, cairo_get_target(middle), 160 * lap, 0);
      cairo_paint(turned);
    }
    for (int laps = -2; laps <= 1; laps++) {
      g_autoptr(Image) split =
          image_of_object(level, sized(kind, 300 + 320 * laps, 50, 65, 40), field);
      g_assert_cmpint(image_difference(turned, split).count, ==, 0);
    }
  }
}

static void test_far_is_as_near(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  for (HopKind kind = 0; kind < PHYSICS_KIND_COUNT; kind++) {
    HopView view = {0, 40, 4, SIZE, SIZE};
    g_autoptr(Image) near = image_of_object(level, sized(kind, 10, 60, 65, 40), view);
    view.left = FAR;
    g_autoptr(Image) far = image_of_object(level, sized(kind, FAR + 10, 60, 65, 40), view);
    g_assert_cmpint(image_ink(near).count, >, 10000);
    g_assert_cmpint(image_difference(near, far).count, ==, 0);
  }
}

static void test_endless_object_holds_still(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  for (HopKind kind = HOP_KIND_PIPE + 1; kind < PHYSICS_KIND_COUNT; kind++) {
    g_test_message("%s", hop_kinds[kind].label);
    HopObject object = sized(kind, 0, 20, 100000000, 24);
    g_autoptr(Image) before = image_of_object(level, object, (HopView){70000000, 0, 2, SIZE, 100});
    g_autoptr(Image) after = image_of_object(level, object, (HopView){70000090, 0, 2, SIZE, 100});
    g_autoptr(Image) slid = image_new(SIZE, 100);
    cairo_set_source_surface(slid, cairo_get_target(before), -180, 0);
    cairo_paint(slid);
    g_assert_cmpint(image_ink(after).count, >, SIZE * 48 * 0.45);
    g_assert_cmpint(image_difference_in(slid, after, (cairo_rectangle_int_t){0, 0, 220, 100}).count,
                    <, 20);

    g_autoptr(Image) end = image_of_object(level, object, (HopView){99999900, 0, 2, SIZE, 100});
    g_assert_cmpfloat_with_epsilon(image_ink(end).right, 200, 3);
  }
}

static void test_vast_hazard_covers_the_view(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  for (HopKind kind = HOP_KIND_MONSTER; kind <= HOP_KIND_HOLE; kind++) {
    g_autoptr(Image) image = image_of_object(level, sized(kind, 0, 0, FAR, FAR),
                                             (HopView){FAR / 3.0, FAR / 2.0, 16, SIZE, SIZE});
    g_assert_true(image_is_opaque(image));
  }
}

/* Whatever strays further is cut off. */
static void test_keeps_within_its_overhang(void) {
  const int unit = 2, room = 20;
  for (HopKind kind = HOP_KIND_PIPE + 1; kind < PHYSICS_KIND_COUNT; kind++) {
    const HopPicture *picture = hop_looks[kind].picture;
    for (int form = 0; form < 3 * HOP_PHASES; form++) {
      int step = form % HOP_PHASES;
      HopPose pose = {form / HOP_PHASES == 1, step, form / HOP_PHASES == 2 ? step + 1 : 0};
      g_autoptr(Image) image = image_new(220, 220);
      HopPen pen = hop_canvas_pen(&(HopCanvas){.cr = image}, room * unit, room * unit, unit);
      picture->draw(&pen, picture->width, picture->height, pose);
      Patch ink = image_ink(image);
      double margin = hop_picture_overhang(picture, pose);
      g_test_message("%s, form %d", hop_kinds[kind].label, form);
      g_assert_cmpfloat(MIN(ink.left, ink.top), >=, (room - margin) * unit);
      g_assert_cmpfloat(ink.right, <=, (room + picture->width + margin) * unit);
      g_assert_cmpfloat(ink.bottom, <=, (room + picture->height + margin) * unit);
    }
  }
}

static void test_icons_fit(void) {
  for (int game = 0; game < PHYSICS_GAME_COUNT; game++) {
    for (HopKind kind = HOP_NO_KIND; kind < PHYSICS_KIND_COUNT; kind++) {
      g_autoptr(Image) image = image_new(100, 100);
      cairo_translate(image, 26, 26);
      hop_paint_icon(image, hop_games[game], kind, 48);
      Patch ink = image_ink(image);
      g_assert_cmpint(MIN(ink.left, ink.top), >=, 26);
      g_assert_cmpint(MAX(ink.right, ink.bottom), <=, 74);
      g_assert_cmpint(MAX(ink.right - ink.left, ink.bottom - ink.top), >=, 40);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/objects/fills-its-box", test_fills_its_box);
  g_test_add_func("/objects/pipes-are-where-they-harm", test_pipes_are_where_they_harm);
  g_test_add_func("/objects/kinds-differ-without-colour", test_kinds_differ_without_colour);
  g_test_add_func("/objects/wraps-across-the-seam", test_wraps_across_the_seam);
  g_test_add_func("/objects/far-is-as-near", test_far_is_as_near);
  g_test_add_func("/objects/endless-object-holds-still", test_endless_object_holds_still);
  g_test_add_func("/objects/vast-hazard-covers-the-view", test_vast_hazard_covers_the_view);
  g_test_add_func("/objects/keeps-within-its-overhang", test_keeps_within_its_overhang);
  g_test_add_func("/objects/icons-fit", test_icons_fit);
  return g_test_run();
}
