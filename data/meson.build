schemas = files(app_id + '.gschema.xml', app_id + '.Editor.gschema.xml')
install_data(schemas, install_dir: get_option('datadir') / 'glib-2.0/schemas')
gnome.post_install(glib_compile_schemas: true)

schema_file = files('hopwright.schema.json')
install_data(schema_file)

icon_dir = get_option('datadir') / 'icons/hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic/apps')
