/* What becomes of a level or a replay once it has been read. */
#include "engine/check.h"
#include "format/share.h"
#include "format/tiled.h"
#include "format/write.h"
#include "fuzz/fuzz.h"
#include "render/painter.h"
#include "solver/checks.h"
#include "support/ornate-level.h"

constexpr int BUDGET = 20000;
constexpr int MOST_TICKS = 2000;
constexpr int WIDTH = 96;
constexpr int HEIGHT = 64;
/* Advice has a budget of its own, which is large, so only a share of levels get it. */
constexpr int ADVISED_ONE_IN = 4;

static void write_and_read(const HopLevel *level) {
  g_autoptr(GBytes) bytes = hop_level_write(level);
  g_autoptr(HopFile) file = hop_file_read(bytes);
  g_assert_nonnull(file->level);
  assert_saved_alike(level, file->level);

  g_autofree char *code = hop_share_encode(level, nullptr);
  g_autoptr(HopLevel) shared = hop_share_decode(code, -1, nullptr);
  g_assert_nonnull(shared);
  assert_saved_alike(level, shared);

  if (hop_tiled_suits(level->game, nullptr)) {
    g_autoptr(GBytes) map = hop_tiled_write(level, nullptr);
    g_autoptr(GArray) diagnostics = nullptr;
    g_autoptr(HopLevel) mapped = hop_tiled_read(map, "map.tmj", &diagnostics);
    g_assert_nonnull(mapped);
    assert_saved_alike(level, mapped);
  }
}

static cairo_t *begin_picture(void) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  return cr;
}

static void end_picture(cairo_t *cr) {
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
}

static void draw(const HopLevel *level) {
  g_autoptr(HopPainter) painter = hop_painter_new();
  cairo_t *cr = begin_picture();
  hop_paint_thumbnail(painter, cr, level, WIDTH, HEIGHT);
  HopPoint corner = level->start;
  if (level->objects->len > 0)
    corner = (HopPoint){hop_level_object(level, 0)->box.x, hop_level_object(level, 0)->box.y};
  HopView view = {(double)corner.x / 1000 - 8, (double)corner.y / 1000 - 8, 1, WIDTH, HEIGHT};
  hop_paint_level(painter, cr, &(HopScene){level, view, .tick = MOST_TICKS});
  end_picture(cr);
}

void fuzz_use_replay(const HopLevel *level, const HopReplay *replay) {
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) state = hop_state_begin(world);
  g_auto(HopState) before = hop_state_begin(world);
  HopPlayback playback = hop_playback(world, replay, 0);
  for (int tick = 0; tick < MOST_TICKS && !hop_playback_is_over(&playback, &state); tick++) {
    hop_state_assign(&before, &state);
    hop_playback_step(&playback, &state);
  }
  g_autoptr(HopPainter) painter = hop_painter_new();
  cairo_t *cr = begin_picture();
  HopFrame frame = {world, hop_level_theme(level), {&before, &state, 0.5}, .idle_ms = 100};
  hop_paint_frame(painter, cr, &frame, WIDTH, HEIGHT);
  end_picture(cr);
}

static void repair(HopSolver *solver, const HopFinding *place) {
  g_autoptr(GArray) repairs = hop_solver_repair(solver, place);
  if (repairs == nullptr)
    return;
  g_autoptr(HopLevel) mended = hop_level_copy(hop_solver_level(solver));
  for (guint index = 0; index < repairs->len; index++)
    hop_repair_apply(&g_array_index(repairs, HopRepair, index), mended);
  write_and_read(mended);
}

static void solve(const HopLevel *level, bool wants_advice) {
  g_autoptr(GArray) findings = hop_findings_new();
  hop_check_design(level, findings);
  g_autoptr(HopSolver) solver = hop_solver_new();
  HopVerdict verdict = hop_solver_solve(solver, level, BUDGET, nullptr);
  if (verdict == HOP_BEATABLE) {
    assert_replay_wins(solver);
    fuzz_use_replay(level, hop_solver_replay(solver));
    if (wants_advice)
      hop_solver_warn(solver, findings);
    return;
  }
  g_assert_null(hop_solver_replay(solver));
  if (verdict == HOP_IMPOSSIBLE) {
    g_autoptr(GArray) errors = errors_of(solver);
    const HopFinding *place = finding_at(errors, 0);
    if (wants_advice)
      repair(solver, place);
  }
}

void fuzz_use_level(const HopLevel *level) {
  write_and_read(level);

  /* Most mutations change only texts and spacing, and the rest of the work is slow. */
  static GHashTable *seen;
  if (seen == nullptr)
    seen = g_hash_table_new(nullptr, nullptr);
  g_autofree char *fingerprint = hop_level_fingerprint(level);
  guint hash = g_str_hash(fingerprint);
  if (g_hash_table_add(seen, GUINT_TO_POINTER(hash + hop_level_theme(level)))) {
    solve(level, g_test_initialized() || hash % ADVISED_ONE_IN == 0);
    draw(level);
  }
}
