test(
  'version-1',
  executable('test-version-1', 'test-version-1.c', dependencies: [edit_dep, records_dep, support_dep]),
  env: full_stack_env,
  suite: 'samples',
  timeout: 120,
)
