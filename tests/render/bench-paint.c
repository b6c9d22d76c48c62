/* Frames at 1920 by 1080, drawn as GTK does: recorded first, then played onto an image. */
#include "render/pixels.h"
#include "support/bench.h"
#include "support/physics.h"
#include "support/random-level.h"

#include <math.h>

constexpr int WIDTH = 1920;
constexpr int HEIGHT = 1080;
constexpr int OBJECTS = 100000;
constexpr int FRAMES = 20;
constexpr int RUNS = 3;
constexpr int PLAY_TARGET_MS = 3;
constexpr int FIRST_TARGET_MS = 33;
constexpr int EDITOR_TARGET_MS = 8;

typedef struct Bench Bench;
struct Bench {
  HopPainter *painter;
  cairo_surface_t *screen;
  HopLevel *level;
  HopWorld *world;
  double zoom, zoom_step;
  bool is_rough;
  void (*paint)(Bench *bench, cairo_t *cr, int frame);
};

static void paint_frame(Bench *bench, int frame) {
  cairo_surface_t *recording = cairo_recording_surface_create(
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, WIDTH, HEIGHT});
  cairo_t *cr = cairo_create(recording);
  bench->paint(bench, cr, frame);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);

  cr = cairo_create(bench->screen);
  cairo_set_source_surface(cr, recording, 0, 0);
  cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint(cr);
  cairo_destroy(cr);
  cairo_surface_destroy(recording);
}

static void paint_frames(gpointer data) {
  for (int frame = 0; frame < FRAMES; frame++)
    paint_frame(data, frame);
}

/* With nothing cached. */
static void paint_first_frame(gpointer data) {
  g_autoptr(HopPainter) painter = hop_painter_new();
  Bench cold = *(Bench *)data;
  cold.painter = painter;
  paint_frame(&cold, 0);
}

/* A player carried through the middle of the level, whatever is in the way. */
static void paint_play(Bench *bench, cairo_t *cr, int frame) {
  g_auto(HopState) state = hop_state_begin(bench->world);
  HopMilli along = bench->level->finish / 2 + frame * HOP_PX(11);
  state.tick = 1000 + frame;
  state.launched_at = state.tick - frame % 20;
  if (bench->level->game->forward == HOP_AXIS_X) {
    state.x = along;
  } else {
    state.y = along;
    state.camera = along - bench->level->rules.height / 2;
  }
  HopFrame moment = {bench->world, hop_level_theme(bench->level), {&state, &state, 1}};
  hop_paint_frame(bench->painter, cr, &moment, WIDTH, HEIGHT);
}

static void paint_editor(Bench *bench, cairo_t *cr, int frame) {
  const HopLevel *level = bench->level;
  /* Never a zoom that an earlier frame has cached. */
  bench->zoom *= 1 + bench->zoom_step;
  double zoom = bench->zoom * (1 + 10 * bench->zoom_step * (frame % 10));
  double along = (double)level->finish / 2000 + frame * 20 / zoom;
  HopPoint middle = {level->rules.width / 2000, level->rules.height / 2000};
  bool across = level->game->forward == HOP_AXIS_X;
  HopView view = {(across ? along : (double)middle.x) - WIDTH / 2.0 / zoom,
                  (across ? (double)middle.y : along) - HEIGHT / 2.0 / zoom, zoom, WIDTH, HEIGHT};
  hop_paint_level(bench->painter, cr,
                  &(HopScene){level, view, frame, .is_rough = &bench->is_rough});
}

static double frame_ms(Bench *bench) {
  return bench_best_ms(RUNS, paint_frames, bench) / FRAMES;
}

static void report(const Bench *bench, const char *what, double ms, double target_ms) {
  const HopLevel *level = bench->level;
  g_autofree char *work = g_strdup_printf("%s %s, %s: %s", level->game->key, level->preset->key,
                                          hop_theme_choices[hop_level_theme(level)].key, what);
  bench_report(work, ms, target_ms);
}

static void time_play(Bench *bench) {
  bench->paint = paint_play;
  report(bench, "first play frame", bench_best_ms(RUNS, paint_first_frame, bench), FIRST_TARGET_MS);
  report(bench, "play frame", frame_ms(bench), PLAY_TARGET_MS);
}

/* Reports the slowest zoom. */
static void time_editor(Bench *bench, const char *what) {
  static const double zooms[] = {1e-4, 1e-3, 0.01, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16};
  bench->paint = paint_editor;
  for (int is_zooming = 0; is_zooming < 2; is_zooming++) {
    double worst = 0, worst_zoom = 0;
    for (guint place = 0; place < G_N_ELEMENTS(zooms); place++) {
      bench->zoom = zooms[place];
      bench->zoom_step = is_zooming * 0.002;
      double ms = frame_ms(bench);
      worst_zoom = ms > worst ? zooms[place] : worst_zoom;
      worst = fmax(worst, ms);
    }
    g_autofree char *work = g_strdup_printf("100k%s editor frame, %s at %gx", what,
                                            is_zooming ? "zooming" : "panning", worst_zoom);
    report(bench, work, worst, EDITOR_TARGET_MS);
  }
}

/* Moves every object into the first so many views of the level. */
static void heap_up(HopLevel *level, int views) {
  HopAxis forward = level->game->forward;
  level->finish = views * hop_rules_view_size(&level->rules, forward);
  for (guint index = 0; index < level->objects->len; index++) {
    HopBox *box = &hop_level_object(level, index)->box;
    *(forward == HOP_AXIS_X ? &box->x : &box->y) %= level->finish;
  }
}

static HopLevel *large_level(const HopGame *game, const HopPreset *preset) {
  for (guint32 seed = 1;; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopLevel) level = random_level(random, game, OBJECTS);
    if (level->preset == preset)
      return g_steal_pointer(&level);
  }
}

static void time_preset(const HopGame *game, const HopPreset *preset) {
  g_autoptr(HopLevel) level = large_level(game, preset);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_autoptr(HopPainter) painter = hop_painter_new();
  Bench bench = {painter, cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT), level,
                 world};
  time_play(&bench);
  time_editor(&bench, "");
  if (preset == game->presets) {
    for (int theme = HOP_THEME_NIGHT; theme < HOP_THEME_COUNT; theme++) {
      set_theme(level, theme);
      time_play(&bench);
      if (theme == HOP_THEME_PAPER)
        time_editor(&bench, "");
    }
    set_theme(level, HOP_THEME_DAY);
    heap_up(level, OBJECTS / 50);
    time_editor(&bench, " dense");
    heap_up(level, 3);
    time_editor(&bench, " heap");
  }
  cairo_surface_destroy(bench.screen);
}

int main(void) {
  for (int game = 0; game < PHYSICS_GAME_COUNT; game++) {
    for (guint preset = 0; preset < hop_games[game]->preset_count; preset++)
      time_preset(hop_games[game], &hop_games[game]->presets[preset]);
  }
  return 0;
}
