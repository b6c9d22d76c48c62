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

names = [
  'flap-advice',
  'flap-rating',
  'flap-verdicts',
  'jump-advice',
  'jump-limits',
  'jump-models',
  'jump-rating',
  'jump-verdicts',
  'limits',
  'maze',
]
foreach name : names
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: solver_test_dep),
    env: test_env,
    suite: 'solver',
    timeout: 600,
  )
endforeach

foreach game : ['flap', 'jump']
  benchmark(
    game + '-solver',
    executable('bench-' + game, 'bench-' + game + '.c', dependencies: solver_test_dep),
    timeout: 600,
  )
endforeach
