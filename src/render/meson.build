cairo_dep = dependency('cairo', version: '>= 1.16', include_type: 'system')
png_dep = dependency('libpng', version: '>= 1.6.29', include_type: 'system')

render_sources = files(
  'art/bonuses.c',
  'art/characters.c',
  'art/furniture.c',
  'art/garden.c',
  'art/hazards.c',
  'art/landscape.c',
  'art/platforms.c',
  'blocks.c',
  'cache.c',
  'canvas.c',
  'crowd.c',
  'emblems.c',
  'export.c',
  'field.c',
  'flap.c',
  'frame.c',
  'icon.c',
  'jump.c',
  'maze/board.c',
  'maze/frame.c',
  'maze/mosaic.c',
  'maze/scene.c',
  'objects.c',
  'particles.c',
  'pen.c',
  'picture.c',
  'route.c',
  'runner.c',
  'scene.c',
  'scenery.c',
  'staging.c',
  'theme.c',
  'thumbnail.c',
)

render_dep = declare_dependency(
  link_with: static_library(
    'render',
    render_sources,
    dependencies: [engine_dep, cairo_dep, gio_dep, math_dep, png_dep],
  ),
  dependencies: [engine_dep, cairo_dep, gio_dep, math_dep],
)
