foreach name : ['cases']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env,
    suite: 'engine',
    timeout: 120,
  )
endforeach

benchmark('step', executable('bench-step', 'bench-step.c', dependencies: support_dep), timeout: 300)
