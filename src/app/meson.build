adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('editor')
subdir('online')

# What needs no display, and so has unit tests.
app_logic_sources = files(
  'arcade/catalog.c',
  'arcade/contest.c',
  'arcade/replay-files.c',
  'arcade/summary.c',
  'latin-key.c',
  'play/clock.c',
  'play/hands.c',
  'play/keys.c',
  'play/match.c',
  'play/run.c',
  'play/scheme-flap.c',
  'play/scheme-jump.c',
  'play/scheme-maze.c',
  'play/scheme.c',
  'play/tape.c',
  'play/walker.c',
  'quotes.c',
  'words.c',
)
app_deps = [adwaita_dep, engine_dep, format_dep, render_dep, edit_dep, generate_dep, library_dep]
app_deps += [records_dep, online_dep, device_dep, math_dep]

app_logic_dep = declare_dependency(
  link_with: static_library('app-logic', app_logic_sources, editor_logic_sources, dependencies: app_deps),
  dependencies: app_deps,
)

app_sources = files(
  'application.c',
  'arcade/arcade-files.c',
  'arcade/arcade-play.c',
  'arcade/arcade-sharing.c',
  'arcade/arcade.c',
  'arcade/badges.c',
  'arcade/card-grid.c',
  'arcade/card.c',
  'arcade/endless-view.c',
  'arcade/help-page.c',
  'arcade/level-list.c',
  'arcade/level-page.c',
  'arcade/library-page.c',
  'arcade/own-view.c',
  'arcade/pack-editor.c',
  'arcade/pack-view.c',
  'arcade/record-row.c',
  'arcade/record-table.c',
  'arcade/results.c',
  'arcade/thumbnail.c',
  'arcade/title-page.c',
  'arcade/verdict.c',
  'devices.c',
  'dialogs.c',
  'faults-page.c',
  'import-report.c',
  'main.c',
  'pad.c',
  'play/play-page.c',
  'play/stage.c',
  'play/transport.c',
  'play/turn-bar.c',
  'preferences.c',
  'read-ahead.c',
  'recovery.c',
  'shortcuts.c',
  'toolkit.c',
  'widgets.c',
  'window-actions.c',
  'window.c',
)

app_program = executable(
  'hopwright',
  app_sources,
  editor_sources,
  online_app_sources,
  ui_resources,
  dependencies: app_logic_dep,
  link_depends: sdl_module, # Which it loads, so whatever builds the one builds the other.
  install: true,
)

# Beside the program, which so runs without being installed.
app_schemas = custom_target(
  input: schemas,
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
  build_by_default: true,
)
