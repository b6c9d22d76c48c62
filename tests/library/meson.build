library_test_deps = [library_dep, generate_dep, support_dep]

foreach name : ['library', 'previews']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: library_test_deps)
  test(name, program, env: test_env, suite: 'library', timeout: 300)
endforeach

benchmark(
  'library',
  executable('bench-library', 'bench-library.c', dependencies: library_test_deps),
  args: '--quiet',
  timeout: 300,
)
