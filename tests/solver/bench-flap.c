/* The flap solver against its targets, and against a tuned breadth-first search. */
#include "solver/flap-levels.h"
#include "solver/timings.h"
#include "support/bench.h"

#include <string.h>

constexpr int GAP = 110;

/* Every height and speed under the classic rules is a multiple of this. */
constexpr int LATTICE = 50;

typedef struct {
  gint16 y, vy; /* In steps of the lattice. */
} Bird;

/* The strictly safe heights at `x`. `pipe` is a cursor into still pipes that are in order. */
static HopSpan safe_heights(const HopLevel *level, HopMilli x, guint *pipe) {
  for (; *pipe < level->objects->len; (*pipe)++) {
    HopBox box = hop_level_object(level, *pipe)->box;
    if (box.x > x + level->rules.player_width)
      break;
    if (box.x + box.width >= x)
      return (HopSpan){box.y + 1, hop_box_top(box) - level->rules.player_height - 1};
  }
  return (HopSpan){1, level->rules.height};
}

/* Made for this one kind of level: the physics is inlined, a state is four bytes, and one bit of a
 * flat table says whether it has been met at this tick. */
static void search_breadth_first(gpointer data) {
  const HopLevel *level = data;
  const HopRules *rules = &level->rules;
  int flap = rules->flap / LATTICE, gravity = rules->gravity / LATTICE;
  int fall = rules->max_fall / LATTICE, roof = (rules->height - rules->player_height) / LATTICE;
  gsize places = (gsize)(flap + fall + 1) * (roof + 1), count = 1;
  g_autofree Bird *birds = g_new(Bird, 2 * places);
  g_autofree guint8 *met = g_malloc(places / 8 + 1);
  Bird *now = birds, *next = birds + places;
  now[0] = (Bird){level->start.y / LATTICE, 0};
  guint pipe = 0;
  for (HopMilli x = level->start.x; x < level->finish; x += rules->speed) {
    HopSpan safe = safe_heights(level, x + rules->speed, &pipe);
    int low = (safe.low + LATTICE - 1) / LATTICE, high = safe.high / LATTICE;
    gsize found = 0;
    memset(met, 0, places / 8 + 1);
    for (gsize move = 0; move < 2 * count; move++) {
      int vy = MAX((move % 2 ? flap : now[move / 2].vy) - gravity, -fall), y = now[move / 2].y + vy;
      if (y > roof) {
        y = roof;
        vy = 0;
      }
      gsize key = (gsize)(vy + fall) * (roof + 1) + y;
      if (y >= low && y <= high && !(met[key / 8] & 1 << key % 8)) {
        met[key / 8] |= 1 << key % 8;
        next[found++] = (Bird){y, vy};
      }
    }
    Bird *done = now;
    now = next;
    next = done;
    count = found;
  }
  g_assert_cmpuint(count, >, 0);
}

static void draw_corridor(gpointer solver) {
  g_autoptr(GArray) boxes =
      hop_solver_corridor(solver, (HopSpan){HOP_PX(4000), HOP_PX(5920)}, HOP_PX(2));
  g_assert_cmpuint(boxes->len, >, 0);
}

typedef struct {
  GRand *random;
  guint pipes, last;
} Editor;

/* Moves and narrows a pipe anywhere in the level, every other time too far, and widens it again. */
static void edit_pipe(HopLevel *level, guint turn, gpointer data) {
  Editor *editor = data;
  if (turn % 2 == 0) {
    editor->last = g_rand_int_range(editor->random, 0, (gint32)editor->pipes);
    hop_level_object(level, editor->last)->box.y +=
        HOP_PX(g_rand_int_range(editor->random, -30, 31));
  }
  const int gaps[] = {45, GAP, 90, GAP};
  hop_level_object(level, editor->last)->box.height = HOP_PX(gaps[turn % G_N_ELEMENTS(gaps)]);
}

static void bench_edits(const char *name, HopLevel *level, guint pipes, double target_ms) {
  g_autoptr(GRand) random = g_rand_new_with_seed(pipes);
  report_edits(name, level, edit_pipe, &(Editor){random, pipes}, target_ms);
  hop_level_free(level);
}

static void bench_hundred(void) {
  g_autoptr(HopLevel) pipes = flap_pipes_level(101, 100, GAP);
  g_autoptr(HopLevel) tight = flap_pipes_level(102, 100, 72);
  g_autoptr(HopLevel) mixed = flap_mixed_level(103, 53, GAP);
  double ours = time_verdict(pipes, HOP_BEATABLE, 20);
  bench_report("flap verdict, 100 pipes", ours, 5);
  double theirs = bench_best_ms(1, search_breadth_first, pipes);
  g_print("  a tuned breadth-first search: %.0f ms, %.0f times as long (target 1000)\n", theirs,
          theirs / ours);
  bench_report("flap verdict, 100 pipes with 72 px gaps", time_verdict(tight, HOP_BEATABLE, 10), 5);
  bench_report("flap verdict, 100 mixed obstacles", time_verdict(mixed, HOP_BEATABLE, 10), 5);
  bench_report("flap rate, 100 pipes", time_rating(pipes, 3), 250);
  bench_report("flap rate, 100 mixed obstacles", time_rating(mixed, 3), 250);

  g_autoptr(HopSolver) solver = hop_solver_new();
  hop_solver_solve(solver, pipes, HOP_DEFAULT_BUDGET, nullptr);
  bench_report("flap corridor, 1,920 px", bench_best_ms(5, draw_corridor, solver), 16);
}

static HopLevel *short_level(guint32 seed) {
  int gap = 62 + (int)seed % 70;
  return seed % 2 ? flap_mixed_level(seed, 16, gap) : flap_pipes_level(seed, 30, gap);
}

int main(void) {
  bench_hundred();
  bench_edits("500 pipes", flap_pipes_level(106, 500, GAP), 500, 16);
  bench_edits("500 mixed", flap_mixed_level(107, 265, GAP), 265, 16);
  bench_edits("10,000 pipes", flap_pipes_level(108, 10000, GAP), 10000, 50);
  bench_edits("10,000 mixed", flap_mixed_level(109, 5300, GAP), 5300, 50);
  bench_report("flap verdict, errors and warnings, 1,000 levels of 30",
               time_validation(short_level, 1000), 10000);
  g_autoptr(HopLevel) tenth = flap_pipes_level(104, 10000, GAP);
  g_autoptr(HopLevel) whole = flap_pipes_level(105, 100000, GAP);
  report_growth("100,000 pipes", tenth, whole);
  return 0;
}
