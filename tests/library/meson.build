library_test_deps = [library_dep, records_dep, generate_test_dep]

foreach name : ['built-in', 'library', 'previews']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: library_test_deps)
  env = name == 'built-in' ? test_env : full_stack_env
  test(name, program, env: env, suite: 'library', timeout: 300)
endforeach

benchmark(
  'library',
  executable('bench-library', 'bench-library.c', dependencies: library_test_deps),
  args: '--quiet',
  timeout: 300,
)
