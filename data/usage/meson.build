# Man pages and shell completion, written from each program's --help.
write_usage = [find_program('python3'), '-B', files('write.py')]
usage_sources = files('completion.py', 'manual.py', 'usage.py')

described = [cli_program, server_program]
if get_option('app')
  described += app_program
endif

usage_files = []
foreach program : described
  name = program.name()
  usage_files += custom_target(
    input: [program, name + '.1.in', '..' / app_id + '.metainfo.xml.in'],
    output: [name + '.1', name, '_' + name, name + '.fish'],
    command: [write_usage, '@INPUT@', '@OUTPUT@'],
    depend_files: usage_sources,
    install: true,
    install_dir: [
      get_option('mandir') / 'man1',
      get_option('datadir') / 'bash-completion/completions',
      get_option('datadir') / 'zsh/site-functions',
      get_option('datadir') / 'fish/vendor_completions.d',
    ],
  )
endforeach
