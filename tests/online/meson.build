online_test_dep = declare_dependency(
  link_with: static_library('online-support', 'await.c', 'runs.c', dependencies: [online_dep, support_dep]),
  dependencies: [online_dep, support_dep],
)

foreach name : ['client', 'protocol', 'service']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: online_test_dep),
    env: full_stack_env,
    suite: 'online',
    timeout: 300,
  )
endforeach
