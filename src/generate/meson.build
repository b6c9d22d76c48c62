generate_dep = declare_dependency(
  link_with: static_library(
    'generate',
    'endless.c',
    'flap.c',
    'generate.c',
    'jump.c',
    'pilot.c',
    'track.c',
    dependencies: engine_dep,
  ),
  dependencies: engine_dep,
)
