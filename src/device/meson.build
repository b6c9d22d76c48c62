sdl_dep = dependency('sdl2', version: '>= 2.24', include_type: 'system')
alsa_dep = dependency('alsa', include_type: 'system')

device_dep = declare_dependency(
  link_with: static_library(
    'device',
    'effects.c',
    'gamepads.c',
    'mixer.c',
    'music.c',
    'sdl.c',
    'sound.c',
    'synth.c',
    dependencies: [engine_dep, sdl_dep, alsa_dep, math_dep],
  ),
  dependencies: engine_dep,
)
