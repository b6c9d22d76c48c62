foreach name : ['cases']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env,
    suite: 'engine',
    timeout: 120,
  )
endforeach
