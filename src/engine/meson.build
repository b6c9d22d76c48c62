engine_sources = files(
  'check.c',
  'contact.c',
  'finding.c',
  'fingerprint.c',
  'flap.c',
  'game.c',
  'jump.c',
  'kind.c',
  'level.c',
  'maze.c',
  'object.c',
  'program.c',
  'replay.c',
  'rules.c',
  'site.c',
  'state.c',
  'units.c',
  'walls.c',
  'world.c',
)

# For program.c, which also knows the build folder by this file.
folders = configuration_data()
folders.set_quoted('HOP_BIN_FOLDER', get_option('prefix') / get_option('bindir'))
module_dir = get_option('libdir') / 'hopwright'
foreach name, folder : {'LOCALES': get_option('localedir'), 'MODULES': module_dir, 'SCHEMAS': schema_dir}
  way = run_command(
    'realpath',
    '--canonicalize-missing',
    '--relative-to=' + get_option('prefix') / get_option('bindir'),
    get_option('prefix') / folder,
    check: true,
  )
  folders.set_quoted('HOP_BIN_TO_' + name, way.stdout().strip())
endforeach
configure_file(output: 'folders.h', configuration: folders)

engine_dep = declare_dependency(
  link_with: static_library(
    'engine',
    engine_sources,
    include_directories: src_include,
    dependencies: glib_dep,
  ),
  include_directories: src_include,
  dependencies: glib_dep,
)
