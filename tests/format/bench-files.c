#include "format/share.h"
#include "format/tiled.h"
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

static void share_and_back(gpointer level) {
  g_autofree char *code = hop_share_encode(level, nullptr);
  g_autoptr(HopLevel) back = hop_share_decode(code, -1, nullptr);
  g_assert_nonnull(back);
}

static void to_map_and_back(gpointer level) {
  g_autoptr(GBytes) map = hop_tiled_write(level, nullptr);
  g_autoptr(GArray) diagnostics = nullptr;
  g_autoptr(HopLevel) back = hop_tiled_read(map, "map.tmj", &diagnostics);
  g_assert_nonnull(back);
}

/* The targets are half of what Tiled 1.8 takes to load and save as many objects. */
static void measure_travel(guint count, double target_ms) {
  g_autoptr(GRand) random = g_rand_new_with_seed(count);
  g_autoptr(HopLevel) level = random_level(random, &hop_jump, count);
  g_autofree char *code = g_strdup_printf("%u objects to a share code and back", count);
  g_autofree char *map = g_strdup_printf("%u objects to a Tiled map and back", count);
  bench_report(code, bench_best_ms(3, share_and_back, level), target_ms);
  bench_report(map, bench_best_ms(3, to_map_and_back, level), target_ms);
}

int main(void) {
  measure(100, 1, 1);
  measure(10000, 15, 10);
  measure(100000, 300, 100);
  measure_travel(1000, 45);
  measure_travel(10000, 185);
  measure_travel(100000, 2000);
  return 0;
}
