#include "generate/generate.h"
#include "records/records.h"
#include "solver/solver.h"
#include "support/bench.h"

constexpr int RUNS = 1000;

typedef struct {
  HopRecords *records;
  const HopLevel *level;
  HopReplay replay;
} Work;

/* Each is a tick shorter than the last, so all differ and the table is soon full. */
static void submit_runs(gpointer data) {
  Work *work = data;
  for (int run = 0; run < RUNS; run++, work->replay.ticks--) {
    g_autoptr(HopRecord) record =
        hop_records_add(work->records, nullptr, work->level, &work->replay, "Ann", nullptr);
    g_assert_cmpint(record->result.score, >, 0);
  }
}

static void bench(void) {
  g_autoptr(HopLevel) level = hop_generate(&hop_flap, 1, 36, 2);
  g_autoptr(HopSolver) solver = hop_solver_new();
  hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr);
  g_autoptr(HopRecords) records = hop_records_new(nullptr);
  Work work = {records, level, *hop_solver_replay(solver)};
  g_assert_cmpint(work.replay.ticks - RUNS / 2, >=, hop_rules_ticks(&level->rules, 60000));
  bench_report("check and rank 1,000 one-minute runs", bench_best_ms(1, submit_runs, &work), 1000);
}

/* As a test, for the folders of its own that one gets. */
int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add_func("/records/bench", bench);
  return g_test_run();
}
