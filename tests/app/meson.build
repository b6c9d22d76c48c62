foreach name : ['catalog', 'match', 'quotes', 'run']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [app_logic_dep, support_dep]),
    env: test_env,
    suite: 'app',
    timeout: 120,
  )
endforeach

# On the real window.
window_env = test_env
window_env.set('HOPWRIGHT', app_program.full_path())
window_env.set('HOPWRIGHT_CLI', cli_program.full_path())
window_env.set('HOPWRIGHT_VIRTUAL_PAD', virtual_pad.full_path())

window_tests = [
  'devices',
  'library',
  'play',
  'records',
]

foreach name : window_tests
  test(
    'window-' + name,
    pytest,
    args: ['-q', '-p', 'no:cacheprovider', files('test_@0@.py'.format(name))],
    depends: [app_program, app_schemas, cli_program, virtual_pad],
    env: window_env,
    suite: 'app',
    is_parallel: false,
    timeout: 600,
  )
endforeach
