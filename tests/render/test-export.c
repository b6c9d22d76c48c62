#include "engine/maze.h"
#include "render/export.h"
#include "render/pixels.h"
#include "support/physics.h"

#include <gio/gio.h>
#include <string.h>

static cairo_status_t read_png(void *stream, unsigned char *data, unsigned length) {
  return g_input_stream_read(stream, data, length, nullptr, nullptr) == length
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_READ_ERROR;
}

static Image *export_png(const HopLevel *level, HopSpan range, const HopReplay *route) {
  g_autoptr(GBytes) bytes = hop_export(level, &(HopExport){HOP_EXPORT_PNG, range, route}, nullptr);
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
  cairo_surface_t *surface = cairo_image_surface_create_from_png_stream(read_png, stream);
  Image *image = cairo_create(surface);
  cairo_surface_destroy(surface);
  return image;
}

static int width_of(Image *image) {
  return cairo_image_surface_get_width(cairo_get_target(image));
}

static int height_of(Image *image) {
  return cairo_image_surface_get_height(cairo_get_target(image));
}

static void test_wraps_into_strips(void) {
  /* Where a hole, 7,000 pixels along and 100 across, lands: in the third of three strips. */
  static const struct {
    int width, height, left, bottom;
  } sheets[PHYSICS_GAME_COUNT] = {{3000, 3 * 478 - 8, 1000, 2 * 478 + 434 - 100},
                                  {3 * 328 - 8, 3000, 2 * 328 + 100, 2000}};
  for (int game = 0; game < PHYSICS_GAME_COUNT; game++) {
    g_autoptr(HopLevel) level = hop_level_new(hop_games[game]);
    HopSpan range = {0, HOP_PX(9000)};
    g_autoptr(Image) empty = export_png(level, range, nullptr);
    HopPoint at = hop_point_on(level->game->forward, HOP_PX(7000), HOP_PX(100));
    hop_level_add(level, HOP_KIND_HOLE, at.x, at.y);
    g_autoptr(Image) image = export_png(level, range, nullptr);
    g_assert_cmpint(width_of(image), ==, sheets[game].width);
    g_assert_cmpint(height_of(image), ==, sheets[game].height);
    g_assert_cmpint(image_difference(empty, image).left, ==, sheets[game].left);
    g_assert_cmpint(image_difference(empty, image).bottom, ==, sheets[game].bottom);
  }
}

static void test_route_stays_off_the_seam(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_jump);
  level->start = (HopPoint){HOP_PX(300), HOP_PX(200)};
  g_autoptr(HopReplay) route = hop_replay_new(nullptr);
  hop_replay_add(route, 0, HOP_INPUT_RIGHT);
  route->ticks = 30;
  HopSpan range = {0, HOP_PX(400)};
  g_autoptr(Image) plain = export_png(level, range, nullptr),
                   routed = export_png(level, range, route);
  g_assert_cmpfloat_with_epsilon(
      image_difference_in(plain, routed, (cairo_rectangle_int_t){0, 0, 300, 400}).right, 70, 4);
  g_assert_cmpint(
      image_difference_in(plain, routed, (cairo_rectangle_int_t){80, 0, 220, 400}).count, ==, 0);
  g_assert_cmpint(image_difference(plain, routed).left, ==, 0);
  g_assert_cmpint(image_difference(plain, routed).right, ==, 320);
}

static void test_maze_route_comes_back_into_range(void) {
  const int columns = 40;
  g_autoptr(HopWalls) walls = hop_walls_new(columns, 3);
  g_autoptr(HopLevel) level = hop_maze_new(walls);
  level->start = hop_site_point((HopSite){0, 1});
  level->goal = hop_site_point((HopSite){0, 5});
  /* Along the top row, down to the bottom one, and back along that. */
  g_autoptr(HopReplay) route = hop_replay_new(nullptr);
  gint64 tick = 0;
  for (int step = 0; step < 2 * (columns - 1); step++)
    hop_replay_add(route, tick++, step % 2 == 0 ? HOP_INPUT_SE : HOP_INPUT_NE);
  for (int step = 0; step < 4; step++)
    hop_replay_add(route, tick++, step % 2 == 0 ? HOP_INPUT_SE : HOP_INPUT_SW);
  for (int step = 0; step < 2 * (columns - 1); step++)
    hop_replay_add(route, tick++, step % 2 == 0 ? HOP_INPUT_NW : HOP_INPUT_SW);
  HopSpan range = {0, 4 * HOP_CELL};
  g_autoptr(Image) plain = export_png(level, range, nullptr),
                   routed = export_png(level, range, route);
  g_assert_cmpint(image_difference(plain, routed).bottom, >, height_of(plain) * 2 / 3);
}

static void test_limits(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_flap);
  HopSpan longest = {0, HOP_EXPORT_LONGEST * level->rules.height};
  g_autoptr(Image) image = export_png(level, longest, nullptr);
  g_assert_cmpint((gint64)width_of(image) * height_of(image), <=, HOP_EXPORT_PIXELS);
  g_assert_cmpint((gint64)width_of(image) * height_of(image), >, HOP_EXPORT_PIXELS * 0.8);

  const HopSpan refused[] = {{0, longest.high + 1}, {5, 5}, {6, 5}};
  for (guint range = 0; range < G_N_ELEMENTS(refused); range++) {
    g_autoptr(GError) error = nullptr;
    g_assert_null(hop_export(level, &(HopExport){HOP_EXPORT_PNG, refused[range]}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT);
  }
}

static void test_svg_is_small_and_all_vectors(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_jump);
  level->finish = HOP_PX(20000);
  for (int count = 0; count < 1000; count++)
    hop_level_add(level, count % PHYSICS_KIND_COUNT, HOP_PX(count % 300), HOP_PX(20 * count));
  for (int theme = 0; theme < HOP_THEME_COUNT; theme++) {
    set_theme(level, theme);
    g_autoptr(GBytes) bytes =
        hop_export(level, &(HopExport){HOP_EXPORT_SVG, hop_export_whole_range(level)}, nullptr);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes));
    g_assert_true(g_str_has_suffix(text, "</svg>\n"));
    g_assert_null(strstr(text, "<image"));
    g_assert_cmpuint(strlen(text), <, 3 << 20);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/export/wraps-into-strips", test_wraps_into_strips);
  g_test_add_func("/export/route-stays-off-the-seam", test_route_stays_off_the_seam);
  g_test_add_func("/export/maze-route-comes-back", test_maze_route_comes_back_into_range);
  g_test_add_func("/export/limits", test_limits);
  g_test_add_func("/export/svg-is-small-and-all-vectors", test_svg_is_small_and_all_vectors);
  return g_test_run();
}
