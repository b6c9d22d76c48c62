foreach name : ['docs', 'limits', 'records']
  test(
    'server-' + name,
    pytest,
    args: ['-q', '-p', 'no:cacheprovider', files('test_@0@.py'.format(name))],
    depends: [server_program, cli_program],
    env: test_env,
    suite: 'server',
    timeout: 300,
  )
endforeach

benchmark(
  'server',
  executable('bench-server', 'bench-server.c', dependencies: online_test_dep),
  args: server_program,
  env: test_env,
  suite: 'server',
  timeout: 300,
)
