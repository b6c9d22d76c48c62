solver_test_dep = declare_dependency(
  link_with: static_library(
    'solver-support',
    'exhaustive.c',
    dependencies: [solver_dep, support_dep],
  ),
  dependencies: [solver_dep, support_dep],
)
