#include "support/bench.h"

#include <time.h>

static double processor_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double bench_best_ms(int runs, void (*work)(gpointer data), gpointer data) {
  double best = G_MAXDOUBLE;
  for (int run = 0; run < runs; run++) {
    double before = processor_ms();
    work(data);
    double taken = processor_ms() - before;
    best = MIN(best, taken);
  }
  return best;
}

void bench_report(const char *work, double ms, double target_ms) {
  g_print("%-64s %10.3f ms  target %8.1f ms  %7.2fx\n", work, ms, target_ms, target_ms / ms);
}
