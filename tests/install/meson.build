foreach name : ['completion', 'programs'] + (get_option('app') ? ['desktop'] : [])
  test(
    'install-' + name,
    pytest,
    args: ['-q', '-p', 'no:cacheprovider', files('test_@0@.py'.format(name))],
    depends: to_install,
    env: test_env,
    suite: 'install',
    timeout: 300,
  )
endforeach
