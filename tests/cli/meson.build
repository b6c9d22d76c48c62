foreach name : ['commands', 'docs', 'generate', 'guarding', 'render', 'schema', 'solving', 'tiled', 'travel', 'validate']
  test(
    name,
    pytest,
    args: ['-q', '-p', 'no:cacheprovider', files('test_@0@.py'.format(name))],
    depends: [cli_program, print_schema],
    env: name == 'render' ? svg_test_env : test_env,
    suite: 'cli',
    timeout: 300,
  )
endforeach
