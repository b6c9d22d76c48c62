foreach name : ['diagnostics', 'disk', 'limits', 'maze-text', 'round-trip', 'share', 'tiled']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: name == 'tiled' ? full_stack_env : test_env,
    suite: 'format',
    timeout: 240,
  )
endforeach

benchmark(
  'files',
  executable('bench-files', 'bench-files.c', dependencies: support_dep),
  timeout: 300,
)
