/* A large maze, from its par to its picture. */
#include "pixels.h"
#include "render/maze.h"
#include "solver/solver.h"
#include "support/bench.h"
#include "support/random-maze.h"

#include <stdio.h>

constexpr int SIDE = 1000;
constexpr int WIDTH = 1920;
constexpr int HEIGHT = 1080;

typedef struct {
  HopSolver *solver;
  HopPainter *painter;
  Image *image;
  HopScene scene;
} Job;

static void find_par(gpointer data) {
  Job *job = data;
  hop_solver_solve(job->solver, job->scene.level, HOP_DEFAULT_BUDGET, nullptr);
  g_assert_cmpint(hop_solver_par(job->solver), >, 0);
}

static void find_corridors(gpointer data) {
  hop_corridors_unref(hop_corridors_new(hop_solver_world(((Job *)data)->solver)));
}

/* The zoom changes every time, as it does under a wheel. */
static void paint(gpointer data) {
  Job *job = data;
  job->scene.view.zoom *= 1.003;
  hop_paint_level(job->painter, job->image, &job->scene);
  hop_paint_maze_route(job->painter, job->image, &job->scene, hop_solver_best_route(job->solver));
}

static void time_maze(guint objects) {
  g_autoptr(GRand) random = g_rand_new_with_seed(objects);
  g_autoptr(HopLevel) level = random_maze(random, SIDE, SIDE, objects);
  level->start = hop_site_point((HopSite){0, 1});
  level->goal = hop_site_point((HopSite){2 * SIDE, 2 * SIDE - 1});
  hop_level_set_rule(level, HOP_RULE_FLIPS, SIDE);
  g_autoptr(HopSolver) solver = hop_solver_new();
  g_autoptr(HopPainter) painter = hop_painter_new();
  g_autoptr(Image) image = image_new(WIDTH, HEIGHT);
  Job job = {solver, painter, image, {level}};
  printf("A maze of %d by %d, with %u pins and coins\n", SIDE, SIDE, objects);
  bench_report("par, corner to corner", bench_best_ms(5, find_par, &job), 100);
  bench_report("corridors and reach", bench_best_ms(5, find_corridors, &job), 100);

  g_autoptr(HopCorridors) corridors = hop_corridors_new(hop_solver_world(solver));
  job.scene.corridors = corridors;
  static const double cells[] = {0.5, 1, 1.5, 2, 4, 8, 16, 40, 100, 320};
  for (guint place = 0; place < G_N_ELEMENTS(cells); place++) {
    double zoom = cells[place] * 1000 / HOP_CELL;
    job.scene.view = (HopView){0, -HEIGHT / zoom, zoom, WIDTH, HEIGHT};
    g_autofree char *name = g_strdup_printf("editor frame, cells of %g px", cells[place]);
    bench_report(name, bench_best_ms(9, paint, &job), 8);
  }
}

int main(void) {
  time_maze(0);
  time_maze(HOP_MAX_OBJECTS / 10);
  time_maze(HOP_MAX_OBJECTS);
  return 0;
}
