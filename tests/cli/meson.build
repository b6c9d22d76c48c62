foreach name : ['commands', 'docs', 'generate', 'guarding', 'maze', 'render', 'schema', 'solving', 'tiled', 'travel', 'validate']
  test(
    name,
    pytest,
    args: ['-q', '-p', 'no:cacheprovider', files('test_@0@.py'.format(name))],
    depends: [cli_program, print_schema],
    env: name in ['maze', 'render'] ? full_stack_env : test_env,
    suite: 'cli',
    timeout: 300,
  )
endforeach

# A sanitizer cannot run under a cap on memory.
if get_option('b_sanitize') == 'none'
  test(
    'limits',
    pytest,
    args: ['-q', '-p', 'no:cacheprovider', files('test_limits.py')],
    depends: cli_program,
    env: test_env,
    suite: 'cli',
    timeout: 900,
  )
endif
