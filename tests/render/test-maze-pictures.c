#include "pixels.h"
#include "render/maze.h"
#include "support/random-maze.h"

constexpr int SIZE = 240;

static HopView view_of(double cell, double left) {
  double zoom = cell * 1000 / HOP_CELL;
  return (HopView){left, -SIZE / zoom, zoom, SIZE, SIZE};
}

static guint32 pixel_at(Image *image, const HopView *view, HopPoint point) {
  return image_pixel(image, (int)hop_view_x(view, point.x), (int)hop_view_y(view, point.y));
}

static void test_a_turned_wall_changes_only_its_cell(void) {
  static const double cells[] = {8, 13, 40, 75};
  for (guint place = 0; place < G_N_ELEMENTS(cells); place++) {
    g_autoptr(HopLevel) level = maze_from_text("///\n///\n///", 0);
    level->start = level->goal = hop_site_point((HopSite){0, 1});
    double cell = cells[place];
    HopScene scene = {level, view_of(cell, 0)};
    g_autoptr(Image) before = image_of_level(&scene);
    hop_walls_set(&level->walls, (HopCell){2, 2}, HOP_WALL_FALLING);
    g_autoptr(Image) after = image_of_level(&scene);
    Patch patch = image_difference(before, after);
    g_assert_cmpint(patch.count, >, 0);
    g_assert_cmpint(MIN(patch.left, patch.top), >=, 2 * cell);
    g_assert_cmpint(MAX(patch.right, patch.bottom), <=, 3 * cell);
  }
}

static void test_corridors_are_coloured(void) {
  g_autoptr(HopLevel) level = maze_from_text("///\n///\n///", 0);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_autoptr(HopCorridors) corridors = hop_corridors_new(world);
  HopScene scene = {level, view_of(80, 0), .corridors = corridors};
  g_autoptr(Image) image = image_of_level(&scene);
  guint32 colour = pixel_at(image, &scene.view, hop_site_point((HopSite){2, 3}));
  g_assert_cmphex(colour, ==, pixel_at(image, &scene.view, hop_site_point((HopSite){4, 1})));
  g_assert_cmphex(colour, !=, pixel_at(image, &scene.view, hop_site_point((HopSite){4, 3})));
}

static void test_any_view_is_filled(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(HopLevel) level = random_maze(random, 300, 200, 900);
  for (int round = 0; round < 80; round++) {
    set_theme(level, round % HOP_THEME_COUNT);
    double cell = 0.01 * (1 << round % 18) * g_rand_double_range(random, 1, 2);
    HopScene scene = {level, view_of(cell, g_rand_double_range(random, -300, 12300))};
    scene.view.width -= round % 5;
    g_autoptr(Image) image = image_of_level(&scene);
    g_assert_true(image_is_opaque(image));
  }
}

static void test_a_large_maze_scrolls_with_the_player(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(HopLevel) level = random_maze(random, 200, 200, 50);
  level->start = hop_site_point((HopSite){200, 151});
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) state = hop_state_begin(world);
  HopFrame frame = {world, HOP_THEME_DAY, {&state, &state, 1}};
  HopPoint middle = hop_frame_point(&frame, SIZE, SIZE, SIZE / 2.0, SIZE / 2.0);
  g_assert_true(hop_sites_equal(hop_site_near(level->walls, middle), (HopSite){200, 151}));
  g_autoptr(HopPainter) painter = hop_painter_new();
  g_autoptr(Image) image = image_new(SIZE, SIZE);
  hop_paint_frame(painter, image, &frame, SIZE, SIZE);
  g_assert_true(image_is_opaque(image));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/maze/a-turned-wall", test_a_turned_wall_changes_only_its_cell);
  g_test_add_func("/maze/corridors-are-coloured", test_corridors_are_coloured);
  g_test_add_func("/maze/any-view-is-filled", test_any_view_is_filled);
  g_test_add_func("/maze/scrolls", test_a_large_maze_scrolls_with_the_player);
  return g_test_run();
}
