/* What libFuzzer calls. HOP_FUZZ_TARGET names the target. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

static const FuzzTarget *find_target(const char *name) {
  for (const FuzzTarget *target = fuzz_targets; target->name != nullptr; target++) {
    if (g_strcmp0(target->name, name) == 0)
      return target;
  }
  g_error("HOP_FUZZ_TARGET must name a folder of tests/fuzz/inputs");
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  g_autoptr(GBytes) input = g_bytes_new(data, size);
  find_target(g_getenv("HOP_FUZZ_TARGET"))->run(input);
  return 0;
}
