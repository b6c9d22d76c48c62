solver_sources = files(
  'change.c',
  'hand.c',
  'rating.c',
  'referee.c',
  'repair.c',
  'solver.c',
  'warnings.c',
)

solver_dep = declare_dependency(
  link_with: static_library(
    'solver',
    solver_sources,
    dependencies: [engine_dep, gio_dep, math_dep],
  ),
  dependencies: [engine_dep, gio_dep, math_dep],
)
