support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'bench.c',
    'cases.c',
    'ornate-level.c',
    'random-level.c',
    'random-maze.c',
    include_directories: '..',
    dependencies: format_dep,
  ),
  include_directories: '..',
  dependencies: [format_dep, math_dep],
)
