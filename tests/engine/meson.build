engine_helpers = static_library('engine-helpers', 'model.c', 'run.c', dependencies: engine_dep)

foreach name : ['cases', 'fingerprint', 'flap', 'jump', 'maze', 'objects', 'world']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      link_with: engine_helpers,
      dependencies: support_dep,
    ),
    env: test_env,
    suite: 'engine',
    timeout: 240,
  )
endforeach

foreach level : ['0', '3']
  test(
    'determinism-O' + level,
    executable(
      'test-determinism-O' + level,
      'test-determinism.c',
      engine_sources,
      include_directories: src_include,
      dependencies: glib_dep,
      override_options: ['optimization=' + level],
    ),
    env: test_env,
    suite: 'engine',
    timeout: 240,
  )
endforeach

benchmark('step', executable('bench-step', 'bench-step.c', dependencies: support_dep), timeout: 300)
