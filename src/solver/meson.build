solver_sources = files(
  'change.c',
  'flap/corridor.c',
  'flap/course.c',
  'flap/demands.c',
  'flap/explain.c',
  'flap/flap.c',
  'flap/flyer.c',
  'flap/glide.c',
  'flap/heights.c',
  'flap/layers.c',
  'flap/places.c',
  'flap/player.c',
  'flap/prover.c',
  'flap/route.c',
  'flap/table.c',
  'flap/tester.c',
  'flap/winners.c',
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
