schemas = files(app_id + '.gschema.xml')
install_data(schemas, install_dir: get_option('datadir') / 'glib-2.0/schemas')
gnome.post_install(glib_compile_schemas: true)

schema_file = files('hopwright.schema.json')
install_data(schema_file)
