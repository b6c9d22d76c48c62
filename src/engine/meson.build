engine_sources = files(
  'check.c',
  'contact.c',
  'finding.c',
  'fingerprint.c',
  'flap.c',
  'game.c',
  'jump.c',
  'kind.c',
  'level.c',
  'object.c',
  'replay.c',
  'rules.c',
  'state.c',
  'units.c',
  'world.c',
)

engine_dep = declare_dependency(
  link_with: static_library(
    'engine',
    engine_sources,
    include_directories: src_include,
    dependencies: glib_dep,
  ),
  include_directories: src_include,
  dependencies: glib_dep,
)
