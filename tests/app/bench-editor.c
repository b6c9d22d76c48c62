/* The main thread's work in the editor, with the live proof running beside it. */
#include "app/editor/ink.h"
#include "edit/commands.h"
#include "edit/finish.h"
#include "edit/maze/commands.h"
#include "edit/selection.h"
#include "generate/generate.h"
#include "generate/maze.h"
#include "support/bench.h"

#include <math.h>

constexpr int WIDTH = 1920;
constexpr int HEIGHT = 1080;
constexpr int RUNS = 15;

typedef struct {
  HopWorkspace *workspace;
  HopPainter *painter;
  cairo_surface_t *screen;
  HopPointer pointer;
  int moves;
} Bench;

static void note_arrival(bool *has_arrived) {
  *has_arrived = true;
}

/* After a change of view, of which there has been one since the last call. */
static void await_overlays(HopWorkspace *workspace) {
  bool has_arrived = false;
  gulong handler = g_signal_connect_swapped(workspace->adviser, "sketched",
                                            G_CALLBACK(note_arrival), &has_arrived);
  while (!has_arrived)
    g_main_context_iteration(nullptr, TRUE);
  g_signal_handler_disconnect(workspace->adviser, handler);
}

/* As GTK does it: recorded, and then played onto the screen. */
static void draw_frame(gpointer data) {
  Bench *bench = data;
  cairo_surface_t *recording = cairo_recording_surface_create(
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, WIDTH, HEIGHT});
  cairo_t *cr = cairo_create(recording);
  hop_ink_canvas(cr, bench->workspace, bench->painter, nullptr);
  cairo_destroy(cr);
  cr = cairo_create(bench->screen);
  cairo_set_source_surface(cr, recording, 0, 0);
  cairo_paint(cr);
  cairo_destroy(cr);
  cairo_surface_destroy(recording);
}

static void click(gpointer data) {
  Bench *bench = data;
  hop_select_none(bench->workspace->document);
  hop_tool_press(bench->workspace->tool, &bench->pointer);
  hop_tool_release(bench->workspace->tool);
}

static void drag_step(gpointer data) {
  Bench *bench = data;
  HopPointer pointer = bench->pointer;
  pointer.at.y += HOP_PX(10 + bench->moves++ % 2 * 10);
  hop_tool_move(bench->workspace->tool, &pointer);
}

static void undo(gpointer data) {
  HopDocument *document = ((Bench *)data)->workspace->document;
  hop_document_seek(document, hop_document_position(document) - 1);
}

static void place_and_undo(gpointer data) {
  click(data);
  undo(data);
}

static void move_all(gpointer data) {
  HopDocument *document = ((Bench *)data)->workspace->document;
  hop_select_all(document);
  hop_edit_nudge(document, (HopPoint){HOP_PX(1), 0});
}

static void delete_all(gpointer data) {
  HopDocument *document = ((Bench *)data)->workspace->document;
  hop_select_all(document);
  hop_edit_delete(document);
}

static void report(Bench *bench, const char *work, double ms, double target_ms) {
  const HopLevel *level = bench->workspace->level;
  g_autofree char *label =
      level->walls != nullptr
          ? g_strdup_printf("maze, %d by %d: %s", level->walls->columns, level->walls->rows, work)
          : g_strdup_printf("%s, %u objects: %s", level->game->key, level->objects->len, work);
  bench_report(label, ms, target_ms);
}

static void time_frames(Bench *bench) {
  HopWorkspace *workspace = bench->workspace;
  double worst = 0, worst_zoom = 0;
  for (int step = 0; step < 14; step++) {
    double before = workspace->view.zoom;
    hop_viewport_zoom(workspace, 16 * pow(0.35, step), WIDTH / 2.0, HEIGHT / 2.0);
    if (workspace->view.zoom == before)
      break;
    if (!workspace->craft->is_grid)
      await_overlays(workspace);
    double ms = bench_best_ms(5, draw_frame, bench);
    if (ms > worst) {
      worst = ms;
      worst_zoom = workspace->view.zoom;
    }
  }
  g_autofree char *work = g_strdup_printf("frame at its worst zoom (%.2g)", worst_zoom);
  report(bench, work, worst, 8);
  hop_viewport_fit_field(workspace);
}

static void time_gestures(Bench *bench) {
  HopWorkspace *workspace = bench->workspace;
  HopBox box = hop_level_object(workspace->level, workspace->level->objects->len / 2)->box;
  hop_viewport_reveal(workspace, box);
  bench->pointer = (HopPointer){hop_box_middle(box), HOP_PX(4), hop_view_box(&workspace->view), -1};
  report(bench, "click", bench_best_ms(RUNS, click, bench), 2);
  hop_tool_press(workspace->tool, &bench->pointer);
  report(bench, "drag step", bench_best_ms(RUNS, drag_step, bench), 2);
  hop_tool_cancel(workspace->tool);
  hop_workspace_pick(workspace, HOP_GRIP_OBJECT(HOP_KIND_SHIELD));
  report(bench, "place and undo", bench_best_ms(RUNS, place_and_undo, bench), 4);
  hop_workspace_pick(workspace, HOP_GRIP_SELECT);

  report(bench, "select all and move", bench_best_ms(3, move_all, bench), 100);
  report(bench, "undo that", bench_best_ms(3, undo, bench), 100);
  double deleting = bench_best_ms(1, delete_all, bench), undoing = bench_best_ms(1, undo, bench);
  report(bench, "select all and delete", deleting, 100);
  report(bench, "undo that", undoing, 100);
}

static Bench bench_open(HopLevel *level) {
  Bench bench = {hop_workspace_new(level), hop_painter_new(),
                 cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT)};
  hop_adviser_start(bench.workspace->adviser);
  hop_viewport_resize(bench.workspace, WIDTH, HEIGHT);
  HopPoint middle = hop_box_middle(hop_workspace_bounds(bench.workspace));
  hop_viewport_reveal(bench.workspace, (HopBox){middle.x, middle.y});
  /* The first is of no view at all. */
  await_overlays(bench.workspace);
  await_overlays(bench.workspace);
  return bench;
}

static void bench_close(Bench *bench) {
  g_object_unref(bench->workspace);
  hop_painter_free(bench->painter);
  cairo_surface_destroy(bench->screen);
}

static void run(const HopGame *game, guint count) {
  HopLevel *level = hop_generate(game, 7, count, 2);
  g_array_set_size(level->objects, MIN(level->objects->len, count));
  level->finish = hop_finish_after_objects(level);
  Bench bench = bench_open(level);
  time_frames(&bench);
  time_gestures(&bench);
  bench_close(&bench);
}

static void run_maze(int size) {
  g_autoptr(HopWalls) walls = hop_walls_from_seed(size, size, 7);
  Bench bench = bench_open(hop_maze_new(walls));
  HopWorkspace *workspace = bench.workspace;
  time_frames(&bench);
  HopBox visible = hop_view_box(&workspace->view);
  bench.pointer = (HopPointer){hop_box_middle(visible), HOP_PX(8), visible, -1};
  hop_workspace_pick(workspace, (HopGrip){HOP_BRUSH_TURN, HOP_NO_KIND});
  report(&bench, "turn a wall", bench_best_ms(RUNS, click, &bench), 2);
  bench_close(&bench);
}

int main(void) {
  static const guint counts[] = {100, 10000, 100000};
  for (gsize size = 0; size < G_N_ELEMENTS(counts); size++) {
    run(&hop_flap, counts[size]);
    run(&hop_jump, counts[size]);
  }
  run_maze(1000);
  return 0;
}
