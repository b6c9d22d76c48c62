fuzz_deps = [online_dep, render_dep, solver_test_dep]
fuzz_dep = declare_dependency(
  link_with: static_library(
    'fuzz-targets',
    'files.c',
    'fuzz.c',
    'online.c',
    'share.c',
    'tiled.c',
    'use.c',
    dependencies: fuzz_deps,
  ),
  link_args: '-Wl,--wrap=g_file_test',
  dependencies: fuzz_deps,
)

test(
  'kept',
  executable('test-kept', 'test-kept.c', dependencies: fuzz_dep),
  env: test_env,
  suite: 'fuzz',
  timeout: 600,
)

# Only build-aux/fuzz builds this, with clang.
executable(
  'fuzzer',
  'fuzzer.c',
  dependencies: fuzz_dep,
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
