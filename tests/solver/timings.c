#include "solver/timings.h"

#include "support/bench.h"

#include <stdlib.h>
#include <sys/resource.h>

constexpr int EDITS = 120;

typedef struct {
  const HopLevel *level;
  HopVerdict expected;
  HopSolver *solver; /* For a job that does not start from cold. */
} Job;

static void solve_cold(gpointer data) {
  const Job *job = data;
  g_autoptr(HopSolver) solver = hop_solver_new();
  g_assert_cmpint(hop_solver_solve(solver, job->level, HOP_DEFAULT_BUDGET, nullptr), ==,
                  job->expected);
}

double time_verdict(const HopLevel *level, HopVerdict expected, int runs) {
  return bench_best_ms(runs, solve_cold, &(Job){level, expected});
}

static void rate_cold(gpointer job) {
  g_autoptr(HopSolver) solver = hop_solver_new();
  hop_solver_solve(solver, ((Job *)job)->level, HOP_DEFAULT_BUDGET, nullptr);
  g_autoptr(HopRating) rating = hop_solver_rate(solver);
  g_assert_nonnull(rating);
}

double time_rating(const HopLevel *level, int runs) {
  return bench_best_ms(runs, rate_cold, &(Job){level});
}

static void solve_and_explain(gpointer data) {
  const Job *job = data;
  g_autoptr(GArray) findings = hop_findings_new();
  HopVerdict verdict = hop_solver_solve(job->solver, job->level, HOP_DEFAULT_BUDGET, nullptr);
  g_assert_cmpint(verdict, !=, HOP_UNDECIDED);
  hop_solver_explain(job->solver, findings);
}

static void validate(gpointer level) {
  g_autoptr(HopSolver) solver = hop_solver_new();
  g_autoptr(GArray) findings = hop_findings_new();
  solve_and_explain(&(Job){level, .solver = solver});
  hop_solver_warn(solver, findings);
}

double time_validation(LevelMaker make, guint count) {
  double total = 0;
  for (guint32 seed = 0; seed < count; seed++) {
    g_autoptr(HopLevel) level = make(seed);
    total += bench_best_ms(1, validate, level);
  }
  return total;
}

static int compare_times(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void report_edits(const char *name, HopLevel *level, LevelEdit edit, gpointer data,
                  double target_ms) {
  g_autoptr(HopSolver) solver = hop_solver_new();
  Job job = {level, .solver = solver};
  double times[EDITS];
  solve_and_explain(&job);
  for (guint turn = 0; turn < EDITS; turn++) {
    edit(level, turn, data);
    times[turn] = bench_best_ms(1, solve_and_explain, &job);
  }
  qsort(times, EDITS, sizeof *times, compare_times);
  const char *game = level->game->key;
  g_autofree char *median = g_strdup_printf("%s verdict after an edit, %s, median", game, name);
  g_autofree char *worst = g_strdup_printf("%s verdict after an edit, %s, worst", game, name);
  bench_report(median, times[EDITS / 2], target_ms);
  bench_report(worst, times[EDITS - 1], target_ms);
}

void report_growth(const char *name, const HopLevel *tenth, const HopLevel *whole) {
  double linear_ms = 10 * time_verdict(tenth, HOP_BEATABLE, 2);
  g_autofree char *row =
      g_strdup_printf("%s verdict, %s (target: 10 times a tenth)", whole->game->key, name);
  bench_report(row, time_verdict(whole, HOP_BEATABLE, 1), linear_ms);
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  g_print("  peak memory: %ld MiB (target 512)\n", usage.ru_maxrss / 1024);
}
