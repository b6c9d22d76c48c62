desk_dep = declare_dependency(
  link_with: static_library('desk', 'desk.c', dependencies: [edit_dep, support_dep]),
  dependencies: [edit_dep, support_dep],
)

foreach name : ['adviser', 'history', 'keeping', 'maze', 'packs', 'tool', 'typed']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: desk_dep),
    env: name in ['keeping', 'packs'] ? full_stack_env : test_env,
    suite: 'edit',
    timeout: 120,
  )
endforeach
