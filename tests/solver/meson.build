solver_test_dep = declare_dependency(
  link_with: static_library(
    'solver-support',
    'checks.c',
    'exhaustive.c',
    'flap-levels.c',
    'jump-levels.c',
    'properties.c',
    'timings.c',
    dependencies: [solver_dep, support_dep],
  ),
  dependencies: [solver_dep, support_dep],
)

foreach name : ['flap-advice', 'flap-rating', 'flap-verdicts', 'limits']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: solver_test_dep),
    env: test_env,
    suite: 'solver',
    timeout: 600,
  )
endforeach

benchmark(
  'flap-solver',
  executable('bench-flap', 'bench-flap.c', dependencies: solver_test_dep),
  timeout: 600,
)
