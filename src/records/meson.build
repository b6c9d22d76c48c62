sqlite_dep = dependency('sqlite3', version: '>= 3.35', include_type: 'system')

records_dep = declare_dependency(
  link_with: static_library(
    'records',
    'add.c',
    'blob.c',
    'database.c',
    'look-up.c',
    'result.c',
    dependencies: [format_dep, sqlite_dep],
  ),
  dependencies: format_dep,
)
