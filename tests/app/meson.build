foreach name : ['catalog', 'match', 'quotes', 'run', 'walker']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [app_logic_dep, support_dep]),
    env: name == 'catalog' ? full_stack_env : test_env,
    suite: 'app',
    timeout: 120,
  )
endforeach

# On the real window.
fence = shared_module('fence', 'fence.c', dependencies: adwaita_dep, override_options: ['b_sanitize=none'])
window_env = test_env
# The accessibility library in pytest's own process warns of harmless things. driver.py sets this
# again for the app.
window_env.set('G_DEBUG', '')
window_env.set('HOPWRIGHT', app_program.full_path())
window_env.set('HOPWRIGHT_CLI', cli_program.full_path())
window_env.set('HOPWRIGHT_FENCE', fence.full_path())
window_env.set('HOPWRIGHT_VIRTUAL_PAD', virtual_pad.full_path())
window_env.set('PYTHONPATH', meson.current_source_dir() / '../server')

window_tests = [
  'devices',
  'editing',
  'editing_mazes',
  'keeping',
  'library',
  'online',
  'maze',
  'play',
  'reach',
  'random_input',
  'records',
  'sharing',
]

# The seed does not fix the frame in which each random event falls, so that test runs on request.
add_test_setup('default', exclude_suites: 'random', is_default: true)

foreach name : window_tests
  test(
    'window-' + name,
    pytest,
    args: ['-q', '-p', 'no:cacheprovider', files('test_@0@.py'.format(name))],
    depends: [app_program, app_schemas, cli_program, fence, server_program, virtual_pad],
    env: window_env,
    suite: name == 'random_input' ? 'random' : 'app',
    is_parallel: false,
    timeout: 900,
  )
endforeach

paint_log = shared_library('paint-log', 'paint-log.c', dependencies: adwaita_dep)
foreach name : ['tiled', 'window']
  benchmark(
    name,
    find_program('/usr/bin/python3', required: false, disabler: true),
    args: [files('bench_@0@.py'.format(name)), app_program, cli_program, paint_log],
    depends: app_schemas,
    env: test_env,
    timeout: 900,
  )
endforeach

benchmark(
  'editor',
  executable('bench-editor', 'bench-editor.c', dependencies: [app_logic_dep, support_dep]),
  depends: app_schemas,
  env: {'GSETTINGS_BACKEND': 'memory', 'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'src/app'},
  timeout: 600,
)
