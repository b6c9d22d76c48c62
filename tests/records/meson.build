test(
  'records',
  executable('test-records', 'test-records.c', dependencies: [records_dep, support_dep, sqlite_dep]),
  env: full_stack_env,
  suite: 'records',
  timeout: 120,
)

benchmark(
  'records',
  executable('bench-records', 'bench-records.c', dependencies: [records_dep, generate_test_dep]),
  args: '--quiet',
  timeout: 300,
)
