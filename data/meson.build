schema_file = files('hopwright.schema.json')
install_data(schema_file)

schema_dir = get_option('datadir') / 'glib-2.0/schemas'

if not get_option('app')
  subdir_done()
endif

schemas = files(app_id + '.gschema.xml', app_id + '.Editor.gschema.xml')
install_data(schemas, install_dir: schema_dir)

icon_dir = get_option('datadir') / 'icons/hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic/apps')

# The launcher names the program by its whole path, since the prefix may not be on the PATH.
launcher = configure_file(
  input: app_id + '.desktop.in',
  output: '@PLAINNAME@',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
)

desktop_files = []
foreach entry : [
  [launcher, 'desktop', 'applications'],
  [app_id + '.metainfo.xml.in', 'xml', 'metainfo'],
  [app_id + '.xml.in', 'xml', 'mime/packages'],
]
  desktop_files += i18n.merge_file(
    input: entry[0],
    output: '@BASENAME@',
    type: entry[1],
    po_dir: '../po',
    install: true,
    install_dir: get_option('datadir') / entry[2],
  )
endforeach

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
