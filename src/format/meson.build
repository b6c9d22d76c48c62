format_dep = declare_dependency(
  link_with: static_library(
    'format',
    'box-course.c',
    'course.c',
    'cursor.c',
    'decimal.c',
    'diagnostic.c',
    'disk.c',
    'file.c',
    'level-name.c',
    'pack.c',
    'read-clipboard.c',
    'read-findings.c',
    'read-header.c',
    'read-level.c',
    'read-object.c',
    'read-replay.c',
    'record.c',
    'source.c',
    'syntax.c',
    'value.c',
    'write.c',
    'writer.c',
    dependencies: [engine_dep, gio_dep, json_dep],
  ),
  dependencies: [engine_dep, gio_dep, json_dep],
)

print_schema = executable('print-schema', 'print-schema.c', dependencies: format_dep)
run_target('update-schema', command: ['sh', '-c', '"$0" > "$1"', print_schema, schema_file])
