pixels_dep = declare_dependency(
  link_with: static_library('pixels', 'pixels.c', dependencies: [render_dep, support_dep]),
  dependencies: [render_dep, support_dep],
)

foreach name : ['export', 'frame', 'maze-pictures', 'objects', 'scene']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [pixels_dep, solver_dep]),
    env: name == 'export' ? full_stack_env : test_env,
    suite: 'render',
    timeout: 120,
  )
endforeach

benchmark('paint', executable('bench-paint', 'bench-paint.c', dependencies: pixels_dep), timeout: 600)
benchmark(
  'maze',
  executable('bench-maze', 'bench-maze.c', dependencies: [pixels_dep, solver_dep]),
  timeout: 600,
)
