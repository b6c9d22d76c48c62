# Window tests preload this. It is not sanitized, since the programs that they start inherit it.
virtual_pad = shared_library(
  'virtual-pad',
  'virtual-pad.c',
  dependencies: sdl_dep,
  override_options: ['b_sanitize=none'],
)

foreach name, sources : {'mixer': [], 'sound': [], 'gamepads': ['virtual-pad.c']}
  program = executable(
    'test-' + name,
    ['test-@0@.c'.format(name), 'linked-hardware.c', sources],
    link_with: sdl_module,
    dependencies: [device_dep, sdl_dep, math_dep],
  )
  test(name, program, env: full_stack_env, suite: 'device', timeout: 120)
endforeach
