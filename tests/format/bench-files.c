#include "format/write.h"
#include "support/bench.h"
#include "support/random-level.h"

static void read_level(gpointer bytes) {
  g_autoptr(HopFile) file = hop_file_read(bytes);
  g_assert_nonnull(file->level);
}

static void write_level(gpointer level) {
  g_bytes_unref(hop_level_write(level));
}

static void measure(guint count, double read_target_ms, double write_target_ms) {
  g_autoptr(GRand) random = g_rand_new_with_seed(count);
  g_autoptr(HopLevel) level = random_level(random, &hop_jump, count);
  g_autoptr(GBytes) bytes = hop_level_write(level);
  g_autofree char *reading = g_strdup_printf("read a level of %u mixed objects", count);
  g_autofree char *writing = g_strdup_printf("write a level of %u mixed objects", count);
  bench_report(reading, bench_best_ms(9, read_level, bytes), read_target_ms);
  bench_report(writing, bench_best_ms(9, write_level, level), write_target_ms);
}

int main(void) {
  measure(100, 1, 1);
  measure(10000, 15, 10);
  measure(100000, 300, 100);
  return 0;
}
