generate_test_dep = declare_dependency(
  link_with: static_library('generate-support', 'quality.c', dependencies: solver_test_dep),
  dependencies: [generate_dep, solver_test_dep],
)

foreach name : ['endless', 'generate', 'mazes']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: generate_test_dep)
  test(name, program, env: test_env, suite: 'generate', timeout: 600)
endforeach

benchmark(
  'generate',
  executable('bench-generate', 'bench-generate.c', dependencies: generate_test_dep),
  timeout: 300,
)
