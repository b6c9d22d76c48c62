levels_resource = import('gnome').compile_resources(
  'levels-resource',
  '../../data/levels.gresource.xml',
  source_dir: '../../data',
  c_name: 'hop_levels',
)

library_dep = declare_dependency(
  link_with: static_library(
    'library',
    'built-in.c',
    'cache.c',
    'catalogue.c',
    'entry.c',
    'library.c',
    'packs.c',
    'previews.c',
    'scan.c',
    'store.c',
    levels_resource,
    dependencies: [format_dep, solver_dep, render_dep],
  ),
  dependencies: [format_dep, solver_dep, render_dep],
)
