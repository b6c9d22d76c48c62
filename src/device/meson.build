sdl_dep = dependency('sdl2', version: '>= 2.24', include_type: 'system')
alsa_dep = dependency('alsa', include_type: 'system')
gmodule_dep = dependency('gmodule-no-export-2.0', include_type: 'system')

sdl_module = shared_library(
  'hopwright-sdl',
  'sdl/module.c',
  'sdl/pads.c',
  'sdl/subsystem.c',
  include_directories: src_include,
  dependencies: [glib_dep, sdl_dep, alsa_dep],
  install: true,
  install_dir: module_dir,
)

device_dep = declare_dependency(
  link_with: static_library(
    'device',
    'effects.c',
    'gamepads.c',
    'hardware.c',
    'mixer.c',
    'music.c',
    'sound.c',
    'synth.c',
    dependencies: [engine_dep, gmodule_dep, math_dep],
  ),
  dependencies: engine_dep,
)
