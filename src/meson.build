src_include = include_directories('.')

# Each layer may include only those before it.
layers = [
  'engine',
  'format',
  'solver',
  'generate',
  'edit',
  'render',
  'records',
  'library',
  'online',
  'device',
  'cli',
  'server',
  'app',
]

foreach layer : layers
  subdir(layer)
endforeach

custom_target(
  'layers',
  command: [find_program('../build-aux/check-layers'), meson.current_source_dir(), layers],
  output: 'layers.checked',
  capture: true,
  build_by_default: true,
  build_always_stale: true,
)
