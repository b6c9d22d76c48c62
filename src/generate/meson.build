generate_dep = declare_dependency(
  link_with: static_library(
    'generate',
    'endless.c',
    'flap.c',
    'generate.c',
    'jump.c',
    'maze.c',
    'pilot.c',
    'track.c',
    dependencies: solver_dep,
  ),
  dependencies: solver_dep,
)
