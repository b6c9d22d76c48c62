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

built_layers = []
foreach layer : layers
  if get_option('app') or layer not in ['edit', 'device', 'app']
    built_layers += layer
    subdir(layer)
  endif
endforeach

custom_target(
  'layers',
  command: [find_program('../build-aux/check-layers'), meson.current_source_dir(), layers],
  output: 'layers.checked',
  capture: true,
  build_by_default: true,
  build_always_stale: true,
)
