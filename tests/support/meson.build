support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'bench.c',
    'random-level.c',
    include_directories: '..',
    dependencies: engine_dep,
  ),
  include_directories: '..',
  dependencies: [engine_dep, math_dep],
)
