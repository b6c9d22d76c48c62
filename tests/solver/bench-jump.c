/* The jump solver against its targets. */
#include "solver/checks.h"
#include "solver/jump-levels.h"
#include "solver/timings.h"
#include "support/bench.h"

/* With hazards small enough that there is always a way round. */
static HopLevel *beatable_mixed_level(guint32 seed, guint count) {
  HopLevel *level = jump_mixed_level(seed, count);
  for (guint index = 0; index < level->objects->len; index++) {
    HopObject *object = hop_level_object(level, index);
    if (object->kind == HOP_KIND_PIPE)
      object->box.width = HOP_PX(260);
    else if (object->kind == HOP_KIND_HOLE)
      object->box.width = HOP_PX(20);
  }
  return level;
}

static void bench_three_hundred(void) {
  double worst[2] = {};
  for (guint32 seed = 100; seed < 120; seed++) {
    g_autoptr(HopLevel) level = jump_platforms_level(seed, 300);
    double ms = time_verdict(level, HOP_BEATABLE, 3);
    worst[0] = MAX(worst[0], ms);
    jump_level_stretch(level, level->finish * 9 / 10, HOP_PX(700));
    ms = time_verdict(level, HOP_IMPOSSIBLE, 3);
    worst[1] = MAX(worst[1], ms);
  }
  bench_report("jump verdict, 300 mixed platforms, beatable, worst of 20", worst[0], 16);
  bench_report("jump verdict, 300 mixed platforms, impossible, worst of 20", worst[1], 16);
  g_autoptr(HopLevel) mixed = beatable_mixed_level(120, 300);
  bench_report("jump verdict, 300 of every kind", time_verdict(mixed, HOP_BEATABLE, 5), 16);
}

static void draw_corridor(gpointer solver) {
  g_autoptr(GArray) boxes =
      hop_solver_corridor(solver, (HopSpan){HOP_PX(2000), HOP_PX(3080)}, HOP_PX(2));
  g_assert_cmpuint(boxes->len, >, 0);
}

static void bench_hundred(void) {
  g_autoptr(HopLevel) platforms = jump_platforms_level(121, 100);
  g_autoptr(HopLevel) mixed = beatable_mixed_level(122, 100);
  bench_report("jump rate, 100 mixed platforms", time_rating(platforms, 3), 250);
  bench_report("jump rate, 100 of every kind", time_rating(mixed, 3), 250);
  g_autoptr(HopSolver) solver = solve_expecting(mixed, HOP_BEATABLE);
  bench_report("jump corridor, 1,080 px", bench_best_ms(5, draw_corridor, solver), 16);
}

/* Drags one object after another, anywhere in the level. Every fourth is taken far out of the way,
 * which may leave a gap, and is put back at the next turn. */
static void drag(HopLevel *level, guint turn, gpointer data) {
  guint index = (turn - (turn % 4 == 1)) * 7919 % level->objects->len;
  HopBox *box = &hop_level_object(level, index)->box;
  if (turn % 4 < 2)
    box->y += HOP_PX(turn % 4 == 0 ? 150 : -150);
  else if (turn % 4 == 2)
    box->x += HOP_PX(12);
  else
    box->y += HOP_PX(3);
}

static void bench_edits(const char *name, HopLevel *level, double target_ms) {
  report_edits(name, level, drag, nullptr, target_ms);
  hop_level_free(level);
}

static HopLevel *short_level(guint32 seed) {
  HopLevel *level = jump_mixed_level(seed, 30);
  jump_level_stretch(level, level->finish / 2, HOP_PX(seed % 100));
  return level;
}

int main(void) {
  bench_three_hundred();
  bench_hundred();
  bench_edits("500 mixed platforms", jump_platforms_level(123, 500), 16);
  bench_edits("500 of every kind", beatable_mixed_level(124, 500), 16);
  bench_edits("10,000 mixed platforms", jump_platforms_level(125, 10000), 50);
  bench_edits("10,000 of every kind", beatable_mixed_level(126, 10000), 50);
  bench_report("jump verdict, errors and warnings, 1,000 levels of 30",
               time_validation(short_level, 1000), 10000);
  g_autoptr(HopLevel) tenth = jump_platforms_level(127, 10000);
  g_autoptr(HopLevel) whole = jump_platforms_level(128, 100000);
  report_growth("100,000 mixed platforms", tenth, whole);
  return 0;
}
