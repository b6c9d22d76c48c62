test(
  'records',
  executable('test-records', 'test-records.c', dependencies: [records_dep, support_dep, sqlite_dep]),
  env: test_env,
  suite: 'records',
  timeout: 120,
)
